package config_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/csg"
)

// A fault is a document, and how the message about it begins, after the file's name.
type fault struct{ document, want string }

// checkRefused wants each document to be refused as bad input.
func checkRefused(t *testing.T, faults []fault) {
	t.Helper()
	for _, f := range faults {
		_, err := read(f.document, config.Options{})
		if !source.IsBadInput(err) || !strings.HasPrefix(err.Error(), "testdata/f:"+f.want) {
			t.Errorf("%.200s\n got %v\nwant testdata/f:%s", f.document, err, f.want)
		}
	}
}

func TestBadStructure(t *testing.T) {
	checkRefused(t, []fault{
		{"", `1:1: found no <world>`},
		{"\n<wrold/>", `2:1: got <wrold>, want <world>`},
		{inWorld(""), `1:1: <world> has no <blockList>`},
		{inWorld("<blokList/>"), `2:1: got <blokList>, want <blockList>`},
		{inWorld(oneBlock) + "\n<world/>", `4:1: a second <world>, after the one on line 1`},
		{inWorld(oneBlock) + "\n<targetList/>", `4:1: <targetList> must be inside <world>`},
		{`<world/>`, `1:1: <world> needs the attribute gridSize`},
		{`<world gridSiez="1,1,1"/>`, `1:18: <world> has no gridSize; is "gridSiez" a misspelling of it?`},
		{
			`<world myriadFormat="2" gridSize="new"/>`,
			`1:22: the file has format version 2, and this Myriad reads up to 1`,
		},
		{`<world family="C4D"/>`, `1:16: family: unknown family "C4D"`},
		{inList(`<block/>`), `2:1: <block> needs the attribute position`},
		{inList(`<block position="1,1,1">`), `3:1: got </blockList>, want </block> for the element from line 2`},
		{inList(`<block position="1,1,1" color="red" colour="blue"/>`), `2:45: color is given twice, in two spellings`},
		{inList(`<!- <block position="1,1,1"/> ->`), `2:1: a comment must begin with "<!--"`},
	})
}

func TestBadValues(t *testing.T) {
	checkRefused(t, []fault{
		{`<world gridSize="9,0,9"/>`, `1:18: gridSize: got "9,0,9", want sizes of 1 or more`},
		{inList(`<block position="1,two,3"/>`), `2:18: position: got "1,two,3", want three whole numbers`},
		{inList(`<block position="1,2"/>`), `2:18: position: got "1,2", want three whole numbers`},
		{inList(`<block position="1,2,3,4"/>`), `2:18: position: got "1,2,3,4", want three whole numbers`},
		{inList(`<block position="1.9,2,3"/>`), `2:18: position: got "1.9,2,3", want whole numbers`},
		{
			inList(`<block color="gren"/>`),
			`2:15: color: got "gren", want a colour: r,g,b from 0 to 255, #RRGGBB or a name; did you mean "green"?`,
		},
		{inList(`<block color="#12345"/>`), `2:15: color: got "#12345", want six hexadecimal digits`},
		{inList(`<block color="1,2"/>`), `2:15: color: got "1,2", want a colour`},
		{inList(`<block orientation="6"/>`), `2:21: orientation: got 6, want 0 to 3 for BlinkyBlocks`},
		{inList(`<block leader="maybe"/>`), `2:16: leader: got "maybe", want true or false`},
		{inList(`<blocksLine line="x" values="1"/>`), `2:19: line: got "x", want a whole number`},
		{inList(`<blockBox boxSize="2,-1,2"/>`), `2:20: boxSize: got "2,-1,2", want sizes of 1 or more`},
		{
			inList("<csg content=\"union() {\n  cube(1);\n  spere(2);\n}\"/>"),
			`4:3: unknown solid or transform "spere"; did you mean "sphere"?`,
		},
		{inList(`<csg content=" "/>`), `2:15: content: it is empty`},
		{inList(`<mesh file="none.obj"/>`), `2:13: testdata/none.obj: cannot read it`},
		{inList(`<mesh file="cube.obj" scale="0"/>`), `2:30: scale: got "0", want a number above 0`},
		{inTargets(`<target format="gird"/>`), `2:17: format: unknown value "gird"; did you mean "grid"?`},
		{inWorld(`<camera fov="wide"/>` + oneBlock), `2:14: fov: got "wide", want a number`},
		{
			inWorld(`<blockList ids="SHUFFLED"/>`),
			`2:17: ids: unknown value "SHUFFLED"; want one of ORDERED, MANUAL, RANDOM`,
		},
	})
}

func TestBadPlaces(t *testing.T) {
	const obstacle = `<obstacleList><obstacle position="0,0,0"/></obstacleList>`
	checkRefused(t, []fault{
		{
			inList("<block position=\"1,1,1\"/>\n<block position=\"1,1,1\"/>"),
			`3:18: two modules in cell 1,1,1; the other is on line 2`,
		},
		{
			inList("<blocksLine values=\"011\"/>\n<block position=\"2,0,0\"/>"),
			`2:23: two modules in cell 2,0,0; the other is on line 3`,
		},
		{
			inList("<blockBox/>\n<blockBox boxOrigin=\"4,4,4\"/>"),
			`3:1: two modules in cell 4,4,4; the other is on line 2`,
		},
		{
			inList(`<block position="65537,0,0"/>`),
			`2:18: cell 65537,0,0 is outside the grid, where x runs from 0 to 8, y from 0 to 8 and z from 0 to 8`,
		},
		{inList(`<block position="0,0,-1"/>`), `2:18: cell 0,0,-1 is outside the grid`},
		{inList(`<blocksLine values="0000000001"/>`), `2:30: cell 9,0,0 is outside the grid`},
		{inWorld(`<obstacleList><obstacle position="9,0,0"/></obstacleList>`), `2:15: cell 9,0,0 is outside the grid`},
		{inWorld(oneBlock + "\n" + obstacle), `3:15: cell 0,0,0 holds both a module and an obstacle`},
		{inWorld(obstacle + "\n" + oneBlock), `3:29: cell 0,0,0 holds both a module and an obstacle`},
	})
}

func TestBadIDs(t *testing.T) {
	manual := func(content string) string { return inWorld("<blockList ids=\"MANUAL\">\n" + content + "</blockList>") }
	checkRefused(t, []fault{
		{manual(`<block position="0,0,0"/>`), `3:1: <block> needs the attribute id`},
		{manual(`<block id="0" position="0,0,0"/>`), `3:12: id: got "0", want a whole number from 1 to 2^63`},
		{
			manual(`<block id="9223372036854775809" position="0,0,0"/>`),
			`3:12: id: got "9223372036854775809", want a whole number from 1 to 2^63`,
		},
		{
			manual("<block id=\"4\" position=\"0,0,0\"/>\n<block id=\"4\" position=\"1,0,0\"/>"),
			`4:12: two modules have id 4; the other is on line 3`,
		},
		{manual(`<blockBox/>`), `3:1: <blockBox> cannot give ids`},
		{
			inWorld(`<blockList ids="RANDOM" step="9223372036854775807"><blockBox/></blockList>`),
			`2:31: a step of 9223372036854775807 takes the ids of 729 modules past 2^63`,
		},
	})
}

// Each of these would take minutes, or gigabytes, if it were not refused before the work.
func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads documents of many megabytes")
	}
	huge := func(content string) string {
		return "<world gridSize=\"1000000,1000000,1000000\"><blockList>\n" + content + "</blockList></world>"
	}
	var attributes strings.Builder
	for i := range xmlscan.MaxAttributes + 1 {
		fmt.Fprintf(&attributes, "\na%d=''", i)
	}
	checkRefused(t, []fault{
		{
			`<world gridSize="9,1000001,9"/>`,
			`1:18: gridSize: got "9,1000001,9", which is past the limit of 1000000 cells along an axis`,
		},
		{huge(`<blockBox/>`), `2:1: the box brings the modules to 1000000000000000000, above the limit of 100000000`},
		{
			huge("<blockBox boxSize=\"400,400,400\"/>\n<blockBox boxSize=\"400,400,400\"/>"),
			`3:1: the box brings the modules to 128000000`,
		},
		{
			huge(`<csg content="cube(499);"/>`),
			`2:1: the solid spans 500 × 500 × 500 cells, which passes the limit of 100000000`,
		},
		{
			huge("<csg content=\"cube(399);\"/>\n<csg content=\"cube(399);\"/>"),
			`3:1: the solid spans 400 × 400 × 400 cells, which passes the limit`,
		},
		{
			huge(`<csg content="for (i=[1:100]) sphere(200);"/>`),
			`2:1: filling the solid takes 6.46e+09 tests of cells, above the limit of 2e+09`,
		},
		{
			huge(`<csg content="` + strings.Repeat("scale(1e12) ", 30) + `cube(1);"/>`),
			`2:1: the solid's sizes overflow`,
		},
		{
			huge(`<csg content="` + strings.Repeat("{}", csg.MaxSteps+1) + `"/>`),
			`2:4000015: the text has more statements and numbers than the limit`,
		},
		{huge(`<mesh file="cube.obj" scale="1000"/>`), `2:1: the solid spans 2001 × 2001 × 2001 cells`},
		{strings.Repeat("<a>", xmlscan.MaxDepth+1), `1:601: elements nest deeper than the limit of 200`},
		{"<a" + attributes.String() + "/>", `202:1: an element has at most 200 attributes`},
		{
			`<a b="` + strings.Repeat("x", xmlscan.MaxText+1) + `"/>`,
			`1:1: this text is longer than the limit of 16 MiB`,
		},
		{
			strings.Repeat("<a/>\n", config.MaxElements+1),
			`2000001:1: more elements and attributes than the limit of 2000000`,
		},
	})
}

func TestAFileCutOffAnywhereIsRefused(t *testing.T) {
	whole, err := os.ReadFile("testdata/format1.xml")
	if err != nil {
		t.Fatal(err)
	}
	document := strings.TrimSpace(string(whole))
	for length := strings.Index(document, "<vs>") + 1; length < len(document); length++ {
		if _, err := read(document[:length], config.Options{}); err == nil || !strings.HasSuffix(err.Error(), "cut off?") {
			t.Errorf("cut after %q: got %v", document[length-10:length], err)
		}
	}
	checkRefused(t, []fault{{
		"<world gridSize=\"9,9,9\">\n<blockList>\n",
		`3:1: the file ends before </blockList> closes the element from line 2`,
	}})
}

func TestWarnings(t *testing.T) {
	const block = `<block position="0,0,0"/>`
	checkWarned(t, []fault{
		{inList(""), `1:25: the list places no module`},
		{
			inList(`<block colr="red" position="0,0,0"/><block colr="red" position="1,0,0"/>`),
			`2:14: "colr" is left for the program to read; did you mean "color"?`,
		},
		{inList(`<blok/>` + block), `2:1: "blok" is left for the program to read; did you mean "block"?`},
		{inList(`block position="1,0,0"/>` + block), `2:1: "block position=\"1,0,0\"/>" is read as stray text`},
		{
			inList(`<block position="1,0,0">` + block + `</block>`),
			`2:25: <block> is not loaded here; it belongs directly inside <blockList>`,
		},
		{inWorld(block + oneBlock), `2:1: <block> is not loaded here`},
		{inTargets(`<cell position="1,1,1"/>`), `2:1: <cell> is not loaded here; it belongs directly inside <target>`},
		{inWorld(oneBlock + "\n" + oneBlock), `3:1: only the first <blockList> is loaded`},
		{inList(`<block id="4" position="0,0,0"/>`), `2:12: id has no effect unless`},
		{inList(`<blocksLine values="1x1x"/>`), `2:22: 'x' in values counts as an empty cell`},
		{
			inList(`<blockBox boxOrigin="-1,7,8" boxSize="3,3,3"/>`),
			`2:1: the box reaches outside the grid; 4 of its cells are inside`,
		},
		{inList(`<blockBox boxOrigin="0,0,20"/>` + block), `2:1: the box reaches outside the grid; 0 of its cells`},
		{
			// The skewed grid meets this column only in some of its upper planes.
			`<world gridSize="2,2,9" family="DAT"><blockList><blockBox boxOrigin="-3,-3,0" boxSize="1,1,9"/>
			</blockList></world>`,
			`1:49: the box reaches outside the grid; 3 of its cells`,
		},
		{inList(`<csg content="sphere(0.2);"/>` + block), `2:1: the solid holds no free cell of the grid`},
		{inList(`<csg content="color([128,0,0]) cube(1);"/>`), `2:21: a solid's colours go from 0 to 1`},
		{inTargets(`<target format="surface"><method/></target>`), `2:1: a target of format "surface" is not loaded`},
		{inTargets(`<target><cell position="9,0,0"/></target>`), `2:9: cell 9,0,0 is outside the grid`},
	})
}

// checkWarned wants each document to load, with exactly the one warning.
func checkWarned(t *testing.T, faults []fault) {
	t.Helper()
	for _, f := range faults {
		c, err := read(f.document, config.Options{})
		if err != nil {
			t.Errorf("%s\n%v", f.document, err)
		} else if len(c.Warnings) != 1 || !strings.HasPrefix(c.Warnings[0].Error(), "testdata/f:"+f.want) {
			t.Errorf("%s\n got %v\nwant testdata/f:%s", f.document, c.Warnings, f.want)
		}
	}
}
