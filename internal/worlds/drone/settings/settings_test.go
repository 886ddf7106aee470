package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

func writeFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustLoad(t *testing.T, path string) Settings {
	t.Helper()
	s, err := Load(path, func(warning error) { t.Error(warning) })
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheOriginalsFileKeepsItsNumbers(t *testing.T) {
	s := mustLoad(t, corpustest.Path(t, "drone/"+FileName))
	s.TuneForKeyboard()
	want := Original()
	if s.Rules != want.Rules || s.Pad != want.Pad || len(s.Players) != 10 || s.Players[0].Score != 145 {
		t.Errorf("got %+v", s)
	}
}

func TestOnlyAFileWithoutPhysicsGetsTheKeyboardPhysics(t *testing.T) {
	for text, want := range map[string]rules.Physics{
		`{"Players": [], "LevelTime": 9}`: rules.KeyboardPhysics(),
		`{"Step": null}`:                  rules.KeyboardPhysics(),
		`{"kDrone": 1}`:                   rules.OriginalPhysics(),
	} {
		s := mustLoad(t, writeFile(t, text))
		s.TuneForKeyboard()
		if s.Physics != want {
			t.Errorf("%s: got %+v", text, s.Physics)
		}
	}
}

func TestAFileMayHaveAnySizeCaseAndGaps(t *testing.T) {
	s := mustLoad(t, writeFile(t, "\uFEFF{\r\n\"notes\": \""+strings.Repeat("x", 1e6)+`",
		"obstacleicrement": 3, "massDrone": "1.5", "Step": null,
		"Difficulty": "hard", "DefaultBTN": "789456123", "PlayerName": "Zoë\u001b"}`))
	want := rules.Original()
	want.ObstacleIncrement = 3
	want.Mass = 1.5
	want.IsHard = true
	if s.Rules != want || s.Pad[4] != '5' || s.Name != "Zoë" {
		t.Errorf("got %+v", s)
	}

	again := Original()
	for _, assignment := range s.Assignments() {
		if err := again.Set(assignment); err != nil {
			t.Error(err)
		}
	}
	if again.Rules != want {
		t.Errorf("from its assignments, got %+v", again)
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
		if _, err := Load(writeFile(t, text), nil); !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestAScoreChangesNothingElseInTheFile(t *testing.T) {
	const (
		head     = "{ \"mine\" : [1,  2.50],\n\"players\": "
		oldEntry = `{"name": "Old", "score": 5, "level": 1, "when": "May"}`
		newEntry = `{"name":"\"A\"","score":5,"level":2}`
		tail     = ", \"Step\":0.10 }"
	)
	path := writeFile(t, head+"["+oldEntry+"]"+tail)
	_, rank, err := SaveScore(path, Player{Name: `"A"`, Score: 5, Level: 2})
	want := head + "[\n\t\t" + oldEntry + ",\n\t\t" + newEntry + "\n\t]" + tail
	if got := readFile(t, path); err != nil || rank != 1 || got != want {
		t.Errorf("got %d, %v, and\n%s", rank, err, got)
	}

	broken := writeFile(t, "{oops")
	_, _, err = SaveScore(broken, Player{Score: 1})
	if got := readFile(t, broken); err == nil || got != "{oops" {
		t.Errorf("got %v, and %s", err, got)
	}
}

func TestGamesThatEndTogetherLoseNoScore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", FileName)
	if s := mustLoad(t, path); s.Rules != rules.Original() {
		t.Errorf("before the file exists, got %+v", s)
	}
	var games sync.WaitGroup
	for score := range 30 {
		games.Go(func() {
			if _, _, err := SaveScore(path, Player{Name: fmt.Sprint(score), Score: score}); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()

	players := mustLoad(t, path).Players
	if len(players) != LeaderboardSize || players[0].Score != 29 || players[9].Score != 20 {
		t.Errorf("got %v", players)
	}
}

func FuzzWhatLoadsTakesAScore(f *testing.F) {
	f.Add(`{"Step": 1, "DefaultBTN": [49,50,51,52,53,54,55,56,57], "Players": null}`)
	f.Add(` {"a": "}"} `)
	f.Fuzz(func(t *testing.T, text string) {
		path := writeFile(t, text)
		before, err := Load(path, nil)
		if err != nil {
			return
		}
		_, _, saveErr := SaveScore(path, Player{Score: 1 << 30})
		after, loadErr := Load(path, nil)
		if saveErr != nil || loadErr != nil || after.Rules != before.Rules || len(after.Players) == 0 {
			t.Error(saveErr, loadErr, after)
		}
	})
}

func TestAScoreKeepsTheCommentsOfAHandWrittenFile(t *testing.T) {
	const oneEntry = `"Players": [{"name": "Bo", "score": "9", "level": 1.0},],`
	for players, wantCount := range map[string]int{"": 1, oneEntry: 2} {
		path := writeFile(t, "{ "+players+" \"Step\": 2, // strong }\n}")
		if _, _, err := SaveScore(path, Player{Name: "Ada", Score: 5}); err != nil {
			t.Fatal(err)
		}
		s := mustLoad(t, path)
		text := readFile(t, path)
		if s.KeyForce != 2 || len(s.Players) != wantCount || !strings.Contains(text, "// strong }") {
			t.Errorf("got\n%s", text)
		}
	}
}

// The sample is frozen: every later release must read it in this way.
func TestSavedSettingsStillOpen(t *testing.T) {
	s := mustLoad(t, "testdata/v1.json")
	s.TuneForKeyboard()
	want := rules.Original()
	want.IsHard = true
	want.Period = 0.1
	want.ObstacleIncrement = 2
	if s.Rules != want || s.Name != "Ada" || s.Pad[8] != '.' || s.Players[0].Score != 15 {
		t.Errorf("got %+v", s)
	}
}
