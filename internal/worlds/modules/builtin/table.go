package builtin

import (
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/topics"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// csvLog is a Logger's format for CSV files.
type csvLog struct{ table *topics.Table }

func newCSV(file io.Writer, m *manifest.Module) csvLog {
	var logged []topics.Column
	for _, s := range m.Subscriptions {
		logged = append(logged, topics.Column{Topic: s.Topic.Index, Name: s.Topic.Name, Layout: s.Topic.Layout})
	}
	return csvLog{topics.NewTable(file, logged)}
}

func (l csvLog) add(at time.Duration, messages []scene.Message) { l.table.Add(at, messages) }
func (l csvLog) flush() error                                   { return l.table.Flush() }
func (l csvLog) finish() error                                  { return l.table.Flush() }

// readField appends a field from its cells in a row, as a topics.Table writes them.
func readField(to []byte, f message.Field, row source.Row, columns []int) (_ []byte, err error) {
	var texts []string
	for _, column := range columns {
		text := row.Text(column)
		switch isList := f.Length != 0 && !topics.IsSpread(f.Type); {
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
