package meld_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
)

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestSamples(t *testing.T) {
	const corpus = "../../../../../shared/corpus/meld"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("there is no", corpus)
	}
	const taps = "100ms tap 1\n100ms tap 2\n200ms tap 2\n100ms tap 3\n200ms tap 3\n300ms tap 3"
	for _, c := range []struct{ program, world, family, scenario, colors string }{
		{"gradient", "ladder", "BB", "", "FF0000 FFA500 FFFF00 FFA500 FFFF00 00FF00 00FFFF"},
		{"gradient", "islands", "BB", "", "FF0000 808080 FFA500 FFA500 808080 808080"},
		{"leader", "islands", "BB", "", "00FF00 00FF00 0000FF 0000FF 0000FF 00FF00"},
		{"tree-count", "ladder", "BB", "", "FF00FF" + strings.Repeat(" FFFFFF", 6)},
		{"tap-toggle", "pier", "BB", taps, "FFFF00 0000FF FFFF00 0000FF 0000FF"},
		{"tap-toggle", "pier", "BB", "", "0000FF" + strings.Repeat(" 0000FF", 4)},
		{"walk", "pier", "RB", "", "808080 808080 808080 808080 00FF00"},
	} {
		s := trial{text: read(t, corpus, c.program+".meld"), scenario: c.scenario}
		s.xml = strings.Replace(read(t, corpus, c.world+".xml"), "<world", `<world family="`+c.family+`"`, 1)
		for n := range 40 {
			s.Seed, s.Threads = uint64(1+n/2), 1+n%2
			r := s.run(t)
			if want(t, colorsOf(r), c.colors); c.program == "walk" {
				want(t, fmt.Sprint(r.Ensemble().Modules.At[4], " after ", r.Ensemble().Motions()), "3,0,1 after 3")
			}
		}
	}
}

func TestCensusCountsEveryFamilyAtAnyThreadCount(t *testing.T) {
	for _, tag := range family.Tags() {
		side := map[bool]int{true: 2, false: 16}[tag == "MR"] // where all reach all
		s := trial{text: read(t, "../../../../examples/lattice/meld/census.meld"), xml: latticetest.Cube(tag, side)}
		if f, _ := family.Lookup(tag); !f.Lattice.Spans()[1] || !f.Lattice.Spans()[2] {
			s.xml = blocks(tag, "1,0,0", "2,0,0", "3,0,0")
		}
		s.Threads = 1
		one := s.run(t)
		s.Threads = 2
		want(t, factsOf(one, "total"), fmt.Sprintf("!total(@1, %d)", one.Ensemble().Len()))
		want(t, fmt.Sprint(tag, s.run(t).Digest()), fmt.Sprint(tag, one.Digest()))
	}
}

func TestSenses(t *testing.T) {
	const text = neighbor + "type vacant(node, int). type neighborcount(node, int). type at(node, int, int, int). type linear tap(node). tap(@2)."
	s := trial{text: text, xml: blocks("BB", "1,1,0", "1,1,1", "2,1,0"), scenario: "5ms tap 3\n6ms remove 2"}
	r := s.run(t)
	want(t, factsOf(r, "neighbor", "neighborcount", "at", "tap"),
		"!neighbor(@1, @3, 2) !neighborcount(@1, 1) !at(@1, 1, 1, 0) !neighbor(@3, @1, 4) !neighborcount(@3, 1) !at(@3, 2, 1, 0) tap(@3)")
	want(t, strings.Split(factsOf(r, "vacant"), " !vacant(@3")[0], "!vacant(@1, 0) !vacant(@1, 1) !vacant(@1, 3) !vacant(@1, 4) !vacant(@1, 5)")

	for tag, pair := range map[string][3]string{"SB": {"1,1,0", "1,2,0", "0 2"}, "C2D": {"1,0,0", "1,0,1", "1 4"}, "C3D": {"1,1,0", "2,1,0", "0 6"}} {
		r := trial{text: neighbor + "type face(node, int). !neighbor(Me, _, F) -o !face(Me, F).", xml: blocks(tag, pair[0], pair[1])}.run(t)
		want(t, tag+factsOf(r, "face"), tag+"!face(@1, "+strings.Replace(pair[2], " ", ") !face(@2, ", 1)+")")
	}
	r = trial{text: "type route edge(node, node). type a(node). !a(Me).", xml: blocks("MR", "0,0,0", "9,9,0")}.run(t)
	want(t, factsOf(r, "edge"), "!edge(@1, @2) !edge(@2, @1)")
}

func TestIDsAreNotHeldTo16Bits(t *testing.T) {
	xml := `<world gridSize="4,4,4"><blockList ids="MANUAL"><block position="0,0,0" id="70000"/><block position="1,0,0" id="5000000000"/></blockList></world>`
	r := trial{text: neighbor + "type met(node, node). !neighbor(Me, P, _) -o !met(P, Me).", xml: xml}.run(t)
	want(t, factsOf(r, "met"), "!met(@70000, @5000000000) !met(@5000000000, @70000)")
}

func TestColors(t *testing.T) {
	for action, color := range map[string]string{
		"!setColor2(Me, -1).": "00FF00", "!setColor2(Me, 257).": "FFA500", "setColor(Me, 1, 2, 300).": "0102FF", "!setColor(Me, 9, 8, 7, 255).": "090807",
	} {
		want(t, colorsOf(trial{text: action}.run(t)), color)
	}
}

func TestMoves(t *testing.T) {
	const prelude = "type at(node, int, int, int). "
	for _, c := range []struct{ xml, text, cell, warning string }{
		{row, "!moveTo(@3, 5, 4, 0).", "5, 4, 0", ""},
		{row, "!moveTo(@3, 0, 0, 0).", "2, 0, 0", "its move to 0,0,0 is refused, since the cell is taken"},
		{row, "!moveTo(@3, 99, 0, 0).", "2, 0, 0", "outside the grid"},
		{row, "!rotate2D(@3, @2).", "2, 0, 0", "it has no such move"},
		{blocks("C2D", "1,0,2", "2,0,2", "3,0,2"), "!rotate2D(@3, @2).", "2, 0, 1", ""},
		{blocks("C2D", "1,0,2", "2,0,2", "3,0,2"), "!rotate2D(@3, @2, -1).", "2, 0, 3", ""},
		{blocks("C3D", "1,2,0", "2,2,0", "3,2,0"), "!rotate3D(@3, @2, 2, 2, 1).", "2, 2, 1", ""},
	} {
		r := trial{text: prelude + c.text, xml: c.xml}.run(t)
		_, last, _ := strings.Cut(factsOf(r), "!at(@3, ")
		if want(t, last, c.cell+")"); !strings.Contains(fmt.Sprint(r.Warnings()), c.warning) || c.warning == "" && r.Warnings() != nil {
			t.Errorf("%s: got the warnings %v, want %q", c.text, r.Warnings(), c.warning)
		}
	}
	r := trial{text: "!moveTo(@3, 3, 0, 0).", xml: row}.run(t)
	want(t, fmt.Sprintf("%s in %.2f s", colorsOf(r), r.Now().Seconds()), "808080 808080 FFFF00 in 0.48 s")
}

func TestAFactForAStrangerIsDropped(t *testing.T) {
	r := trial{text: "type linear a(node). type linear b(node). a(@1). a(Me) -o b(@3).", xml: row}.run(t)
	want(t, factsOf(r)+fmt.Sprint(r.Warnings()), "[module 1 at 0s: it drops b(@3), since that module is not attached]")
}

// No fact here supports itself: distances only grow along a link.
const acyclic = neighbor + `type vacant(node, int). type neighborCount(node, int). type at(node, int, int, int).
	type ray(node, int, int). type near(node, min int). type crowd(node, sum int). type rim(node). type behind(node, node, int).
	!at(Me, X, _, _), !vacant(Me, 4) -o !ray(Me, X, 0).
	!ray(Me, X, D), D < 4, !neighbor(Me, P, _) -o !ray(P, X, D + 1).
	!ray(Me, _, D) -o !near(Me, D).
	!neighborCount(Me, N), !neighbor(Me, P, _) -o !crowd(P, N).
	!crowd(Me, C), C < 4 -o !rim(Me).
	!neighbor(Me, P, _), !rim(P), !near(P, D) -o !behind(Me, P, D).`

func TestChangesLeaveTheFactsOfAFreshRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ids, lastID, script, now := map[string]int{"0,0,0": 1}, 1, "", 0
		for range rapid.IntRange(1, 40).Draw(t, "changes") {
			n := rapid.IntRange(1, 17).Draw(t, "cell")
			cell := fmt.Sprintf("%d,%d,%d", n%3, n/3%3, n/9)
			if now += rapid.SampledFrom([]int{1, 300, 5000, 90_000}).Draw(t, "pause"); ids[cell] != 0 {
				script += fmt.Sprintf("%dus remove %d\n", now, ids[cell])
				delete(ids, cell)
			} else {
				lastID++
				ids[cell], script = lastID, script+fmt.Sprintf("%dus add %s\n", now, cell)
			}
		}
		final := `<world gridSize="4,4,4"><blockList ids="MANUAL">`
		for _, cell := range slices.SortedFunc(maps.Keys(ids), func(a, b string) int { return ids[a] - ids[b] }) {
			final += fmt.Sprintf(`<block position="%s" id="%d"/>`, cell, ids[cell])
		}
		changed := factsOf(trial{text: acyclic, scenario: script, Settings: engine.Settings{Seed: rapid.Uint64().Draw(t, "seed")}}.run(t))
		if fresh := factsOf(trial{text: acyclic, xml: final + "</blockList></world>"}.run(t)); changed != fresh {
			t.Fatalf("after\n%s got %s\nwant %s", script, changed, fresh)
		}
	})
}
