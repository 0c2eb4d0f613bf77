package main

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// pictureOptions are those of solve that only a picture has.
type pictureOptions struct{ from, to, output string }

// A solvedPicture is a picture on its way through solve.
type solvedPicture struct {
	image.Image
	reading *mazefile.Reading
	// output is nil unless the picture is wanted with its route.
	output *output
}

// openPicture reads the maze in a picture. It stops where the page would ask for taps, unless the settings give the ends on a grid.
func openPicture(c *console, name string, data []byte, s settings.Settings, options solveOptions) (*solvedPicture, error) {
	c.progress.begin("Reading the picture")
	decoded, err := decodePicture(data)
	if err == errPictureKind && !mazefile.IsPicture(data) {
		return nil, usageError("--from, --to and -o are for a picture, which " + name + " is not")
	}
	if err != nil {
		return nil, fileError("open", name, err)
	}
	p := &solvedPicture{Image: decoded}
	options.reading.Picture.Taps, err = tapsIn(options.picture.from, options.picture.to, decoded.size)
	if err != nil {
		return nil, err
	}
	if file := options.picture.output; file != "" {
		if !strings.EqualFold(filepath.Ext(file), ".png") {
			return nil, usageError("-o writes a PNG, so its file must end in .png")
		}
		p.output, err = openOutput(c, file)
		if err != nil {
			return nil, err
		}
	}
	// The places in a robot's map are its pixels.
	options.reading.PixelTiles = mazefile.IsNetpbm(data) && s.Has(settings.Start) && s.Has(settings.Goal)
	p.reading, err = decoded.read(options.reading)
	if err != nil {
		return nil, fileError("open", name, err)
	}
	if overlay := p.reading.Overlay; overlay.NeedsTaps && (overlay.Gridless || !givesEnds(s)) {
		return nil, errors.New(name + " " + needsTaps)
	}
	for _, guess := range p.reading.Guesses {
		c.note("guess: %s", guess)
	}
	return p, nil
}

// save writes the picture with a route over it, if that was asked for.
func (p *solvedPicture) save(line []shape.Point) error {
	if p.output == nil {
		return nil
	}
	file, err := withRoute(p.Image, p.reading.Overlay, line)
	if err != nil {
		return err
	}
	return p.output.write(file)
}

// describeTracing is the result for people where the tiles are Clew's own, and their moves mean nothing.
func describeTracing(fractions [][2]float64) []byte {
	if len(fractions) == 0 {
		return []byte("No route was found. If Clew misread a wall, open the picture in the page and correct it with a brush.")
	}
	start, goal := fractions[0], fractions[len(fractions)-1]
	return fmt.Appendf(nil, "A route was found from %.0f%%,%.0f%% to %.0f%%,%.0f%%.", 100*start[0], 100*start[1], 100*goal[0], 100*goal[1])
}
