package topics

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

// A Column is one topic of a table, which may take several CSV columns.
type Column struct {
	// Topic is the index that its messages carry.
	Topic  int
	Name   string
	Layout message.Layout
}

// A Table is a CSV file of messages. It has a row for each instant, and more if a topic has several
// messages at that instant. A topic that is silent has empty cells.
type Table struct {
	out     *csv.Writer
	layouts map[int]message.Layout
	// firstCell gives, for each topic, the index of its first cell in a row.
	firstCell map[int]int
	width     int
}

// TimeColumn is the header of the simulated time.
const TimeColumn = "time_s"

// IsSpread reports whether an array gets a column for each element.
func IsSpread(t message.Type) bool { return t.Length > 0 && t.Length <= message.MaxSpread }

// ColumnNames returns the headers of a field's columns.
func ColumnNames(prefix string, f message.Field) (names []string) {
	if !IsSpread(f.Type) {
		return []string{prefix + f.Name}
	}
	for i := range f.Length {
		names = append(names, fmt.Sprintf("%s%s[%d]", prefix, f.Name, i))
	}
	return names
}

// WriteTable writes a recording's messages as a table of all topics.
func WriteTable(file io.Writer, graph *scene.Graph, messages iter.Seq2[scene.Message, error]) error {
	var columns []Column
	for i, topic := range graph.Topics {
		columns = append(columns, Column{Topic: i, Name: topic.Name, Layout: topic.Layout})
	}
	table := NewTable(file, columns)

	var instant []scene.Message
	writeInstant := func() {
		if len(instant) > 0 {
			slices.SortStableFunc(instant, func(a, b scene.Message) int { return a.Topic - b.Topic })
			table.Add(instant[0].At, instant)
			instant = instant[:0]
		}
	}
	for m, err := range messages {
		if err != nil {
			return err
		}
		if len(instant) > 0 && m.At != instant[0].At {
			writeInstant()
		}
		instant = append(instant, m)
	}
	writeInstant()
	return table.Flush()
}

// NewTable writes the header, and returns a table that is ready for messages.
func NewTable(file io.Writer, columns []Column) *Table {
	t := &Table{out: csv.NewWriter(file), layouts: map[int]message.Layout{}, firstCell: map[int]int{}}
	header := []string{TimeColumn}
	for _, column := range columns {
		t.layouts[column.Topic] = column.Layout
		t.firstCell[column.Topic] = len(header)
		for _, field := range column.Layout {
			header = append(header, ColumnNames(source.GuardCell(column.Name)+".", field)...)
		}
	}
	t.width = len(header)
	_ = t.out.Write(header) // Flush returns any error.
	return t
}

// Add writes the messages of one instant. Those of each topic must lie together.
// A topic's first message goes into the instant's first row, its second into the second, and so on.
func (t *Table) Add(at time.Duration, messages []scene.Message) {
	var rows [][]string
	rowIndex := 0
	for i, m := range messages {
		if i > 0 && messages[i-1].Topic != m.Topic {
			rowIndex = 0
		}
		if rowIndex == len(rows) {
			row := make([]string, t.width)
			row[0] = strconv.FormatFloat(float64(at)/float64(time.Second), 'f', -1, 64)
			rows = append(rows, row)
		}
		// Appending to this prefix of the row fills the topic's cells in place.
		cells := rows[rowIndex][:t.firstCell[m.Topic]]
		values, _ := t.layouts[m.Topic].Split(m.Data, nil) // The bus has checked the message.
		for j := range values {
			cells = appendCells(cells, &values[j])
		}
		rowIndex++
	}
	for _, row := range rows {
		_ = t.out.Write(row) // Flush returns any error.
	}
}

// appendCells appends a value's cells: one for each element, or one of JSON for a long or variable array.
func appendCells(cells []string, v *message.Value) []string {
	isList := v.Length != 0 && !IsSpread(v.Type)
	switch {
	case isList && v.Kind == message.String:
		text, _ := json.Marshal(slices.AppendSeq([]string{}, v.Texts())) // Strings cannot fail.
		return append(cells, string(text))
	case isList:
		return append(cells, "["+strings.Join(slices.Collect(v.Texts()), ", ")+"]")
	}
	for text := range v.Texts() {
		if v.Kind == message.String {
			text = source.GuardCell(text)
		}
		cells = append(cells, text)
	}
	return cells
}

// Flush writes what is buffered, and returns the first error in writing.
func (t *Table) Flush() error {
	t.out.Flush()
	return t.out.Error()
}
