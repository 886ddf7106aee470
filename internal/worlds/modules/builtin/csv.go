package builtin

import (
	"encoding/json"
	"io"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/topics"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// timeColumns are the names that the column of times, in seconds, may have.
var timeColumns = []string{topics.TimeColumn, "t_s", "time", "t"}

// maxSeconds is close to the latest time that a time.Duration holds.
const maxSeconds = 9e9

// topicColumns holds the columns of each field of one topic. A short fixed array has a column for each element.
type topicColumns [][]int

// A csvSource is a Mock's table, whose header has been read.
type csvSource struct {
	module *manifest.Module
	table  *source.Table
	// columns is indexed like the module's topics.
	columns []topicColumns
	// timeColumn is -1 if the table has none.
	timeColumn int
}

// ReadCSV yields the messages in a Mock's Source, numbered like the module's topics.
// If the table has no column of times, one row comes at each Refresh. The function warn may be nil.
func ReadCSV(m *manifest.Module, warn func(error)) iter.Seq2[scene.Message, error] {
	return func(yield func(scene.Message, error) bool) {
		if err := readCSV(m, warn, func(read scene.Message) bool { return yield(read, nil) }); err != nil {
			yield(scene.Message{}, err)
		}
	}
}

// readCSV passes each message to yield until that returns false, and returns the first fault.
func readCSV(m *manifest.Module, warn func(error), yield func(scene.Message) bool) error {
	file, err := source.Open(m.Source)
	if err != nil {
		return err
	}
	defer file.Close()
	s, err := readHeader(m, file)
	if err != nil {
		return err
	}
	s.table.Warn = warn

	var rowIndex uint64
	var at time.Duration
	for row, err := range s.table.Rows() {
		if err != nil {
			return err
		}
		at, err = s.timeOf(row, rowIndex, at)
		if err != nil {
			return err
		}
		messages, err := s.messagesOf(row, at)
		if err != nil {
			return err
		}
		for _, read := range messages {
			if !yield(read) {
				return nil
			}
		}
		rowIndex++
	}
	return nil
}

// readHeader finds the header line, and in it the columns of the module's topics.
func readHeader(m *manifest.Module, file io.ReadSeeker) (*csvSource, error) {
	// The header is the first line that names the first field of some topic.
	var firstFields, otherNames [][]string
	for _, topic := range m.Topics {
		for i, field := range topic.Layout {
			names := [][]string{
				topics.ColumnNames(topic.Name+".", field)[:1],
				topics.ColumnNames(topic.LocalName+".", field)[:1],
				topics.ColumnNames("", field)[:1],
			}
			names = slices.CompactFunc(names, slices.Equal)
			if i == 0 {
				firstFields = append(firstFields, names...)
			} else {
				otherNames = append(otherNames, names...)
			}
		}
	}
	table, err := source.OpenTable(file, m.Source, firstFields...)
	if err != nil {
		// A line that names any other column is a header too, and findColumns can then say what it lacks.
		otherNames = slices.AppendSeq(otherNames, slices.Chunk(timeColumns, 1))
		if _, seekErr := file.Seek(0, io.SeekStart); seekErr != nil {
			return nil, err
		}
		var retryErr error
		table, retryErr = source.OpenTable(file, m.Source, otherNames...)
		if retryErr != nil {
			return nil, err
		}
	}

	s := &csvSource{module: m, table: table, timeColumn: table.Column(timeColumns...)}
	for _, topic := range m.Topics {
		columns, err := findColumns(topic, table)
		if err != nil {
			return nil, err
		}
		s.columns = append(s.columns, columns)
	}
	if s.timeColumn < 0 && !m.Refresh.IsSet() {
		return nil, table.Pos.Errorf("the header lacks %s; without it, give the module a Refresh", topics.TimeColumn)
	}
	return s, nil
}

// findColumns finds a topic's columns, each of which is called TOPIC.FIELD or only FIELD.
func findColumns(topic *manifest.Topic, table *source.Table) (topicColumns, error) {
	var all topicColumns
	for _, field := range topic.Layout {
		var columns []int
		for _, name := range topics.ColumnNames("", field) {
			fullName := topic.Name + "." + name
			column := table.Column(fullName, topic.LocalName+"."+name, name)
			if column < 0 {
				return nil, table.Pos.Errorf("the header lacks the column %s, which may also be called %s",
					source.Quote(name), source.Quote(fullName))
			}
			columns = append(columns, column)
		}
		all = append(all, columns)
	}
	return all, nil
}

// timeOf returns the time of a row, which must not be before that of the previous row.
func (s *csvSource) timeOf(row source.Row, rowIndex uint64, previous time.Duration) (time.Duration, error) {
	if s.timeColumn < 0 {
		return s.module.Refresh.TimeOf(rowIndex), nil
	}
	seconds, err := row.Number(s.timeColumn)
	if err != nil {
		return 0, err
	}
	at := time.Duration(math.Round(seconds * float64(time.Second)))
	if seconds > maxSeconds || at < previous {
		return 0, row.Errorf(s.timeColumn, "got %g, want seconds from %g up; time begins at 0, and never goes back",
			seconds, previous.Seconds())
	}
	return at, nil
}

// messagesOf returns a row's messages. A topic whose cells are all empty has no message in that row.
func (s *csvSource) messagesOf(row source.Row, at time.Duration) ([]scene.Message, error) {
	isFilled := func(column int) bool { return row.Text(column) != "" }
	var messages []scene.Message
	for i, topic := range s.module.Topics {
		if !slices.ContainsFunc(slices.Concat(s.columns[i]...), isFilled) {
			continue
		}
		var data []byte
		for j, field := range topic.Layout {
			columns := s.columns[i][j]
			texts, err := elementTexts(field, row, columns)
			if err == nil {
				data, err = field.Append(data, texts)
			}
			if err != nil {
				return nil, row.Errorf(columns[0], "%v", err)
			}
		}
		messages = append(messages, scene.Message{At: at, Topic: i, Data: data})
	}
	return messages, nil
}

// elementTexts returns a field's elements from its cells in a row, as a topics.Table writes them.
func elementTexts(field message.Field, row source.Row, columns []int) (texts []string, err error) {
	if isListInOneCell := field.IsArray() && !topics.IsSpread(field.Type); isListInOneCell {
		cell := row.Text(columns[0])
		if field.Kind == message.Nested {
			return field.TextsOfJSON([]byte(cell))
		}
		if field.Kind == message.String {
			err = json.Unmarshal([]byte(cell), &texts)
			return texts, err
		}
		return strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune("[], ;", r) }), nil
	}

	for _, column := range columns {
		if field.Kind == message.String {
			texts = append(texts, source.UnguardCell(row.Text(column)))
		} else {
			texts = append(texts, row.Decimal(column))
		}
	}
	return texts, nil
}
