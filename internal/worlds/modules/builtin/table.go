package builtin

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
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// A table has a row for each instant, and more if a topic has several messages in it. A topic that is silent has empty cells.
type table struct {
	out    *csv.Writer
	topics map[int]*manifest.Topic
	first  map[int]int // column, by topic
	width  int
}

const (
	timeColumn = "time_s"
	// widest is the longest fixed array that gets a column for each element. Others are one cell of JSON.
	widest = 64
)

func isSpread(t message.Type) bool { return t.Length > 0 && t.Length <= widest }

// columnsOf names a field's.
func columnsOf(prefix string, f message.Field) (names []string) {
	if !isSpread(f.Type) {
		return []string{prefix + f.Name}
	}
	for i := range f.Length {
		names = append(names, fmt.Sprintf("%s%s[%d]", prefix, f.Name, i))
	}
	return names
}

// WriteTable writes a recording's messages as a Logger of every topic would have.
func WriteTable(file io.Writer, graph *scene.Graph, messages iter.Seq2[scene.Message, error]) error {
	var logger manifest.Module
	for i, t := range graph.Topics {
		logger.Subscriptions = append(logger.Subscriptions, &manifest.Subscription{Topic: &manifest.Topic{Name: t.Name, Index: i, Values: manifest.Values{Layout: t.Layout}}})
	}
	t, instant := newTable(file, &logger), []scene.Message{}
	write := func() {
		if slices.SortStableFunc(instant, func(a, b scene.Message) int { return a.Topic - b.Topic }); len(instant) > 0 {
			t.add(instant[0].At, instant)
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
	return t.finish()
}

func newTable(file io.Writer, m *manifest.Module) *table {
	t, header := &table{out: csv.NewWriter(file), topics: map[int]*manifest.Topic{}, first: map[int]int{}}, []string{timeColumn}
	for _, s := range m.Subscriptions {
		t.topics[s.Topic.Index], t.first[s.Topic.Index] = s.Topic, len(header)
		for _, f := range s.Topic.Layout {
			header = append(header, columnsOf(source.GuardCell(s.Topic.Name)+".", f)...)
		}
	}
	t.width = len(header)
	_ = t.out.Write(header) // a fault shows at flush
	return t
}

func (t *table) add(at time.Duration, messages []scene.Message) {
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
		for _, v := range split(t.topics[m.Topic], m) {
			cells = appendCells(cells, &v)
		}
	}
	for _, row := range rows {
		_ = t.out.Write(row)
	}
}

func appendCells(cells []string, v *message.Value) []string {
	switch isList := v.Length != 0 && !isSpread(v.Type); {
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

func (t *table) flush() error {
	t.out.Flush()
	return t.out.Error()
}

func (t *table) finish() error { return t.flush() }

// readField appends a field from its cells in a row, as appendCells writes them.
func readField(to []byte, f message.Field, row source.Row, columns []int) (_ []byte, err error) {
	var texts []string
	for _, column := range columns {
		text := row.Text(column)
		switch isList := f.Length != 0 && !isSpread(f.Type); {
		case isList && f.Kind == message.String:
			err = json.Unmarshal([]byte(text), &texts)
		case isList:
			texts = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[], ;", r) })
		case f.Kind == message.String:
			texts = append(texts, source.UnguardCell(text))
		default:
			texts = append(texts, row.Decimal(column))
		}
	}
	if err == nil {
		to, err = f.Append(to, texts)
	}
	if err != nil {
		return nil, row.Errorf(columns[0], "%v", err)
	}
	return to, nil
}
