package source

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/sim"
)

// colorNames are in the order of the palette.
var colorNames = strings.Fields(`red orange yellow green cyan blue white magenta pink gold
	brown grey lightgrey darkgrey darkgreen lightgreen darkblue lightblue purple black`)

// ParseColor reads r,g,b from 0 to 255, #RRGGBB, #RGB, 0xRRGGBB or a name.
func ParseColor(text string) (sim.Color, error) {
	const want = "a colour: r,g,b from 0 to 255, #RRGGBB or a name"
	plain := strings.ToLower(strings.TrimSpace(text))
	switch {
	case strings.HasPrefix(plain, "#"), strings.HasPrefix(plain, "0x"):
		digits := strings.TrimPrefix(strings.TrimPrefix(plain, "#"), "0x")
		if len(digits) == 3 && plain[0] == '#' {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		value, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != 6 && plain[0] == '#' {
			return 0, fmt.Errorf("got %s, want six hexadecimal digits", Quote(text))
		}
		return sim.Color(value), nil
	case plain != "" && plain[0] >= 'a' && plain[0] <= 'z':
		name := strings.ReplaceAll(strings.Join(strings.Fields(plain), ""), "gray", "grey")
		if i := slices.Index(colorNames, name); i >= 0 {
			return sim.Palette(i), nil
		}
		return 0, fmt.Errorf("got %s, want %s%s", Quote(text), want, DidYouMean(name, colorNames))
	}
	numbers, _, err := ParseTuple(text, 3, 4, want) // a fourth number is opacity, which modules lack
	part := func(i int) uint8 { return uint8(max(0, min(numbers[i], 255))) }
	return sim.RGB(part(0), part(1), part(2)), err
}
