package sweep

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

func (r *reader) readAxes(parameters, seeds *yamlfile.Node) {
	if parameters.IsSet() && parameters.Kind != yamlfile.Map {
		r.Fail(parameters, "want names and their values here, as in size: [4, 8]")
	} else if parameters.IsSet() {
		for i, key := range parameters.Keys {
			switch name := "{" + key.Text + "}"; {
			case key.Text == seedAxis || slices.Contains(ownColumns, key.Text):
				r.Faults.Fail(key, "%s is a column of the results already; choose another name, or list seeds under seeds", key.Text)
			case place.FindString(name) != name || r.axis(key.Text) >= 0:
				r.Faults.Fail(key, "want a new name, of letters, digits and _ . -")
			default:
				r.addAxis(key.Text, parameters.Items[i])
			}
		}
	}
	if !seeds.IsSet() {
		r.Axes = append(r.Axes, Axis{seedAxis, []string{strconv.Itoa(world.DefaultSeed)}})
		return
	} else if _, err := source.ParseNumber(seeds.Text); seeds.Kind == yamlfile.Scalar && err == nil {
		seeds = &yamlfile.Node{Kind: yamlfile.Scalar, Field: source.Field{Text: "1.." + seeds.Text, Pos: seeds.Pos}}
	}
	r.addAxis(seedAxis, seeds)
	for _, seed := range r.seeds() {
		if _, err := source.ParseWhole(seed, 0, math.MaxInt64); err != nil {
			r.Fail(seeds, "a seed: %v", err)
			break
		}
	}
}

func (r *reader) addAxis(name string, n *yamlfile.Node) {
	a, seen := Axis{Name: name}, map[string]bool{}
	for _, item := range n.Each() {
		values, err := r.expand(item, maxRuns/max(r.Runs(), 1)-len(a.Values))
		if err != nil {
			r.Fail(item, "%v", err)
			break
		}
		for _, value := range values {
			if seen[value] {
				r.Fail(item, "%s is listed twice", source.Quote(value))
			}
			a.Values, seen[value] = append(a.Values, value), true
		}
	}
	if n.Each() == nil {
		r.Fail(n, "%s needs some values", name)
	}
	r.Axes = append(r.Axes, a)
}

var (
	shortRange = regexp.MustCompile(`^(-?\d+)\s*\.\.\s*(-?\d+)$`)
	withUnit   = regexp.MustCompile(`^(.*?\d)\s*([a-zµ%]*)$`)
)

// A span goes from one number to another, by adding and multiplying.
type span struct {
	from, to, step, times float64
	unit                  string
}

// expand returns a value, or those of a range, but no more than there is room for.
func (r *reader) expand(n *yamlfile.Node, room int) ([]string, error) {
	s := span{step: 1, times: 1}
	switch ends := shortRange.FindStringSubmatch(n.Text); {
	case n.Kind == yamlfile.Map:
		if err := r.readSpan(n, &s); err != nil {
			return nil, err
		}
	case ends != nil && !n.IsQuoted:
		s.from, _ = strconv.ParseFloat(ends[1], 64) // too long a number is infinite, and refused below
		s.to, _ = strconv.ParseFloat(ends[2], 64)
	case room < 1:
		return nil, errTooMany
	default:
		return []string{r.Text(n)}, nil
	}
	count := (s.to - s.from) / s.step
	if s.times != 1 {
		count = math.Log(s.to/s.from) / math.Log(s.times)
	}
	if count = math.Floor(count+1e-9) + 1; !(count >= 1) {
		return nil, errors.New("this range never reaches its end")
	} else if count > float64(room) {
		return nil, errTooMany
	}
	values := make([]string, int(count))
	for i := range values {
		values[i] = plain(s.from*math.Pow(s.times, float64(i)), s.step*float64(i)) + s.unit
	}
	return values, nil
}

// plain writes a sum without its rounding noise, so that 0.1 and 0.2 make 0.3.
func plain(a, b float64) string {
	size := max(math.Abs(a), math.Abs(b), 1e-300)
	text := strconv.FormatFloat(a+b, 'f', max(0, 12-int(math.Log10(size))), 64)
	x, _ := strconv.ParseFloat(text, 64)
	return strconv.FormatFloat(x+0, 'f', -1, 64)
}

func (r *reader) readSpan(n *yamlfile.Node, s *span) error {
	keys := r.Keys(n, "from", "to", "step", "times")
	if !keys["from"].IsSet() || !keys["to"].IsSet() || keys["step"].IsSet() && keys["times"].IsSet() {
		return errors.New("a range has from and to, and either step or times")
	}
	number := func(text string) (float64, error) {
		words := withUnit.FindStringSubmatch(text)
		if words == nil {
			return source.ParseNumber(text)
		} else if s.unit = cmp.Or(s.unit, words[2]); words[2] != "" && words[2] != s.unit {
			return 0, errors.New("a range keeps to one unit")
		}
		return source.ParseNumber(words[1])
	}
	s.from, s.to = yamlfile.Value(&r.Reader, keys["from"], 0, number), yamlfile.Value(&r.Reader, keys["to"], 0, number)
	s.step, s.times = yamlfile.Value(&r.Reader, keys["step"], 1, number), yamlfile.Value(&r.Reader, keys["times"], 1, source.ParseNumber)
	if s.times != 1 {
		s.step = 0
	}
	return nil
}
