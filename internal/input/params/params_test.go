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
	want := settings{Rounds: 255, Shift: -3, Gain: 1, Delay: 2500 * time.Microsecond, Loud: true, Name: "a=b", other: 7}
	if *got.(*settings) != want || defaults.Rounds != 20 {
		t.Errorf("got %+v from %+v", got, defaults)
	}
}

func TestCompleteAssignmentsDoNotDependOnTheDefaults(t *testing.T) {
	then := &settings{Rounds: 20, Gain: 0.1, Delay: 1500 * time.Microsecond, Name: "a b"}
	list, err := List(then)
	if err != nil {
		t.Fatal(err)
	}
	later := &settings{Rounds: 1, Shift: 2, Gain: 3, Delay: 4, Loud: true, Name: "other"}
	got, err := Apply(later, Complete(list, []string{"SHIFT=-3"}))
	if err != nil {
		t.Fatal(err)
	}
	want := *then
	want.Shift = -3
	if *got.(*settings) != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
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
