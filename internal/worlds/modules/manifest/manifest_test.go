package manifest

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

var worlds = map[string]*world.Bus{"swarm": {RefreshHz: 1, Controls: []string{"id", "dx"}}}

// load reads manifests called mod_a.yaml, mod_b.yaml and so on, with a | between them.
func load(t *testing.T, texts string) (*Project, error) {
	folder := t.TempDir()
	for i, text := range strings.SplitN(texts, "|", 9) {
		if err := os.WriteFile(filepath.Join(folder, "mod_"+string(rune('a'+i))+".yaml"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return Load(folder, Options{Worlds: worlds, Warn: func(error) {}})
}

const (
	a = "Name: a\nRefresh: 1\nLanguage: C\n"
	b = "|Name: b\nRefresh: 1\nLanguage: Rust\n"
	x = "Publishers: {Name: wind, Var: [x, float]}\n"
)

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for texts, want := range map[string]string{
		a + x + b + "Subscribers:\n  - wnid":                         `mod_b.yaml:5:5: no module publishes "wnid"; did you mean "wind"`,
		a + x + b + x:                                                `mod_b.yaml:4:20: "wind" has a publisher already: "a", at `,
		a + x + b + "Subscribers: {Name: wind, Var: [x, int]}":       `mod_b.yaml:4:32: "x" is a int64 here, and a float64 where`,
		a + "Publishers: {Name: w, Var: [x, flaot]}":                 `mod_a.yaml:4:32: unknown type "flaot"; did you mean "float"`,
		a + "Publishers: {Name: w, Var: [x, int8, 200]}":             `mod_a.yaml:4:38: x: `,
		a + "Publishers: {Name: w, Var: {a_b: int, aB: int}}":        `would be one name in code`,
		a + "Publishers: {Name: w, Var: [x, 'int[0]']}":              `want 1 to 65536`,
		a + "After: b" + b + "After: a":                              `After goes round in a circle: a, b, a`,
		a + "Subscriberz: []":                                        `mod_a.yaml:4:1: unknown key "Subscriberz"; did you mean "Subscribers"`,
		a + "|" + a:                                                  `is the name of another module`,
		a + "Source: x.csv":                                          `Source is for a Mock that is built in`,
		a + "Entry: main.py":                                         `the Language is C, and this is no file of that`,
		a + "Version: 2\nNovelty: 1":                                 `format version 2`,
		a + x + "|{Name: s, World: swarm, Subscribers: wind}":        `the swarm world takes a topic with one string called command, or with numbers among id, dx`,
		a + x + "|{Name: p, Type: Plotter, Plots: wind.x}":           `is no number of the module's Subscribers`,
		"Name: a\nLanguage: C":                                       `needs a Refresh`,
		"Name: a\nRefresh: 1":                                        `needs a Language`,
		"Name: a\nLanguage: C\nRefresh: 0 Hz":                        `mod_a.yaml:3:10: got "0 Hz", want a rate or a period`,
		"Name: [a":                                                   `mod_a.yaml:1:7: this is not valid YAML`,
		"":                                                           `want a module's keys`,
		"Name: " + strings.Repeat("[", 99) + strings.Repeat("]", 99): `nested deeper`,
	} {
		if _, err := load(t, texts); !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", texts, err, want)
		}
	}
}

func TestVariablesMayBeWrittenInManyWays(t *testing.T) {
	for _, text := range []string{
		"Publishers:\n- Name: w\n  Var: [[x, float], [n, 'int32[2]']]",
		"PUBLISHERS:\n  name: w\n  var:\n  - {name: x, type: double}\n  - {Name: n, Type: 'I32[2]'}",
		"Publishers:\n\tw:\n\t\tVar:\n\t\t\tx: f64\n\t\t\tn: int32_t [2]",
		"Publishers:\r\n  w: [[x, float64], {n: 'int32[2]'}]\r\n",
	} {
		if p, err := load(t, "\uFEFF"+a+text); err != nil || p.Modules[0].Signature() != "out w x:float64 n:int32[2]\nparameters\n" {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestRatesMeetExactlyAndNeverDrift(t *testing.T) {
	for text, want := range map[string]time.Duration{"100": 1e7, "100 Hz": 1e7, "0,5hz": 2e9, "2 kHz": 5e5, "10 ms": 1e7, "1.5s": 15e8} {
		if r, err := ParseRate(text); err != nil || r.After(0) != want {
			t.Errorf("%s: got %v, %v", text, r.After(0), err)
		}
	}
	if slow, fast := Hertz(30).After(24*time.Hour+1), Hertz(60).After(24*time.Hour+2e7); slow != fast || slow != 24*time.Hour+33333333 {
		t.Errorf("got %d and %d", slow, fast)
	}
}

func TestTheSchemaHasEveryKey(t *testing.T) {
	var schema struct{ Properties map[string]any }
	text, _ := os.ReadFile("../../../../sdk/manifest.schema.json")
	if err := json.Unmarshal(text, &schema); err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, key := range Keys {
		want = append(want, strings.Split(key, "|")[0])
	}
	if slices.Sort(want); !slices.Equal(slices.Sorted(maps.Keys(schema.Properties)), want) {
		t.Errorf("want %v", want)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(a + x + "Parameters: {k: [1, 2], s: {Type: string}}" + b + "Subscribers: [{Name: wind, Rate: 2}]\nAfter: a|{Name: p, Type: Plotter, Subscribers: wind, Plots: [{X: wind.x, Y: wind}]}")
	f.Fuzz(func(t *testing.T, texts string) {
		if p, err := load(t, texts); err == nil {
			p.Graph()
			p.Draw()
		} else if !source.IsBadInput(err) {
			t.Error(err)
		}
	})
}
