package settings

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

const radiansPerDegree = math.Pi / 180

// A key is one setting, under the name that --set, the viewer and our own files use.
type key struct {
	name, help string
	// grSimPath is the setting's path in grSim's XML, or empty if grSim lacks it.
	grSimPath string
	accessor
}

// An accessor reads and writes one field of the settings as text. After an error from set,
// the field's value is undefined.
type accessor struct {
	get func(*Settings) string
	set func(*Settings, string) error
	// choices lists the possible values, if there are only a few.
	choices func(*Settings) []string
}

// normalizedName returns a name as the keys have it. Letter case does not count, and a hyphen stands for an underscore.
func normalizedName(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
}

// findKey looks a key up by a name as the user has written it.
func findKey(name string) (*key, error) {
	normalized := normalizedName(name)
	all := keys()
	if i := slices.IndexFunc(all, func(k key) bool { return k.name == normalized }); i >= 0 {
		return &all[i], nil
	}
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].name
	}
	return nil, fmt.Errorf("unknown setting %s%s", source.Quote(name), source.DidYouMean(normalized, names))
}

// newAccessor returns the accessor of the field that at points to. The functions below make one for each type.
func newAccessor[T any](
	at func(*Settings) *T, format func(T) string, parse func(string) (T, error), choices ...string,
) accessor {
	return accessor{
		get: func(s *Settings) string { return format(*at(s)) },
		set: func(s *Settings, text string) (err error) {
			*at(s), err = parse(text)
			return err
		},
		choices: func(*Settings) []string { return choices },
	}
}

// parseNumber also accepts a decimal comma, which Qt writes in some locales.
func parseNumber(text string) (float64, error) {
	if number, err := source.ParseNumber(strings.Replace(text, ",", ".", 1)); err == nil {
		return number, nil
	}
	return source.ParseNumber(text) // This error quotes the text as it was given.
}

// thousandsOrDecimal matches a number such as 1,500, whose comma could group digits or be a decimal comma.
var thousandsOrDecimal = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)

// CheckComma refuses a value such as 1,500, which could mean 1500 or 1.5. It is for what the user
// enters now. Set itself reads every comma as a decimal comma, so that stored files keep opening.
func CheckComma(name, value string) error {
	value = strings.TrimSpace(value)
	if !thousandsOrDecimal.MatchString(value) {
		return nil
	}
	return source.Errorf("%s: %s could mean two numbers; write %s or %s",
		name, source.Quote(value), strings.Replace(value, ",", "", 1), strings.Replace(value, ",", ".", 1))
}

// formatNumber writes 13 digits, which hides the rounding errors of a change of unit.
func formatNumber(x float64) string { return strconv.FormatFloat(x, 'g', 13, 64) }

// physical is for a number whose range the physics checks.
func physical(at func(*Settings) *float64) accessor {
	return newAccessor(at, formatNumber, parseNumber)
}

// magnitude is for a deceleration, which grSim and the geometry packet write with a minus sign.
func magnitude(at func(*Settings) *float64) accessor {
	return newAccessor(at, formatNumber, func(text string) (float64, error) {
		x, err := parseNumber(text)
		return math.Abs(x), err
	})
}

func number(low, high float64, at func(*Settings) *float64) accessor {
	return newAccessor(at, formatNumber, func(text string) (float64, error) {
		x, err := parseNumber(text)
		if err == nil && (x < low || x > high) {
			err = fmt.Errorf("got %s, want %g to %g", source.Quote(text), low, high)
		}
		return x, err
	})
}

func probability(at func(*Settings) *float64) accessor { return number(0, 1, at) }

// degrees is for an angle that is held in radians and written in degrees.
func degrees(at func(*Settings) *float64) accessor {
	format := func(radians float64) string { return formatNumber(radians / radiansPerDegree) }
	return newAccessor(at, format, func(text string) (float64, error) {
		x, err := parseNumber(text)
		return x * radiansPerDegree, err
	})
}

// tickLength accepts a fraction such as 1/60. It also takes the 0.016667 that grSim saves for exactly 1/60.
func tickLength(at func(*Settings) *float64) accessor {
	const roundingOfSixDecimals = 5e-7
	return newAccessor(at, formatNumber, func(text string) (float64, error) {
		if denominator, isFraction := strings.CutPrefix(text, "1/"); isFraction {
			rate, err := parseNumber(denominator)
			return 1 / rate, err
		}
		seconds, err := parseNumber(text)
		if exact := 1 / math.Round(1/seconds); math.Abs(seconds-exact) < roundingOfSixDecimals {
			return exact, err
		}
		return seconds, err
	})
}

func whole(low, high int64, at func(*Settings) *int) accessor {
	return newAccessor(at, strconv.Itoa, func(text string) (int, error) {
		n, err := source.ParseWhole(text, low, high)
		return int(n), err
	})
}

func port(at func(*Settings) *int) accessor { return whole(0, math.MaxUint16, at) }

func boolean(at func(*Settings) *bool) accessor {
	return newAccessor(at, strconv.FormatBool, source.ParseBool, "false", "true")
}

// negated is for a setting that is true when its field is false.
func negated(at func(*Settings) *bool) accessor {
	format := func(field bool) string { return strconv.FormatBool(!field) }
	parse := func(text string) (bool, error) {
		setting, err := source.ParseBool(text)
		return !setting, err
	}
	return newAccessor(at, format, parse, "false", "true")
}

func color(at func(*Settings) *sim.Color) accessor {
	return newAccessor(at, sim.Color.String, source.ParseColor)
}

// oneOf is for an index into a list of words. Only the text's last word counts, so "Division A" is "A".
func oneOf(at func(*Settings) *int, words ...string) accessor {
	parse := func(text string) (int, error) {
		lastWord := strings.TrimSpace(text[strings.LastIndexByte(text, ' ')+1:])
		for i, word := range words {
			if strings.EqualFold(word, lastWord) {
				return i, nil
			}
		}
		return 0, fmt.Errorf("got %s, want %s", source.Quote(text), strings.Join(words, " or "))
	}
	return newAccessor(at, func(i int) string { return words[i] }, parse, words...)
}

func word(at func(*Settings) *string) accessor {
	return newAccessor(at, strings.Clone, func(text string) (string, error) {
		if len(strings.Fields(text)) != 1 {
			return "", fmt.Errorf("got %s, want one word", source.Quote(text))
		}
		return text, nil
	})
}

// modelName is for the name of a team's robot model. Setting it replaces all of the team's figures.
func modelName(team soccer.Team) accessor {
	return accessor{
		get: func(s *Settings) string { return s.Teams[team].ModelName },
		set: func(s *Settings, name string) error {
			m, found := s.findModel(name)
			if !found {
				return fmt.Errorf("unknown model %s%s", source.Quote(name), source.Choices(name, s.modelNames()))
			}
			s.Teams[team].ModelName = m.name
			s.Teams[team].Model = m.RobotModel
			return nil
		},
		choices: (*Settings).modelNames,
	}
}
