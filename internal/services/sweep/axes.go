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

const maxRuns = 10_000_000

var errTooManyRuns = errors.New("that makes more runs than the limit of 10 million")

// readParameters adds an axis for each parameter.
func (r *reader) readParameters(parameters *yamlfile.Node) {
	if !parameters.IsSet() {
		return
	}
	if parameters.Kind != yamlfile.Map {
		r.Fail(parameters, "want names and their values here, as in size: [4, 8]")
		return
	}
	for i, key := range parameters.Keys {
		name := key.Text
		inBraces := "{" + name + "}"
		switch {
		case name == seedAxis || slices.Contains(reservedColumns, name):
			r.Faults.Fail(key, "%s is a column of the results already; choose another name, or list seeds under seeds",
				name)
		case placeholder.FindString(inBraces) != inBraces || r.axisIndex(name) >= 0:
			r.Faults.Fail(key, "want a new name, of letters, digits and _ . -")
		default:
			r.addAxis(name, parameters.Items[i])
		}
	}
}

// readSeeds adds the last axis. A single number is a count, and stands for the seeds from 1 up to it.
func (r *reader) readSeeds(seeds *yamlfile.Node) {
	if !seeds.IsSet() {
		r.Axes = append(r.Axes, Axis{Name: seedAxis, Values: []string{strconv.Itoa(world.DefaultSeed)}})
		return
	}
	if _, err := source.ParseNumber(seeds.Text); seeds.Kind == yamlfile.Scalar && err == nil {
		seeds = &yamlfile.Node{Kind: yamlfile.Scalar, Field: source.Field{Text: "1.." + seeds.Text, Pos: seeds.Pos}}
	}
	r.addAxis(seedAxis, seeds)
	for _, seed := range r.seeds() {
		if _, err := source.ParseWhole(seed, 0, math.MaxInt64); err != nil {
			r.Fail(seeds, "a seed: %v", err)
			return
		}
	}
}

// addAxis adds an axis whose node is a value, a range, or a list of those.
func (r *reader) addAxis(name string, node *yamlfile.Node) {
	axis := Axis{Name: name}
	seen := map[string]bool{}
	maxValues := maxRuns / max(r.Runs(), 1)
	for _, item := range node.Each() {
		values, err := r.expand(item, maxValues-len(axis.Values))
		if err != nil {
			r.Fail(item, "%v", err)
			break
		}
		for _, value := range values {
			if seen[value] {
				r.Fail(item, "%s is listed twice", source.Quote(value))
			}
			seen[value] = true
			axis.Values = append(axis.Values, value)
		}
	}
	if node.Each() == nil {
		r.Fail(node, "%s needs some values", name)
	}
	r.Axes = append(r.Axes, axis)
}

var (
	integerRange   = regexp.MustCompile(`^(-?\d+)\s*\.\.\s*(-?\d+)$`)
	numberWithUnit = regexp.MustCompile(`^(.*?\d)\s*([a-zµ%]*)$`)
)

// expand returns a single value, or the values of a range. More than room of them is an error.
func (r *reader) expand(node *yamlfile.Node, room int) ([]string, error) {
	if node.Kind == yamlfile.Map {
		p, err := r.readProgression(node)
		if err != nil {
			return nil, err
		}
		return p.values(room)
	}
	if ends := integerRange.FindStringSubmatch(node.Text); ends != nil && !node.IsQuoted {
		// A number that is too long becomes infinite, and the range is then refused.
		from, _ := strconv.ParseFloat(ends[1], 64)
		to, _ := strconv.ParseFloat(ends[2], 64)
		return progression{from: from, to: to, step: 1, factor: 1}.values(room)
	}
	if room < 1 {
		return nil, errTooManyRuns
	}
	return []string{r.Text(node)}, nil
}

// A progression is arithmetic, with a factor of 1, or geometric, with a step of 0.
type progression struct {
	from, to, step, factor float64
	// unit is appended to each value.
	unit string
}

// values returns the terms up to and including the end. More than room of them is an error.
func (p progression) values(room int) ([]string, error) {
	steps := (p.to - p.from) / p.step
	if p.factor != 1 {
		steps = math.Log(p.to/p.from) / math.Log(p.factor)
	}
	// The tolerance keeps an end that is missed only by rounding.
	const tolerance = 1e-9
	count := math.Floor(steps+tolerance) + 1
	if math.IsNaN(count) || count < 1 {
		return nil, errors.New("this range never reaches its end")
	}
	if count > float64(room) {
		return nil, errTooManyRuns
	}
	values := make([]string, int(count))
	for i := range values {
		values[i] = formatSum(p.from*math.Pow(p.factor, float64(i)), p.step*float64(i)) + p.unit
	}
	return values, nil
}

// formatSum writes a+b to about 12 digits of the larger term, so that 0.1 and 0.2 make 0.3.
func formatSum(a, b float64) string {
	magnitude := max(math.Abs(a), math.Abs(b), 1e-300)
	decimals := max(0, 12-int(math.Log10(magnitude)))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(a+b, 'f', decimals, 64), 64)
	// Adding 0 turns -0 into 0.
	return strconv.FormatFloat(rounded+0, 'f', -1, 64)
}

// readProgression reads a range such as {from: 0, to: 10ms, step: 2ms}.
func (r *reader) readProgression(node *yamlfile.Node) (progression, error) {
	var p progression
	keys := r.Keys(node, "from", "to", "step", "times")
	if !keys["from"].IsSet() || !keys["to"].IsSet() || keys["step"].IsSet() && keys["times"].IsSet() {
		return p, errors.New("a range has from and to, and either step or times")
	}
	p.from = yamlfile.Value(&r.Reader, keys["from"], 0, p.parseWithUnit)
	p.to = yamlfile.Value(&r.Reader, keys["to"], 0, p.parseWithUnit)
	p.step = yamlfile.Value(&r.Reader, keys["step"], 1, p.parseWithUnit)
	p.factor = yamlfile.Value(&r.Reader, keys["times"], 1, source.ParseNumber)
	if p.factor != 1 {
		p.step = 0
	}
	return p, nil
}

// parseWithUnit reads a number. The first unit that it meets becomes the progression's.
func (p *progression) parseWithUnit(text string) (float64, error) {
	match := numberWithUnit.FindStringSubmatch(text)
	if match == nil {
		return source.ParseNumber(text)
	}
	number, unit := match[1], match[2]
	p.unit = cmp.Or(p.unit, unit)
	if unit != "" && unit != p.unit {
		return 0, errors.New("a range keeps to one unit")
	}
	return source.ParseNumber(number)
}
