package record

import (
	"reflect"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/scene"
)

// A list that is added to scene.Changes must be added to the format too, or recordings would lose it.
func TestEveryListOfChangesIsWritten(t *testing.T) {
	empty := proto.Size((&changesEncoder{}).next())
	for _, field := range reflect.VisibleFields(reflect.TypeFor[scene.Changes]()) {
		if field.Type.Kind() != reflect.Slice {
			continue
		}
		var encoder changesEncoder
		reflect.ValueOf(&encoder.rest).Elem().FieldByIndex(field.Index).Set(reflect.MakeSlice(field.Type, 1, 1))
		if !encoder.hasRest() {
			t.Errorf("%s would be cut short after one message", field.Name)
		}
		if m := encoder.next(); m.Continued || proto.Size(m) == empty {
			t.Errorf("%s is not written", field.Name)
		}
	}
}
