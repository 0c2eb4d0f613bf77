package scan

// A colour has one of twelve hues in its high four bits, and its strength in the low four. Grey is 0.
type colour = byte

const (
	hues = 12
	// vivid is the least strength that is a colour, and not tinted paper or a JPEG's noise.
	vivid = 4
)

func hueOf(c colour) int      { return int(c >> 4) }
func strengthOf(c colour) int { return int(c & 15) }
func isGreen(hue int) bool    { return hue >= 3 && hue <= 5 }
func similar(a, b int) bool   { return (a-b+hues+1)%hues <= 2 }

// vividHue returns noHue for a colour that is nearly grey.
func vividHue(c colour) int {
	if strengthOf(c) < vivid {
		return noHue
	}
	return hueOf(c)
}

func colourOf(red, green, blue int) colour {
	high := max(red, green, blue)
	spread := high - min(red, green, blue)
	if spread < 16 {
		return 0
	}
	turn := 8*spread + 2*(red-green)
	if high == red {
		turn = 12*spread + 2*(green-blue)
	} else if high == green {
		turn = 4*spread + 2*(blue-red)
	}
	return colour((turn+spread/2)/spread%hues<<4 | spread>>4)
}
