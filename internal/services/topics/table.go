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

// A Table has a row for each instant, and more if a topic has several messages in it. A topic that is silent has empty cells.
type Table struct {
	out     *csv.Writer
	layouts map[int]message.Layout
	first   map[int]int // column, by topic
	width   int
}

const (
	// TimeColumn is the header of the simulated time.
	TimeColumn = "time_s"
	// widest is the longest fixed array that gets a column for each element. Others are one cell of JSON.
	widest = 64
)

// IsSpread reports whether an array gets a column for each element.
func IsSpread(t message.Type) bool { return t.Length > 0 && t.Length <= widest }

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

// WriteTable writes a recording's messages as a Logger of every topic would have.
func WriteTable(file io.Writer, graph *scene.Graph, messages iter.Seq2[scene.Message, error]) error {
	var columns []Column
	for i, t := range graph.Topics {
		columns = append(columns, Column{Topic: i, Name: t.Name, Layout: t.Layout})
	}
	t, instant := NewTable(file, columns), []scene.Message{}
	write := func() {
		if slices.SortStableFunc(instant, func(a, b scene.Message) int { return a.Topic - b.Topic }); len(instant) > 0 {
			t.Add(instant[0].At, instant)
		}
		instant = instant[:0]
	}
	for m, err := range messages {
		if err != nil {
			return err
		} else if len(instant) > 0 && m.At != instant[0].At {
			write()
		}
		instant = append(instant, m)
	}
	write()
	return t.Flush()
}

// NewTable writes the header, and returns a table that is ready for messages.
func NewTable(file io.Writer, columns []Column) *Table {
	t, header := &Table{out: csv.NewWriter(file), layouts: map[int]message.Layout{}, first: map[int]int{}}, []string{TimeColumn}
	for _, column := range columns {
		t.layouts[column.Topic], t.first[column.Topic] = column.Layout, len(header)
		for _, f := range column.Layout {
			header = append(header, ColumnNames(source.GuardCell(column.Name)+".", f)...)
		}
	}
	t.width = len(header)
	_ = t.out.Write(header) // a fault shows at flush
	return t
}

// Add writes the messages of one instant. Those of each topic must lie together.
func (t *Table) Add(at time.Duration, messages []scene.Message) {
	var rows [][]string
	for i, row := 0, 0; i < len(messages); i, row = i+1, row+1 {
		m := &messages[i]
		if i > 0 && messages[i-1].Topic != m.Topic {
			row = 0
		}
		if row == len(rows) {
			rows = append(rows, append(make([]string, 0, t.width), strconv.FormatFloat(float64(at)/1e9, 'f', -1, 64))[:t.width])
		}
		cells := rows[row][:t.first[m.Topic]]
		values, _ := t.layouts[m.Topic].Split(m.Data, nil) // The bus has checked the message.
		for _, v := range values {
			cells = appendCells(cells, &v)
		}
	}
	for _, row := range rows {
		_ = t.out.Write(row)
	}
}

func appendCells(cells []string, v *message.Value) []string {
	switch isList := v.Length != 0 && !IsSpread(v.Type); {
	case isList && v.Kind == message.String:
		text, _ := json.Marshal(slices.AppendSeq([]string{}, v.Texts())) // strings cannot fail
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
