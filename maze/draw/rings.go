package draw

// addRings marks the corners of each ringed cell, just within its walls. A whole ring would look like walls,
// or else cross the cell's numbers. A tiny cell gets a circle round it instead.
func (s *sketch) addRings(d *Drawing) {
	// inset is a share of the way to the centre, reach a share of a side, and smallestCell in CSS pixels.
	const inset, reach, smallestCell = 0.11, 0.27, 16
	for _, c := range s.Ringed {
		centre := s.centreOf(c)
		if s.camera.Scale < smallestCell*s.camera.Ratio {
			d.Circle(centre, smallestCell/2*s.camera.Ratio)
		} else {
			for _, side := range s.reader.Sides(c) {
				from, to := Between(s.camera.ToScreen(side.From), centre, inset), Between(s.camera.ToScreen(side.To), centre, inset)
				d.Move(from)
				d.Line(Between(from, to, reach))
				d.Move(to)
				d.Line(Between(to, from, reach))
			}
		}
		d.Stroke(s.palette.Focus, s.markerSize(0.055, 2.5))
	}
}
