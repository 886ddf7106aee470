package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
)

// A key is one setting, under the name that --set, the viewer and our own file use.
type key struct {
	name, help string
	// grSim is its path in grSim's XML, if it has one.
	grSim string
	value
}

// A value reads and writes one part of the settings as text.
type value struct {
	get     func(*Settings) string
	set     func(*Settings, string) error
	choices func(*Settings) []string
}

func findKey(name string) (*key, error) {
	all, plain := keys(), strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
	if i := slices.IndexFunc(all, func(k key) bool { return k.name == plain }); i >= 0 {
		return &all[i], nil
	}
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].name
	}
	return nil, fmt.Errorf("unknown setting %s%s", source.Quote(name), source.DidYouMean(plain, names))
}

func valueOf[T any](at func(*Settings) *T, format func(T) string, parse func(string) (T, error), choices ...string) value {
	return value{
		get: func(s *Settings) string { return format(*at(s)) },
		set: func(s *Settings, text string) (err error) {
			*at(s), err = parse(text)
			return err
		},
		choices: func(*Settings) []string { return choices },
	}
}

// parseNumber takes a decimal comma too, which Qt writes in some locales.
func parseNumber(text string) (float64, error) {
	if number, err := source.ParseNumber(strings.Replace(text, ",", ".", 1)); err == nil {
		return number, nil
	}
	return source.ParseNumber(text)
}

// formatNumber leaves out the last digits, which are the noise of a change of unit.
func formatNumber(x float64) string { return strconv.FormatFloat(x, 'g', 13, 64) }

// physical is a number whose range the physics checks.
func physical(at func(*Settings) *float64) value { return valueOf(at, formatNumber, parseNumber) }

// magnitude is a deceleration, which grSim and the geometry packet write with a minus.
func magnitude(at func(*Settings) *float64) value {
	return valueOf(at, formatNumber, func(text string) (float64, error) {
		x, err := parseNumber(text)
		return math.Abs(x), err
	})
}

func number(low, high float64, at func(*Settings) *float64) value {
	return valueOf(at, formatNumber, func(text string) (float64, error) {
		x, err := parseNumber(text)
		if err == nil && (x < low || x > high) {
			err = fmt.Errorf("got %s, want %g to %g", source.Quote(text), low, high)
		}
		return x, err
	})
}

func chance(at func(*Settings) *float64) value { return number(0, 1, at) }

func degrees(at func(*Settings) *float64) value {
	const degree = math.Pi / 180
	return valueOf(at, func(x float64) string { return formatNumber(x / degree) }, func(text string) (float64, error) {
		x, err := parseNumber(text)
		return x * degree, err
	})
}

// parseTick undoes the rounding of 1/60 to the 0.016667 that grSim saves.
func parseTick(text string) (float64, error) {
	if rate, isFraction := strings.CutPrefix(text, "1/"); isFraction {
		x, err := parseNumber(rate)
		return 1 / x, err
	}
	x, err := parseNumber(text)
	if exact := 1 / math.Round(1/x); math.Abs(x-exact) < 5e-7 {
		return exact, err
	}
	return x, err
}

func whole(low, high int64, at func(*Settings) *int) value {
	return valueOf(at, strconv.Itoa, func(text string) (int, error) {
		n, err := source.ParseWhole(text, low, high)
		return int(n), err
	})
}

func port(at func(*Settings) *int) value { return whole(0, math.MaxUint16, at) }

func flag(at func(*Settings) *bool) value {
	return valueOf(at, strconv.FormatBool, source.ParseBool, "false", "true")
}

func color(at func(*Settings) *sim.Color) value {
	return valueOf(at, sim.Color.String, source.ParseColor)
}

func oneOf(at func(*Settings) *int, words ...string) value {
	return valueOf(at, func(i int) string { return words[i] }, func(text string) (int, error) {
		last := strings.TrimSpace(text[strings.LastIndexByte(text, ' ')+1:]) // of "Division A"
		if i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, last) }); i >= 0 {
			return i, nil
		}
		return 0, fmt.Errorf("got %s, want %s", source.Quote(text), strings.Join(words, " or "))
	}, words...)
}

func word(at func(*Settings) *string) value {
	return valueOf(at, strings.Clone, func(text string) (string, error) {
		if len(strings.Fields(text)) != 1 {
			return "", fmt.Errorf("got %s, want one word", source.Quote(text))
		}
		return text, nil
	})
}

func model(team int) value {
	return value{
		get: func(s *Settings) string { return s.Teams[team].ModelName },
		set: func(s *Settings, name string) error {
			m, found := s.findModel(name)
			if !found {
				return fmt.Errorf("unknown model %s%s", source.Quote(name), source.Choices(name, s.modelNames()))
			}
			s.Teams[team].ModelName, s.Teams[team].Model = m.name, m.RobotModel
			return nil
		},
		choices: (*Settings).modelNames,
	}
}
