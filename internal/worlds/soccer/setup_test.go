package soccer

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
)

func filesWith(path, text string) *world.Files {
	files := world.NewFiles(nil, false)
	files.Add(path, text)
	return files
}

func TestACommaThatHasTwoMeaningsIsRefused(t *testing.T) {
	// An empty result stands for a refusal.
	for line, want := range map[string]string{
		"0s shoot 4,5 0 6":          "",
		"0s ball 1,2 3":             "",
		"0s\tball 1,2 3":            "",
		"0s kick blue 0 4,5":        "",
		"0s place blue 0 -1,5 2":    "",
		"0s ball 1,000 2,000":       "",
		`0s,ball,"1,5",2`:           "",
		"0s ball 1, 2":              "ball 1 2",
		"0s ball 1,2":               "ball 1 2",
		"0s,ball,1,2,3":             "ball 1 2 3",
		"0s place blue 0 1,2":       "place blue 0 1 2",
		"0s;shoot;4,5;0;6":          "shoot 4.5 0 6",
		"0s\tball\t1,2\t3":          "ball 1.2 3",
		"0s ball 1 2 3 # not 1,2 3": "ball 1 2 3",
	} {
		files := filesWith("s.txt", "\uFEFF# A comment.\r\n"+line+"\r\n")
		commands, err := loadScenario("s.txt", world.Env{Model: match.Model, Files: files})
		if want == "" {
			if err == nil || !strings.Contains(err.Error(), "s.txt:2:4:") ||
				!strings.Contains(err.Error(), "one number or two") {
				t.Errorf("%q: got %v, want a refusal", line, err)
			}
		} else if err != nil || commands[0].String() != want {
			t.Errorf("%q: got %v (%v), want %s", line, commands, err, want)
		}

		if _, err := loadScenario("s.txt", world.Env{Model: 1, Files: files}); err != nil {
			t.Errorf("%q: an old recording must still open, but got %v", line, err)
		}
	}
}

func TestATypedSettingWithAnAmbiguousCommaIsRefused(t *testing.T) {
	// A delay of 0 stands for a refusal.
	for value, want := range map[string]float64{"1,500": 0, "1,5": 1.5, "0,125": 0.125, "1500": 1500} {
		flags := SettingsFlags{Assignments: []string{"radio.delay=" + value}}
		s, err := flags.Apply(settings.Default(), world.Env{})
		if s.Radio.Delay != want || (err != nil) != (want == 0) {
			t.Errorf("%s gives %g (%v), want %g", value, s.Radio.Delay, err, want)
		}
	}
}

func TestVersion1OptionsBecomeACompleteSetup(t *testing.T) {
	old := world.Version1Setup{Options: []world.Option{
		{Name: "fixture", Value: "pushing-6"},
		{Name: "scenario", Value: "s.txt"},
		{Name: "import", Value: "fork.json"},
		{Name: "integration", Value: "swept-substeps-1"},
	}}
	converted, err := fromVersion1(old, filesWith("(settings)", "version = 1\ngame.division = B\nball.roll = 0.4\n"))
	if err != nil {
		t.Fatal(err)
	}
	s := converted.(*Setup)
	if s.Fixture != "pushing-6" || s.Scenario != "s.txt" || s.Import != "fork.json" {
		t.Errorf("got %+v", s)
	}
	// The file gives the first two, and the defaults of version 1 give the rest.
	c := s.Settings.Config()
	got := []float64{c.Field.Length, c.Ball.Roll, c.Ball.Slide, c.Tick, c.Teams[0].Model.Grip, c.Teams[1].Model.GripRPM}
	if want := []float64{9, 0.4, 14, 1.0 / 60, 8, 1000}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatVersion1CouldNotHoldIsRefused(t *testing.T) {
	for _, c := range []struct {
		option         world.Option
		settings, want string
	}{
		{option: world.Option{Name: "referee"}, settings: "version = 1", want: "referee: there is no such option"},
		{option: world.Option{Name: "integration", Value: "x"}, settings: "version = 1",
			want: `integration "x" is unknown`},
		{option: world.Option{Name: "fixture"}, settings: "ball.roll = fast", want: "(settings):1:13"},
	} {
		old := world.Version1Setup{Options: []world.Option{c.option}}
		if _, err := fromVersion1(old, filesWith("(settings)", c.settings)); err == nil ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestTheDefaultsOfVersion1AreFrozen(t *testing.T) {
	const want = "41f451bb1ebb3c102559834a60ed4cc666b6994f5da928f3632bde5f63abfcb0"
	if got := fmt.Sprintf("%x", sha256.Sum256(bytes.Join(bytes.Fields(version1Defaults), nil))); got != want {
		t.Errorf("version1.json has changed, so old recordings would too: its hash is %s", got)
	}
}
