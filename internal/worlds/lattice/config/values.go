package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// wholeTuple reads x,y,z, or just x,y when least is 2; z then keeps the given value.
func wholeTuple(text string, least int, z int32) (grid.Cell, error) {
	numbers, count, err := source.ParseTuple(text, least, 3, "three whole numbers, as x,y,z")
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
	numbers, _, err := source.ParseTuple(text, 2, 3, "three numbers with commas between them")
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
