package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
)

func file(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheOriginalsFileIsTheUsualOne(t *testing.T) {
	const path = "../../../../../shared/corpus/drone/" + FileName
	if _, err := os.Stat(path); err != nil {
		t.Skip("the corpus is absent")
	}
	s, err := Load(path, func(err error) { t.Error(err) })
	if want := Usual(); err != nil || s.Rules != want.Rules || s.Keys != want.Keys || len(s.Players) != 10 || s.Players[0].Score != 145 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAFileMayHaveAnySizeCaseAndGaps(t *testing.T) {
	s, err := Load(file(t, "\uFEFF{\r\n\"notes\": \""+strings.Repeat("x", 1e6)+`", "obstacleicrement": 3, "massDrone": "1.5", "Step": null,
		"Difficulty": "hard", "DefaultBTN": "789456123", "PlayerName": "Zoë\u001b"}`), nil)
	if err != nil || s.ObstacleIncrement != 3 || s.Mass != 1.5 || s.Step != 0.1 || !s.IsHard || s.Keys[4] != '5' || s.Name != "Zoë" {
		t.Errorf("got %+v, %v", s, err)
	}
	again := Usual()
	for _, assignment := range s.Assignments() {
		err = again.Set(assignment)
	}
	if err != nil || again.Rules != s.Rules {
		t.Errorf("got %+v, %v", again, err)
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"{\n \"massDrone\": 0}":                         `:2:15: massDrone: got "0", want a number from`,
		`{"StartingLevel": 6, "kDrone": -1}`:            `kDrone: got "-1"`,
		`{"TargetNumber": 2.5}`:                         "want a whole number",
		`{"Difficulty": "medium"}`:                      "want Easy or Hard",
		`{"DefaultBTN": [1, 2]}`:                        "got 2 keys, want nine",
		`{"DefaultBTN": "qwerasdfz"}`:                   "p and q are for",
		`{"Players": [{"score": "many"}]}`:              "Players: entry 1",
		`{"ObstacleIcrement":1, "ObstacleIncrement":1}`: "given twice",
		`{"Step": [1]}`:                                 "want one value",
		`{"Step": 1;}`:                                  ":1:11: this is not JSON",
		`[]`:                                            "want an object",
		`null`:                                          "want an object",
	} {
		if _, err := Load(file(t, text), nil); !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestAScoreChangesNothingElseInTheFile(t *testing.T) {
	const head, old, tail = "{ \"mine\" : [1,  2.50],\n\"players\": ", `{"name": "Old", "score": 5, "level": 1, "when": "May"}`, ", \"Step\":0.10 }"
	path := file(t, head+"["+old+"]"+tail)
	_, place, err := Enter(path, Player{Name: `"A"`, Score: 5, Level: 2})
	if text, _ := os.ReadFile(path); err != nil || place != 1 || string(text) != head+"[\n\t\t"+old+",\n\t\t"+`{"name":"\"A\"","score":5,"level":2}`+"\n\t]"+tail {
		t.Errorf("got %d, %v, and\n%s", place, err, text)
	}
	broken := file(t, "{oops")
	_, _, err = Enter(broken, Player{Score: 1})
	if text, _ := os.ReadFile(broken); err == nil || string(text) != "{oops" {
		t.Errorf("got %v, and %s", err, text)
	}
}

func TestGamesThatEndTogetherLoseNoScore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", FileName)
	var games sync.WaitGroup
	for score := range 30 {
		games.Go(func() {
			if _, _, err := Enter(path, Player{Name: fmt.Sprint(score), Score: score}); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if s, err := Load(path, nil); err != nil || len(s.Players) != Places || s.Players[0].Score != 29 || s.Players[9].Score != 20 {
		t.Errorf("got %v, %v", s.Players, err)
	}
}

func FuzzWhatLoadsTakesAScore(f *testing.F) {
	f.Add(`{"Step": 1, "DefaultBTN": [49,50,51,52,53,54,55,56,57], "Players": null}`)
	f.Add(`{"a": "}"} `)
	f.Fuzz(func(t *testing.T, text string) {
		path := file(t, text)
		if before, err := Load(path, nil); err == nil {
			_, _, err = Enter(path, Player{Score: 1 << 30})
			if after, unread := Load(path, nil); err != nil || unread != nil || after.Rules != before.Rules || len(after.Players) == 0 {
				t.Error(err, unread, after)
			}
		}
	})
}

func TestAScoreKeepsTheCommentsOfAHandWrittenFile(t *testing.T) {
	for _, players := range []string{"", `"Players": [{"name": "Bo", "score": "9", "level": 1.0},],`} {
		path := filepath.Join(t.TempDir(), FileName)
		if err := os.WriteFile(path, []byte("{ "+players+" \"Step\": 2, // strong }\n}"), 0o666); err != nil {
			t.Fatal(err)
		}
		_, _, unsaved := Enter(path, Player{Name: "Ada", Score: 5})
		s, err := Load(path, nil)
		text, _ := os.ReadFile(path)
		if unsaved != nil || err != nil || s.Step != 2 || len(s.Players) != 1+min(len(players), 1) || !strings.Contains(string(text), "// strong }") {
			t.Errorf("got %v, %v and\n%s", unsaved, err, text)
		}
	}
}

// The sample is frozen: every later release must read it so.
func TestSavedSettingsStillOpen(t *testing.T) {
	s, err := Load("testdata/v1.json", nil)
	if err != nil || s.Name != "Ada" || !s.IsHard || s.Keys[8] != '.' || s.Period != 0.1 || s.ObstacleIncrement != 2 || s.Players[0].Score != 15 {
		t.Errorf("got %+v, %v", s, err)
	}
}
