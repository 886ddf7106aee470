package source

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/sim"
)

// colorNames are in the order of sim.Palette.
var colorNames = strings.Fields(`red orange yellow green cyan blue white magenta pink gold
	brown grey lightgrey darkgrey darkgreen lightgreen darkblue lightblue purple black`)

const colorForms = "a colour: r,g,b from 0 to 255, #RRGGBB or a name"

// ParseColor reads r,g,b from 0 to 255, #RRGGBB, #RGB, 0xRRGGBB or a name.
func ParseColor(text string) (sim.Color, error) {
	lower := strings.ToLower(strings.TrimSpace(text))
	switch {
	case strings.HasPrefix(lower, "#"), strings.HasPrefix(lower, "0x"):
		return parseHexColor(text, lower)
	case lower != "" && lower[0] >= 'a' && lower[0] <= 'z':
		return parseColorName(text, lower)
	}
	// A fourth number is the opacity, which is ignored.
	numbers, _, err := ParseTuple(text, 3, 4, colorForms)
	channel := func(i int) uint8 { return uint8(max(0, min(numbers[i], 255))) }
	return sim.RGB(channel(0), channel(1), channel(2)), err
}

func parseHexColor(text, lower string) (sim.Color, error) {
	digits, isCSS := strings.CutPrefix(lower, "#")
	digits = strings.TrimPrefix(digits, "0x")
	if isCSS && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	value, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || isCSS && len(digits) != 6 {
		return 0, fmt.Errorf("got %s, want six hexadecimal digits", Quote(text))
	}
	return sim.Color(value), nil
}

func parseColorName(text, lower string) (sim.Color, error) {
	name := strings.Join(strings.Fields(lower), "")
	name = strings.ReplaceAll(name, "gray", "grey")
	index := slices.Index(colorNames, name)
	if index < 0 {
		return 0, fmt.Errorf("got %s, want %s%s", Quote(text), colorForms, DidYouMean(name, colorNames))
	}
	return sim.Palette(index), nil
}
