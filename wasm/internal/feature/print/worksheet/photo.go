package worksheet

import (
	"fmt"

	"clew/maze/draw/svg"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/feature/print/art"
	"clew/wasm/internal/model/photo"
)

// FitPhoto makes the sheet one picture, in place of the tiles that were traced from it.
func (s *Worksheet) FitPhoto(p *photo.Photo) error {
	// A layout of the picture's shape chooses the way up. The picture has no settings to print.
	const cells = 40
	wide, tall := p.Frame.Max.X-p.Frame.Min.X, p.Frame.Max.Y-p.Frame.Min.Y
	size := shape.Size{W: 2 + int(cells*wide/(wide+tall)), H: 2 + int(cells*tall/(wide+tall))}
	outline, err := shape.Spec{Shape: shape.Named("square"), Size: size, Floors: 1}.Build(nil)
	if err != nil {
		return err
	}
	s.Photo, s.Picks, s.Trail = p, []Pick{{}}, nil
	s.Theme = art.Theme{Wall: black, Frame: black, Floor: white}
	s.Format = s.bestFormat(s.Settings.Without(settings.PerPage).With(settings.SmallPrint, "off"), outline, 0)
	s.Unabridged = false
	return nil
}

// PhotoSnapshot returns a page with the picture and its route, for printing from the other views.
func (s *Worksheet) PhotoSnapshot() Page {
	w := s.begin()
	s.drawPhoto(w, true)
	return Page{Label: "The maze", SVG: s.end(w, "")}
}

func (s *Worksheet) drawPhoto(w *writer, withRoute bool) {
	p := s.Photo
	wide, tall := p.Frame.Max.X-p.Frame.Min.X, p.Frame.Max.Y-p.Frame.Min.Y
	scale := min(float64(s.slotWidth)/wide, float64(s.slotHeight)/tall)
	left := margin + (float64(s.slotWidth)-wide*scale)/2
	w.Open("svg", svg.A("x", left), svg.A("y", s.top), svg.A("width", wide*scale), svg.A("height", tall*scale),
		svg.A("viewBox", fmt.Sprint(p.Frame.Min.X, p.Frame.Min.Y, wide, tall)), svg.A("class", "photo"))
	whole := []svg.Attribute{svg.A("width", p.Whole.Max.X), svg.A("height", p.Whole.Max.Y)}
	w.Element("rect", append(whole, svg.A("fill", p.Backing()))...)
	w.Element("image", append(whole, svg.A("href", p.Address))...)

	ink := "#000"
	if s.InColour() {
		ink = "#d92b1f"
	}
	if withRoute && p.Route != "" {
		w.Element("path", svg.A("d", p.Route), svg.A("fill", "none"), svg.A("stroke", "#fff"), svg.A("stroke-width", 1.7*p.RouteWidth))
		w.Element("path", svg.A("d", p.Route), svg.A("fill", "none"), svg.A("stroke", ink), svg.A("stroke-width", p.RouteWidth), svg.A("class", "route"))
	}
	if p.Ends != nil {
		// As on screen, the start is a ring and the goal a square.
		start, goal, radius := p.Ends[0], p.Ends[1], max(p.RouteWidth, 14/scale)
		w.Element("circle", svg.A("cx", start.X), svg.A("cy", start.Y), svg.A("r", radius),
			svg.A("fill", "#fff"), svg.A("stroke", ink), svg.A("stroke-width", radius/2))
		w.Element("rect", svg.A("x", goal.X-radius), svg.A("y", goal.Y-radius), svg.A("width", 2*radius), svg.A("height", 2*radius),
			svg.A("fill", ink), svg.A("stroke", "#fff"), svg.A("stroke-width", radius/4))
	}
	w.Close()
}
