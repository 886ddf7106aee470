package meld_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
)

const examplesFolder = "../../../../examples/lattice/meld"

func readFile(t testing.TB, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestSamples(t *testing.T) {
	corpus := corpustest.Path(t, "meld")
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
		s := testRun{text: readFile(t, corpus, c.program+".meld"), scenario: c.scenario}
		s.xml = strings.Replace(readFile(t, corpus, c.world+".xml"), "<world", `<world family="`+c.family+`"`, 1)
		for n := range 40 {
			s.Seed = uint64(1 + n/2)
			s.Threads = 1 + n%2
			r := s.run(t)
			checkEqual(t, colorsOf(r), c.colors)
			if c.program == "walk" {
				checkEqual(t, fmt.Sprint(r.Ensemble().Modules.At[4], " after ", r.Ensemble().Motions()), "3,0,1 after 3")
			}
		}
	}
}

func TestCensusCountsEveryFamilyAtAnyThreadCount(t *testing.T) {
	for _, tag := range family.Tags() {
		side := 16
		if tag == "MR" {
			// Every radio robot is a neighbour of every other, so a large cube would be slow.
			side = 2
		}
		s := testRun{text: readFile(t, examplesFolder, "census.meld"), xml: latticetest.Cube(tag, side)}
		if f, _ := family.Lookup(tag); !f.Lattice.Spans()[1] || !f.Lattice.Spans()[2] {
			s.xml = worldOf(tag, "1,0,0", "2,0,0", "3,0,0")
		}
		s.Threads = 1
		serial := s.run(t)
		s.Threads = 2
		parallel := s.run(t)
		checkEqual(t, factsOf(serial, "total"), fmt.Sprintf("!total(@1, %d)", serial.Ensemble().Len()))
		checkEqual(t, fmt.Sprint(tag, parallel.Digest()), fmt.Sprint(tag, serial.Digest()))
	}
}

func TestSenses(t *testing.T) {
	const text = neighborDeclaration + `type vacant(node, int). type neighborcount(node, int).
		type at(node, int, int, int). type linear tap(node). tap(@2).`
	r := testRun{text: text, xml: worldOf("BB", "1,1,0", "1,1,1", "2,1,0"), scenario: "5ms tap 3\n6ms remove 2"}.run(t)
	checkEqual(t, factsOf(r, "neighbor", "neighborcount", "at", "tap"),
		"!neighbor(@1, @3, 2) !neighborcount(@1, 1) !at(@1, 1, 1, 0) "+
			"!neighbor(@3, @1, 4) !neighborcount(@3, 1) !at(@3, 2, 1, 0) tap(@3)")
	vacanciesOfFirst, _, _ := strings.Cut(factsOf(r, "vacant"), " !vacant(@3")
	checkEqual(t, vacanciesOfFirst, "!vacant(@1, 0) !vacant(@1, 1) !vacant(@1, 3) !vacant(@1, 4) !vacant(@1, 5)")
}

func TestFacesOfOtherFamilies(t *testing.T) {
	const text = neighborDeclaration + "type face(node, int). !neighbor(Me, _, F) -o !face(Me, F)."
	for _, c := range []struct{ family, first, second, want string }{
		{"SB", "1,1,0", "1,2,0", "!face(@1, 0) !face(@2, 2)"},
		{"C2D", "1,0,0", "1,0,1", "!face(@1, 1) !face(@2, 4)"},
		{"C3D", "1,1,0", "2,1,0", "!face(@1, 0) !face(@2, 6)"},
	} {
		r := testRun{text: text, xml: worldOf(c.family, c.first, c.second)}.run(t)
		checkEqual(t, c.family+factsOf(r, "face"), c.family+c.want)
	}
	r := testRun{text: "type route edge(node, node). type a(node). !a(Me).", xml: worldOf("MR", "0,0,0", "9,9,0")}.run(t)
	checkEqual(t, factsOf(r, "edge"), "!edge(@1, @2) !edge(@2, @1)")
}

func TestIDsAreNotHeldTo16Bits(t *testing.T) {
	const xml = `<world gridSize="4,4,4"><blockList ids="MANUAL">
		<block position="0,0,0" id="70000"/><block position="1,0,0" id="5000000000"/></blockList></world>`
	const text = neighborDeclaration + "type met(node, node). !neighbor(Me, P, _) -o !met(P, Me)."
	r := testRun{text: text, xml: xml}.run(t)
	checkEqual(t, factsOf(r, "met"), "!met(@70000, @5000000000) !met(@5000000000, @70000)")
}

func TestColors(t *testing.T) {
	for action, color := range map[string]string{
		"!setColor2(Me, -1).":          "00FF00",
		"!setColor2(Me, 257).":         "FFA500",
		"setColor(Me, 1, 2, 300).":     "0102FF",
		"!setColor(Me, 9, 8, 7, 255).": "090807",
	} {
		checkEqual(t, colorsOf(testRun{text: action}.run(t)), color)
	}
}

func TestMoves(t *testing.T) {
	const prelude = "type at(node, int, int, int). "
	for _, c := range []struct{ xml, text, cell, warning string }{
		{rowOfThree, "!moveTo(@3, 5, 4, 0).", "5, 4, 0", ""},
		{rowOfThree, "!moveTo(@3, 0, 0, 0).", "2, 0, 0", "its move to 0,0,0 is refused, since the cell is taken"},
		{rowOfThree, "!moveTo(@3, 99, 0, 0).", "2, 0, 0", "outside the grid"},
		{rowOfThree, "!rotate2D(@3, @2).", "2, 0, 0", "it has no such move"},
		{worldOf("C2D", "1,0,2", "2,0,2", "3,0,2"), "!rotate2D(@3, @2).", "2, 0, 1", ""},
		{worldOf("C2D", "1,0,2", "2,0,2", "3,0,2"), "!rotate2D(@3, @2, -1).", "2, 0, 3", ""},
		{worldOf("C3D", "1,2,0", "2,2,0", "3,2,0"), "!rotate3D(@3, @2, 2, 2, 1).", "2, 2, 1", ""},
	} {
		r := testRun{text: prelude + c.text, xml: c.xml}.run(t)
		_, cellOfThird, _ := strings.Cut(factsOf(r), "!at(@3, ")
		checkEqual(t, cellOfThird, c.cell+")")
		if !strings.Contains(fmt.Sprint(r.Warnings()), c.warning) || c.warning == "" && r.Warnings() != nil {
			t.Errorf("%s: got the warnings %v, want %q", c.text, r.Warnings(), c.warning)
		}
	}
	r := testRun{text: "!moveTo(@3, 3, 0, 0).", xml: rowOfThree}.run(t)
	checkEqual(t, fmt.Sprintf("%s in %.2f s", colorsOf(r), r.Now().Seconds()), "808080 808080 FFFF00 in 0.48 s")
}

func TestAFactForAModuleThatIsNotAttachedIsDropped(t *testing.T) {
	r := testRun{text: "type linear a(node). type linear b(node). a(@1). a(Me) -o b(@3).", xml: rowOfThree}.run(t)
	checkEqual(t, factsOf(r), "")
	checkEqual(t, fmt.Sprint(r.Warnings()), "[module 1 at 0s: it drops b(@3), since that module is not attached]")
}
