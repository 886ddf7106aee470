package config

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// maxFactor is the largest scale or multiplier.
const maxFactor = 1e6

// parseCoordinates reads x,y,z. If minCount is 2 it also reads x,y, and z is then defaultZ.
func parseCoordinates(text string, minCount int, defaultZ int32) (grid.Cell, error) {
	numbers, count, err := source.ParseTuple(text, minCount, 3, "three whole numbers, as x,y,z")
	if err != nil {
		return grid.Cell{}, err
	}
	coordinates := [3]int32{0, 0, defaultZ}
	for i, number := range numbers[:count] {
		if number != math.Trunc(number) {
			return grid.Cell{}, fmt.Errorf("got %s, want whole numbers", source.Quote(text))
		}
		if math.Abs(number) > grid.MaxSide {
			const format = "got %s, which is past the limit of %d cells along an axis"
			return grid.Cell{}, fmt.Errorf(format, source.Quote(text), grid.MaxSide)
		}
		coordinates[i] = int32(number)
	}
	return grid.Cell{X: coordinates[0], Y: coordinates[1], Z: coordinates[2]}, nil
}

// ParseCell reads a cell as x,y,z. In a grid that is one plane high, it also reads x,y.
func ParseCell(text string, g grid.Grid) (grid.Cell, error) {
	if g.Size.Z == 1 {
		return parseCoordinates(text, 2, 0)
	}
	return parseCoordinates(text, 3, 0)
}

// parseSize reads a size in cells. A size of x,y is one plane high.
func parseSize(text string) (grid.Cell, error) {
	size, err := parseCoordinates(text, 2, 1)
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
	if err == nil && number <= 0 {
		err = fmt.Errorf("got %s, want a number above 0", source.Quote(text))
	}
	return number, err
}

// parseFactor reads a scale or a multiplier.
func parseFactor(text string) (float64, error) {
	number, err := source.ParseNumber(text)
	if err == nil && (number <= 0 || number > maxFactor) {
		err = fmt.Errorf("got %s, want a number above 0, up to a million", source.Quote(text))
	}
	return number, err
}

// wholeIn returns a parser of whole numbers from low to high, inclusive.
func wholeIn(low, high int64) func(string) (int64, error) {
	return func(text string) (int64, error) { return source.ParseWhole(text, low, high) }
}

func parseAnyText(text string) (string, error) { return text, nil }

func parseNonEmptyText(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", errors.New("it is empty")
	}
	return text, nil
}

// oneOf returns a parser of the given keywords, in any letter case.
func oneOf(keywords ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		text = strings.TrimSpace(text)
		for _, keyword := range keywords {
			if sameName(keyword, text) {
				return keyword, nil
			}
		}
		return "", fmt.Errorf("unknown value %s%s", source.Quote(text), source.Choices(text, keywords))
	}
}
