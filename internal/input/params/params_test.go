package params

import (
	"strings"
	"testing"
	"time"
)

type settings struct {
	Rounds uint8         `param:"rounds"`
	Shift  int16         `param:"shift"`
	Gain   float32       `param:"gain"`
	Delay  time.Duration `param:"delay"`
	Loud   bool          `param:"loud"`
	Name   string        `param:"name"`
	other  int
}

func TestApplyChangesACopy(t *testing.T) {
	defaults := &settings{Rounds: 20, Gain: 1, other: 7}
	got, err := Apply(defaults, []string{"Rounds=1", "rounds = 255", "shift=-3", "delay=2.5", "loud=yes", "name=a=b"})
	if err != nil {
		t.Fatal(err)
	}
	if want := (settings{255, -3, 1, 2500 * time.Microsecond, true, "a=b", 7}); *got.(*settings) != want || defaults.Rounds != 20 {
		t.Errorf("got %+v from %+v", got, defaults)
	}
}

func TestErrors(t *testing.T) {
	for assignment, want := range map[string]string{
		"rounds=256": "from 0 to 255", "shift=40000": "from -32768 to 32767", "ronds=1": `did you mean "rounds"`,
		"gain": "want gain=VALUE", "delay=soon": "parameter delay: got",
	} {
		if _, err := Apply(&settings{}, []string{assignment}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", assignment, err, want)
		}
	}
	for want, defaults := range map[string]any{
		"want a pointer to a struct": settings{},
		"is a bool, a number": &struct {
			List []int `param:"list"`
		}{},
	} {
		if _, err := List(defaults); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%T: got %v, want %q", defaults, err, want)
		}
	}
}
