package config_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
)

func TestWhereModulesGo(t *testing.T) {
	const dot = `content="translate([2,3,4]) sphere(0.1);"`
	for _, c := range []struct{ content, want string }{
		{`<blocksLine values="0101"/>`, "1,0,0 3,0,0"},
		{`<blocksLine line="2" plane="3" values="1000000000000"/><blockLine values="01"/>`, "0,2,3 1,0,3"},
		{`<blockBox boxOrigin="1,2,3" boxSize="2,2,1"/>`, "1,2,3 2,2,3 1,3,3 2,3,3"},
		{`<blocksBox boxOrigin="7,8,7"/>`, "7,8,7 8,8,7 7,8,8 8,8,8"},
		{`<blockBox boxSize="1,2"/>`, "0,0,0 0,1,0"},

		{`<csg ` + dot + ` boundingBox="false" offset="false"/>`, "2,3,4"},
		{`<csg ` + dot + ` boundingBox="false"/>`, "3,4,5"},
		{`<csg ` + dot + ` boundingBox="false" translate="1,0,-2"/>`, "4,4,3"},
		{`<csg content="translate([-5,20,3]) cube([1,0,0]);"/>`, "1,1,1 2,1,1"},
		{`<csg content="translate([-5,20,3]) cube([1,0,0]);" offset="false"/>`, "0,0,0 1,0,0"},
		{`<csg content="translate([7,0,0]) cube([5,0,0]);" boundingBox="no"/>`, "8,1,1"},
		{`<csg content="cube([1,0,0]);"/><csg content="cube([2,0,0]);"/>`, "1,1,1 2,1,1 3,1,1"},
		{`<csg content="cube([2,0,0]);"/><block position="2,1,1"/>`, "2,1,1 1,1,1 3,1,1"},
		{`<mesh file="cube.obj"/>`, "0,0,0 1,0,0 0,1,0 1,1,0 0,0,1 1,0,1 0,1,1 1,1,1"},
		{`<mesh file="..\testdata\cube.obj" scale="0.5" origin="3,4,5"/>`, "3,4,5"},

		// Ids follow the kind of element before the order of the document.
		{`<mesh file="cube.obj" scale="0.5"/><csg content="cube(0);"/><blockBox boxOrigin="8,8,8"/>
		<blocksLine values="001"/><block position="5,5,5"/>`, "5,5,5 2,0,0 8,8,8 1,1,1 0,0,0"},
	} {
		check(t, c.content, joined(load(t, inList(c.content)).Modules.At), c.want)
	}
}

func TestPlacingOnOtherLattices(t *testing.T) {
	for _, c := range []struct{ document, want string }{
		{
			`<world gridSize="4,4" family="SB"><blockList><csg content="cube([1,0,0]);"/></blockList></world>`,
			"1,1,0 2,1,0",
		},
		{`<world gridSize="2,2,3" family="DAT"><blockList><block position="-1,-1,2"/></blockList></world>`, "-1,-1,2"},
		{
			`<world gridSize="2,2,9" family="DAT"><blockList><blockBox/></blockList></world>`,
			"0,0,0 1,0,0 0,1,0 1,1,0 0,0,1 1,0,1 0,1,1 1,1,1 0,0,2 0,0,3",
		},
		{`<world gridSize="4,4,4" family="C3D">
			<blockList><csg offset="0" content="cube(1.1);"/></blockList></world>`, "0,0,0 0,0,1"},
	} {
		check(t, c.document, joined(load(t, c.document).Modules.At), c.want)
	}
}

func TestColours(t *testing.T) {
	for text, want := range map[string]string{
		"255,128,0": "#FF8000", " 255, 128, 0 ": "#FF8000", "300,127.5,-4": "#FF7F00", "1,2,3,255": "#010203",
		"#ff8000": "#FF8000", "#F80": "#FF8800", "0xFF8000": "#FF8000", "0xff": "#0000FF",
		"ORANGE": "#FFA500", "light gray": "#C0C0C0", "darkgreen": "#009900", "black": "#000000",
	} {
		check(t, text, joined(load(t, inList(`<block position="0,0,0" color="`+text+`"/>`)).Modules.Color), want)
	}
}

func TestEachElementOverridesTheListsStyle(t *testing.T) {
	check(t, "the default", joined(load(t, inWorld(oneBlock)).Modules.Color), "#404040")
	m := load(t, inWorld(`<blockList color="red" orientation="1">
		<block position="5,0,0" colour="blue" orientation="2"/> <block position="6,0,0"/>
		<blocksLine line="7" values="1" color="green"/> <blockBox boxOrigin="8,8,8" orientation="3"/>
		<csg content="color([1,1,1]) cube(0); cube([1,0,0]);"/>
		<mesh file="cube.obj" scale="0.5" color="cyan"/>
	</blockList>`)).Modules
	check(t, "colours", joined(m.Color), "#0000FF #FF0000 #00FF00 #FF0000 #FFFFFF #FF0000 #00FFFF")
	check(t, "orientations", joined(m.Orientation), "2 1 1 3 1 1 1")
}

func loadWithSeed(t *testing.T, listAttributes string, seed uint64) *config.Modules {
	t.Helper()
	const fiftyModules = `<block position="8,8,8"/><blockBox boxSize="7,7,1"/>`
	document := inWorld(`<blockList ` + listAttributes + `>` + fiftyModules + `</blockList>`)
	load(t, document)
	c, err := read(document, config.Options{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return &c.Modules
}

func TestRandomOrientationsFollowTheSeed(t *testing.T) {
	drawn := func(seed uint64) string { return joined(loadWithSeed(t, `orientation="255"`, seed).Orientation) }
	first := drawn(1)
	check(t, "one seed, one draw; two seeds, two", first == drawn(1) && first != drawn(2), true)
	codes := slices.Sorted(slices.Values(loadWithSeed(t, `orientation="255"`, 1).Orientation))
	check(t, "the codes drawn", joined(slices.Compact(codes)), "0 1 2 3")
}

func TestRandomIDs(t *testing.T) {
	ids := loadWithSeed(t, `ids="RANDOM" idStep="3" idseed="7"`, 1).IDs
	check(t, "shuffled", slices.IsSorted(ids) || len(ids) != 50, false)
	for i, id := range slices.Sorted(slices.Values(ids)) {
		check(t, "an id", id, uint64(1+3*i))
	}
	for _, c := range []struct {
		attributes string
		seed       uint64
		same       bool
	}{
		{`ids="random" step="3" seed="7"`, 2, true},
		{`ids="RANDOM" step="3"`, 7, true},
		{`ids="RANDOM" step="3"`, 8, false},
		{`ids="RANDOM" step="3" seed="-7"`, 7, false},
	} {
		check(t, fmt.Sprint(c), slices.Equal(loadWithSeed(t, c.attributes, c.seed).IDs, ids), c.same)
	}
	check(t, "the highest id without a step", slices.Max(loadWithSeed(t, `ids="RANDOM"`, 1).IDs), 50)
}

func TestIDsAndLeaders(t *testing.T) {
	for _, c := range []struct{ content, want string }{
		{`<blockList ids="ORDERED"><blocksLine values="111"/></blockList>`, "1* 2 3"},
		{
			`<blockList><block position="0,1,0" leader="false"/><block position="1,1,0" master="true"/></blockList>`,
			"1 2*",
		},
		{`<blockList><blocksLine values="11" leader="yes"/><block position="0,1,0"/></blockList>`, "1 2* 3*"},
		{
			`<blockList ids="MANUAL"><block position="0,0,0" id="2"/><block position="1,0,0" id="1"/></blockList>`,
			"2 1*",
		},
		{`<blockList ids="manual"><block position="0,0,0" id="9223372036854775808"/>
		<block position="1,0,0" id=" 3e9"/></blockList>`, "9223372036854775808 3000000000*"},
	} {
		m := load(t, inWorld(c.content)).Modules
		var got []string
		for i := range m.Len() {
			got = append(got, fmt.Sprint(m.ID(i), map[bool]string{true: "*"}[m.IsLeader(i)]))
		}
		check(t, c.content, joined(got), c.want)
	}
}

func TestAFlatCatomsOrientationCountsOnlyInOurOwnExports(t *testing.T) {
	for attrs, want := range map[string]int{"": 0, `myriadFormat="1"`: 4} {
		c := load(t, `<world gridSize="2,1,2" family="C2D" `+attrs+`>
			<blockList><block position="0,0,0" orientation="4"/></blockList></world>`)
		check(t, attrs, int(c.Modules.Orientation[0]), want)
	}
}

func TestTheGenerationOf2021RoundsASolidsColor(t *testing.T) {
	for dialect, want := range map[config.Dialect]string{config.Myriad: "#CCCC19", config.VisibleSim2021: "#CCCC1A"} {
		c, err := read(inList(`<csg content="color([0.8,0.8,0.1]) cube(2);"/>`), config.Options{Dialect: dialect})
		if err != nil {
			t.Fatal(err)
		}
		check(t, "the colour", c.Modules.Color[0].String(), want)
	}
}
