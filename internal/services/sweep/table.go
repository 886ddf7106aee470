package sweep

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/myriad/myriad/internal/input/source"
)

// ownColumns are those that no parameter may be named as.
var ownColumns = []string{"run", "status", "digest", "wall_s", "cpu_s", "peak_mib", "error"}

// A cell is a value of a run's output. Its number is NaN if it is text.
type cell struct {
	column, text string
	number       float64
}

// cellsOf flattens a result. The metric hops is the column metrics.hops.
func (p *Plan) cellsOf(r *result) (cells []cell) {
	tokens := json.NewDecoder(bytes.NewReader(r.Output))
	tokens.UseNumber()
	var read func(column string)
	read = func(column string) {
		token, _ := tokens.Token() // it has been checked
		c := cell{column: column, number: math.NaN()}
		switch value := token.(type) {
		case json.Delim:
			for i := 0; tokens.More(); i++ {
				var key json.Token = strconv.Itoa(i)
				if value == '{' {
					key, _ = tokens.Token()
				}
				read(column + "." + key.(string))
			}
			_, _ = tokens.Token()
			return
		case json.Number:
			c.text = value.String()
			c.number, _ = value.Float64()
		case string:
			c.text = value
		case bool:
			c.text, c.number = strconv.FormatBool(value), map[bool]float64{true: 1}[value]
		default:
			return
		}
		if c.column = cmp.Or(strings.TrimPrefix(c.column, "."), "value"); c.column != "digest" && (p.axis(c.column) >= 0 || slices.Contains(ownColumns, c.column)) {
			c.column = "result." + c.column
		}
		if c.column != "result.seed" {
			cells = append(cells, c)
		}
	}
	read("")
	for _, c := range []cell{{"wall_s", "", r.Wall}, {"cpu_s", "", r.CPU}, {"peak_mib", "", r.Peak}} {
		cells = append(cells, cell{c.column, exactly(c.number), c.number})
	}
	return cells
}

func exactly(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', 15, 64)
}

// guarded returns a row that a spreadsheet takes for no formula.
func guarded(row []string) []string {
	for i, text := range row {
		if _, err := strconv.ParseFloat(text, 64); err != nil {
			row[i] = source.GuardCell(text)
		}
	}
	return row
}

// A tally sums up some numbers, by Welford's method.
type tally struct{ count, mean, squares, low, high float64 }

func (t *tally) add(x float64) {
	if t.count++; t.count == 1 {
		t.low, t.high = x, x
	}
	gap := x - t.mean
	t.mean += gap / t.count
	t.squares, t.low, t.high = t.squares+gap*(x-t.mean), min(t.low, x), max(t.high, x)
}

// deviation is NaN for one number.
func (t *tally) deviation() float64 { return math.Sqrt(t.squares / (t.count - 1)) }

// margins remembers Student's t for 95%, by the count, since it is slow to find.
type margins map[float64]float64

// of returns half the width of the mean's confidence interval.
func (m margins) of(t *tally) float64 {
	if t.count < 2 {
		return math.NaN()
	} else if m[t.count] == 0 {
		m[t.count] = distuv.StudentsT{Sigma: 1, Nu: t.count - 1}.Quantile(0.975)
	}
	return m[t.count] * t.deviation() / math.Sqrt(t.count)
}
