package manifest

import (
	"encoding/json"
	"fmt"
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

// nextFile separates the manifests in one text.
const nextFile = "\n---\n"

// load writes manifests as mod_a.yaml, mod_b.yaml and so on, and loads them.
func load(t *testing.T, texts string) (*Project, error) {
	folder := t.TempDir()
	for i, text := range strings.SplitN(texts, nextFile, 9) {
		path := filepath.Join(folder, fmt.Sprintf("mod_%c.yaml", 'a'+i))
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return Load(folder, Options{Worlds: worlds, Warn: func(error) {}})
}

const (
	first  = "Name: a\nRefresh: 1\nLanguage: C\n"
	second = nextFile + "Name: b\nRefresh: 1\nLanguage: Rust\n"
	wind   = "Publishers: {Name: wind, Var: [x, float]}\n"
)

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for _, test := range []struct{ texts, want string }{
		{first + wind + second + "Subscribers:\n  - wnid", `b.yaml:5:5: no module publishes "wnid"; did you mean "wind"`},
		{first + wind + second + wind, `mod_b.yaml:4:20: "wind" has a publisher already: "a", at `},
		{first + wind + second + "Subscribers: {Name: wind, Var: [x, int]}", `4:32: "x" is a int64 here, and a float64`},
		{first + "Publishers: {Name: w, Var: [x, flaot]}", `mod_a.yaml:4:32: unknown type "flaot"; did you mean "float"`},
		{first + "Publishers: {Name: w, Var: [x, int8, 200]}", `mod_a.yaml:4:38: x: `},
		{first + "Publishers: {Name: w, Var: {a_b: int, aB: int}}", `would be one name in code`},
		{first + "Publishers: {Name: w, Var: [x, 'int[0]']}", `want 1 to 65536`},
		{first + "Parameters: {pid: {p: 1, i: 2}}", `parameters do not nest`},
		{first + "After: b" + second + "After: a", `After goes round in a circle: a, b, a`},
		{first + "Subscriberz: []", `mod_a.yaml:4:1: unknown key "Subscriberz"; did you mean "Subscribers"`},
		{first + nextFile + first, `is the name of another module`},
		{first + "Source: x.csv", `Source is for a Mock that is built in`},
		{first + "Entry: main.py", `the Language is C, and this is no file of that`},
		{first + "Entry: plant.fmu", `3:11: the Entry is an FMU, which needs no Language`},
		{"{Name: a, Refresh: 1, Entry: main.js}", `"main.js" is an unknown kind of entry`},
		{first + "Build: [make, '&&', ls]", `write Build as one line of text`},
		{first + "Build: {run: make}", `Build holds a line of text or a list of words`},
		{first + "Flags: $(pkg-config --libs gsl)", `Flags do not pass through a shell`},
		{"{Name: s, World: swarm, Options: {random: }}", `the option "random" needs a value`},
		{first + "Version: 2\nNovelty: 1", `format version 2`},
		{first + wind + nextFile + "{Name: s, World: swarm, Subscribers: wind}", `or with numbers among id, dx`},
		{first + wind + nextFile + "{Name: p, Type: Plotter, Plots: wind.x}", `Subscribers; list its topic there`},
		{first + wind + second + "Subscribers: {Name: wind, Latency: 0.05}", `want its unit too: 0.05s or 0.05ms`},
		{first + "Phase: 2", `want its unit too: 2s or 2ms`},
		{"Name: a\nLanguage: C", `needs a Refresh`},
		{"Name: a\nRefresh: 1", `needs a Language`},
		{"Name: a\nLanguage: C\nRefresh: 0 Hz", `mod_a.yaml:3:10: got "0 Hz", want a rate or a period`},
		{"Name: [a", `mod_a.yaml:1:7: this is not valid YAML`},
		{"", `want a module's keys`},
		{"Name: " + strings.Repeat("[", 99) + strings.Repeat("]", 99), `nested deeper`},
	} {
		_, err := load(t, test.texts)
		if !source.IsBadInput(err) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q\n got %v\nwant %s", test.texts, err, test.want)
		}
	}
}

func TestVariablesMayBeWrittenInManyWays(t *testing.T) {
	const byteOrderMark = "\uFEFF"
	for _, text := range []string{
		"Publishers:\n- Name: w\n  Var: [[x, float], [n, 'int32[2]']]",
		"PUBLISHERS:\n  name: w\n  var:\n  - {name: x, type: double}\n  - {Name: n, Type: 'I32[2]'}",
		"Publishers:\n\tw:\n\t\tVar:\n\t\t\tx: f64\n\t\t\tn: int32_t [2]",
		"Publishers:\r\n  w: [[x, float64], {n: 'int32[2]'}]\r\n",
	} {
		project, err := load(t, byteOrderMark+first+text)
		if err != nil || project.Modules[0].Signature() != "out w x:float64 n:int32[2]\nparameters\n" {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestOnlyACommandWithShellSyntaxRunsInAShell(t *testing.T) {
	for text, wantProgram := range map[string]string{
		"make && ls":             "sh",
		"gen > table.h":          "sh",
		"cd lib; make":           "sh",
		"CC=clang make":          "sh",
		"|\n  make\n  ls\n":      "sh",
		"|\n  make\n":            "make",
		"make CC=clang":          "make",
		"echo 'a && b' $ORIGIN":  "echo",
		"[find, -exec, ls, ';']": "find",
	} {
		project, err := load(t, first+"Build: "+text)
		if err != nil {
			t.Fatal(err)
		}
		if got := project.Modules[0].Build; got[0] != wantProgram {
			t.Errorf("%q: got %q, want the program %s", text, got, wantProgram)
		}
	}
}

func TestOptionsMayBeAMapping(t *testing.T) {
	project, err := load(t, "{Name: s, World: swarm, Options: {random: 5, p: [a, b], --set: {k: 2}}}")
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"--random=5", "-p=a", "-p=b", "--set=k=2"}
	if got := project.Modules[0].Options; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRatesMeetExactlyAndNeverDrift(t *testing.T) {
	periods := map[string]time.Duration{"100": 1e7, "100 Hz": 1e7, "0,5hz": 2e9, "2 kHz": 5e5, "10 ms": 1e7, "1.5s": 15e8}
	for text, want := range periods {
		if rate, err := ParseRate(text); err != nil || rate.After(0) != want {
			t.Errorf("%s: got %v, %v", text, rate, err)
		}
	}

	const day = 24 * time.Hour
	slow := Hertz(30).After(day + 1)
	fast := Hertz(60).After(day + 20*time.Millisecond)
	if slow != fast || slow != day+33333333 {
		t.Errorf("got %d and %d", slow, fast)
	}
}

func TestTheSchemaHasEveryKey(t *testing.T) {
	text, err := os.ReadFile("../../../../sdk/manifest.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	var schema struct{ Properties map[string]any }
	if err := json.Unmarshal(text, &schema); err != nil {
		t.Fatal(err)
	}

	var want []string
	for _, spellings := range moduleKeys {
		key, _, _ := strings.Cut(spellings, "|")
		want = append(want, key)
	}
	slices.Sort(want)
	if got := slices.Sorted(maps.Keys(schema.Properties)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(first + wind + "Parameters: {k: [1, 2], s: {Type: string}}\nBuild: a && b" +
		second + "Subscribers: [{Name: wind, Rate: 2}]\nAfter: a" +
		nextFile + "{Name: p, Type: Plotter, Subscribers: wind, Plots: [{X: wind.x, Y: wind}]}" +
		nextFile + "{Name: s, World: swarm, Options: {random: 5, set: {a: 1}}}")
	f.Add(first + "Instances: [p, q]\nPhase: '{index}ms'\nParameters: {k: 1}\nEnv: {A: '{instance}'}\n" +
		"Overrides: {q: {Parameters: {k: 2}, Remap: {s: t}}}\nPublishers: {s: {Var: P}}" +
		nextFile + "Types: {P: {x: float, l: 'Q[2]'}, Q: [y, int8]}" +
		second + "Subscribers: [{Name: '*/s', Latency: 1ms, Loss: 5%, Depth: 2}]")
	f.Fuzz(func(t *testing.T, texts string) {
		project, err := load(t, texts)
		if err == nil {
			project.Graph()
			project.Draw()
		} else if !source.IsBadInput(err) {
			t.Error(err)
		}
	})
}
