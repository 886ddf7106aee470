package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/lattice/grid"
	"github.com/myriad/myriad/internal/portable"
	"github.com/myriad/myriad/internal/source"
	"github.com/myriad/myriad/sim"
)

// tuple reads from least to most numbers, with commas, semicolons or spaces between them.
func tuple(text string, least, most int, want string) (numbers [4]float64, count int, err error) {
	rest, separator := strings.Trim(text, " \t\n()[]"), ","
	if strings.Contains(rest, ";") {
		separator = ";"
	} else if !strings.Contains(rest, ",") {
		rest = strings.Join(strings.Fields(rest), ",")
	}
	for ; rest != "" && count < most; count++ {
		var field string
		field, rest, _ = strings.Cut(rest, separator)
		if numbers[count], err = source.ParseNumber(strings.Replace(field, ",", ".", 1)); err != nil {
			break
		}
	}
	if err != nil || rest != "" || count < least {
		return numbers, 0, fmt.Errorf("got %s, want %s", source.Quote(text), want)
	}
	return numbers, count, nil
}

// wholeTuple reads x,y,z, or just x,y when least is 2; z then keeps the given value.
func wholeTuple(text string, least int, z int32) (grid.Cell, error) {
	numbers, count, err := tuple(text, least, 3, "three whole numbers, as x,y,z")
	if err != nil {
		return grid.Cell{}, err
	}
	whole := [3]int32{2: z}
	for i, number := range numbers[:count] {
		if number != math.Trunc(number) {
			return grid.Cell{}, fmt.Errorf("got %s, want whole numbers", source.Quote(text))
		}
		if math.Abs(number) > grid.MaxSide {
			return grid.Cell{}, fmt.Errorf("got %s, which is past the limit of %d cells along an axis", source.Quote(text), grid.MaxSide)
		}
		whole[i] = int32(number)
	}
	return grid.Cell{X: whole[0], Y: whole[1], Z: whole[2]}, nil
}

// ParseCell reads a cell as x,y,z. In a grid one plane high, x,y will do.
func ParseCell(text string, g grid.Grid) (grid.Cell, error) {
	if g.Size.Z == 1 {
		return wholeTuple(text, 2, 0)
	}
	return wholeTuple(text, 3, 0)
}

func parseSize(text string) (grid.Cell, error) {
	size, err := wholeTuple(text, 2, 1)
	if err == nil && min(size.X, size.Y, size.Z) < 1 {
		err = fmt.Errorf("got %s, want sizes of 1 or more", source.Quote(text))
	}
	return size, err
}

func parseVec(text string) (portable.Vec, error) {
	numbers, _, err := tuple(text, 2, 3, "three numbers with commas between them")
	return portable.Vec(numbers[:3]), err
}

func parsePositive(text string) (float64, error) {
	number, err := source.ParseNumber(text)
	if err == nil && (number <= 0 || number > 1e6) {
		err = fmt.Errorf("got %s, want a number above 0, up to a million", source.Quote(text))
	}
	return number, err
}

func wholeIn(low, high int64) func(string) (int64, error) {
	return func(text string) (int64, error) { return source.ParseWhole(text, low, high) }
}

func parseText(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", errors.New("it is empty")
	}
	return text, nil
}

// oneOf parses a keyword, in any letter case.
func oneOf(keywords ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		text = strings.TrimSpace(text)
		if i := slices.IndexFunc(keywords, func(k string) bool { return sameName(k, text) }); i >= 0 {
			return keywords[i], nil
		}
		return "", fmt.Errorf("unknown value %s%s", source.Quote(text), source.Choices(text, keywords))
	}
}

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
			return 0, fmt.Errorf("got %s, want six hexadecimal digits", source.Quote(text))
		}
		return sim.Color(value), nil
	case plain != "" && plain[0] >= 'a' && plain[0] <= 'z':
		name := strings.ReplaceAll(strings.Join(strings.Fields(plain), ""), "gray", "grey")
		if i := slices.Index(colorNames, name); i >= 0 {
			return sim.Palette(i), nil
		}
		return 0, fmt.Errorf("got %s, want %s%s", source.Quote(text), want, source.DidYouMean(name, colorNames))
	}
	numbers, _, err := tuple(text, 3, 4, want) // a fourth number is opacity, which modules lack
	part := func(i int) uint8 { return uint8(max(0, min(numbers[i], 255))) }
	return sim.RGB(part(0), part(1), part(2)), err
}
