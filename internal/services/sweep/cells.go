package sweep

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// reservedColumns are the columns that every table of results has. No parameter may have such a name.
var reservedColumns = []string{"run", "status", "digest", "wall_s", "cpu_s", "peak_mib", "error"}

// A cell is one value of a run's output. Its number is NaN if it is text.
type cell struct {
	column, text string
	number       float64
}

func numberCell(column string, x float64) cell {
	return cell{column: column, text: formatNumber(x), number: x}
}

// cellsOf flattens a result. For example, the metric hops becomes the column metrics.hops.
func (p *Plan) cellsOf(r *result) []cell {
	tokens := json.NewDecoder(bytes.NewReader(r.Output))
	tokens.UseNumber()
	var cells []cell
	for _, c := range flatten(nil, tokens, "") {
		c.column = cmp.Or(strings.TrimPrefix(c.column, "."), "value")
		if c.column == seedAxis {
			continue
		}
		isTaken := p.axisIndex(c.column) >= 0 || slices.Contains(reservedColumns, c.column)
		if isTaken && c.column != "digest" {
			c.column = "result." + c.column
		}
		cells = append(cells, c)
	}
	return append(cells, numberCell("wall_s", r.Wall), numberCell("cpu_s", r.CPU), numberCell("peak_mib", r.PeakMiB))
}

// flatten appends a cell for each leaf of the next JSON value, in order. A null gives no cell.
// The JSON was checked when it was read, so the decoder's errors are ignored.
func flatten(cells []cell, tokens *json.Decoder, path string) []cell {
	token, _ := tokens.Token()
	switch value := token.(type) {
	case json.Delim:
		for i := 0; tokens.More(); i++ {
			var key json.Token = strconv.Itoa(i)
			if value == '{' {
				key, _ = tokens.Token()
			}
			cells = flatten(cells, tokens, path+"."+key.(string))
		}
		_, _ = tokens.Token() // This is the closing bracket.
	case json.Number:
		number, _ := value.Float64()
		cells = append(cells, cell{column: path, text: value.String(), number: number})
	case string:
		cells = append(cells, cell{column: path, text: value, number: math.NaN()})
	case bool:
		number := 0.0
		if value {
			number = 1
		}
		cells = append(cells, cell{column: path, text: strconv.FormatBool(value), number: number})
	}
	return cells
}

// cellIn returns the last cell of a column. If there is none, its text is empty and its number NaN.
func cellIn(cells []cell, column string) cell {
	for _, c := range slices.Backward(cells) {
		if c.column == column {
			return c
		}
	}
	return cell{number: math.NaN()}
}

// formatNumber writes a number to 15 digits, and NaN as an empty cell.
func formatNumber(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', 15, 64)
}

// guardRow changes a row so that a spreadsheet takes none of its text for a formula.
func guardRow(row []string) []string {
	for i, text := range row {
		if _, err := strconv.ParseFloat(text, 64); err != nil {
			row[i] = source.GuardCell(text)
		}
	}
	return row
}
