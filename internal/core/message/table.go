package message

import (
	"fmt"
	"strings"
)

// Table is a message that is read as rows. Each array is a column, and a single value holds in every row.
type Table struct {
	Rows   int
	values []Value
}

// NewTable returns the table of a message's fields. All its arrays must have the same length.
func NewTable(values []Value) (*Table, error) {
	table := &Table{Rows: 1, values: values}
	previous := ""
	for _, value := range values {
		if !value.IsArray() {
			continue
		}
		if previous != "" && value.Count != table.Rows {
			return nil, fmt.Errorf("%s has %d values, and %s has %d", value.Name, value.Count, previous, table.Rows)
		}
		table.Rows = value.Count
		previous = value.Name
	}
	return table, nil
}

// Column returns a function that gives the column's number in a row. A missing column is all zeros.
func (t *Table) Column(name string) (number func(row int) float64, exists bool) {
	for i := range t.values {
		if strings.EqualFold(t.values[i].Name, name) {
			return t.values[i].Number, true
		}
	}
	return func(int) float64 { return 0 }, false
}
