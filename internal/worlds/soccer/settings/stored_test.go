package settings

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheStoredFormHoldsEverySetting(t *testing.T) {
	s := Default()
	data, err := json.Marshal(&s)
	check(t, err)
	var form stored
	check(t, json.Unmarshal(data, &form))
	for _, k := range keys() {
		if got := cmp.Or(form.Values[k.name], form.Fields[DivisionA][k.name]); got != k.get(&s) {
			t.Errorf("%s is stored as %q, want %q", k.name, got, k.get(&s))
		}
	}
	if form.Fields[DivisionB]["field.length"] != "9" || len(form.Models) != len(builtInModels()) {
		t.Errorf("the other division or a model is missing from %s", data)
	}
}

func TestStoredSettingsDoNotDependOnTheDefaults(t *testing.T) {
	s := Default()
	check(t, s.Assign("field.length=11"))
	check(t, s.Load("testdata/v1.conf", nil, nil))
	data, err := json.Marshal(&s)
	check(t, err)

	// These stand for the different defaults of a later release.
	later := Default()
	check(t, later.ApplyPreset("realistic"))
	check(t, later.Assign("ball.slide=3", "field.width=5", "yellow.model=ParsianNew", "game.tick=1/100"))
	check(t, json.Unmarshal(data, &later))
	if got, want := later.Text(Default()), s.Text(Default()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestStoringTwiceChangesNoBit(t *testing.T) {
	s := Default()
	check(t, s.Assign("blue.model=RoboIME2012", "yellow.wheel2=133.3"))
	s.Ball.Roll = 1.0 / 3
	once, err := s.AsStored()
	check(t, err)
	twice, err := once.AsStored()
	check(t, err)
	if once.Config() != twice.Config() || once.Tick != 1.0/60 {
		t.Errorf("got %+v, and then %+v", once.Config(), twice.Config())
	}
}

func TestAStoredFormKeepsWhatItLacks(t *testing.T) {
	s := Default()
	check(t, json.Unmarshal([]byte(`{"values": {"ball.roll": "0.4"}}`), &s))
	if got := changes(s); got != "ball.roll = 0.4" {
		t.Errorf("got %s", got)
	}
}

func TestBadStoredSettingsAreRefused(t *testing.T) {
	for data, want := range map[string]string{
		`{"values": {"ball.rol": "1"}}`:                           `no setting "ball.rol"`,
		`{"values": {"ball.roll": "fast"}}`:                       `ball.roll: got "fast"`,
		`{"values": {"ball.mass": "0"}}`:                          "the ball's mass is 0",
		`{"fields": [{"ball.roll": "1"}]}`:                        `no setting "ball.roll"`,
		`{"models": [{"name": "X", "values": {"mass": "much"}}]}`: "model X: mass",
		`{"models": [{}` + strings.Repeat(",{}", 300) + `]}`:      "more models than the limit",
	} {
		s := Default()
		if err := json.Unmarshal([]byte(data), &s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
