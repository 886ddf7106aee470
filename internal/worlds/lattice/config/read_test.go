package config_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/config/configtest"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

func TestDialectsOfOneWorld(t *testing.T) {
	const list = `<blockList><block position="1,2,0"/></blockList>`
	const world = `<world gridSize="4,5,1">` + list + `</world>`
	for _, document := range []string{
		world,
		`<?xml version="1.0"?><vs><visuals/>` + world + `</vs>`,
		`<!-- first --><?xml version="1.0"?><parameters/>` + world + `<visuals/> stray`,
		`<!DOCTYPE world SYSTEM "world.dtd">` + world,
		`<world gridSize="4,5">` + list + `</world>`,
		`<world gridsize=" 4, 5, 1 ">` + list + `</world>`,
		`<world gridSize=4,5,1 far=58>` + list + `</world>`,
		`<world gridSize="4,5,1" gridSize="4,5,1" GRIDSIZE="4,5,1">` + list + `</world>`,
		`<World GridSize='4 5 1'><BlocksList><Block Position="(1;2;0)"/>;</blockslist></world>`,
		`<world gridSize="4,5"><blockList><block position="1,2"></block></blockList></world>`,
		`<world gridSize="4.0,5,1"><blockList blockSize="1,1,1"><block position="+1,02,0,"/></blockList></world>`,
	} {
		c := load(t, document)
		check(t, document, fmt.Sprint(c.Grid.Size, c.Modules.At), "4,5,1 [1,2,0]")
	}
}

func TestEncodingsAndLineEnds(t *testing.T) {
	document, err := os.ReadFile("testdata/everything.xml")
	if err != nil {
		t.Fatal(err)
	}
	want := configtest.Describe(load(t, string(document)))
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, lineEnd := range []string{"\r\n", "\r"} {
			saved, err := e.NewEncoder().String(strings.ReplaceAll(string(document), "\n", lineEnd))
			if err != nil {
				t.Fatal(err)
			}
			configtest.CheckLines(t, configtest.Describe(load(t, saved)), want)
		}
	}
}

func TestWhoChoosesTheFamily(t *testing.T) {
	for _, c := range []struct {
		attribute string
		options   config.Options
		want      string // the family, whether it is assumed, and the number of warnings
	}{
		{"", config.Options{}, "BB true 0"},
		{"", config.Options{Fallback: family.HEX}, "HEX false 0"},
		{`family="datoms"`, config.Options{Fallback: family.HEX}, "DAT false 0"},
		{`family="DAT"`, config.Options{Family: family.DAT}, "DAT false 0"},
		{`family="DAT"`, config.Options{Family: family.RB}, "RB false 1"},
	} {
		got, err := read(`<world gridSize="1,1,1" `+c.attribute+`>`+oneBlock+`</world>`, c.options)
		if err != nil {
			t.Fatal(err)
		}
		check(t, c.attribute, fmt.Sprint(got.Family.Tag, " ", got.FamilyAssumed, len(got.Warnings)), c.want)
	}
}

func TestView(t *testing.T) {
	const newLayout = `<vs>
		<visuals>
			<window size="800x600" backgroundColor="blue" gradientColor="0,0,0"/>
			<render shadows="show" grid="no"/>
		</visuals>
		<world gridSize="1,1,1">` + oneBlock + `
			<camera target="1,2.5,3" thetaPhiDist="10,20,300" fov="35" near="1" far="900"/>
		</world></vs>`
	const oldLayout = `
		<visuals backgroundColor="#00f" backgroundGradientColor="black" enableShadows="true" showGrid="false"/>
		<world gridSize="1,1,1" windowsize="800,600">` + oneBlock + `
			<camera target="1;2,5;3" directionSpherical="10,20,300" angle="35" near="1" far="900"/>
		</world>`
	viewOf := func(document string) []string { return configtest.Describe(load(t, document))[1:3] }

	configtest.CheckLines(t, viewOf(inWorld(oneBlock)), []string{
		"window [0 0], background none to none, shadows none, grid none",
		"camera none, spotlight none",
	})
	for _, document := range []string{newLayout, oldLayout} {
		configtest.CheckLines(t, viewOf(document), []string{
			"window [800 600], background #0000FF to #000000, shadows true, grid false",
			"camera {[1 2.5 3] 10 20 300 35 1 900}, spotlight none",
		})
	}
}

func TestMotionDelay(t *testing.T) {
	for document, want := range map[string]float64{
		inWorld(oneBlock): 1,
		inWorld(oneBlock + `<customization><motionDelay multiplier="2"/></customization>`):     2,
		inWorld(oneBlock + `<customisation><rotationDelay multiplier="0.5"/></customisation>`): 0.5,
		inWorld(oneBlock) + `<customization><rotationDelay multiplier="3"/></customization>`:   3,
	} {
		check(t, document, load(t, document).MotionDelay, want)
	}
}

func TestTimeLimit(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"20mn": 20 * time.Minute,
		"3s":   3 * time.Second,
		"40":   40 * time.Millisecond,
	} {
		check(t, text, load(t, `<world gridSize="1,1,1" maxSimulationTime="`+text+`">`+oneBlock+`</world>`).TimeLimit, want)
	}
}

func TestWhatIsLeftForPrograms(t *testing.T) {
	c := load(t, `<parameters><rounds n="3"> three </rounds></parameters>`+inWorld(`
		<targetGrid><block position="not a cell"/></targetGrid>
		<blockList>
			<block position="0,0,0"/>
			<block position="1,0,0" color="red" Mobile="yes"><sensor range="2"/></block>
			<blocksLine line="1" values="11" kind="wall"/>
			<block position="2,0,0"/>
		</blockList>`))
	m := &c.Modules
	check(t, "an element beside the world", c.Root.Find("ROUNDS").Text, "three")
	check(t, "a block of the program's", c.Root.Find("targetGrid").Find("block").Attr("position").Value, "not a cell")
	check(t, "plain blocks have no element", m.Element(0) == nil && m.Element(2) == nil, true)
	check(t, "an attribute", m.Element(1).Attr("mobile").Value, "yes")
	check(t, "a child", m.Element(1).Find("sensor").Attr("range").Pos.String(), "testdata/f:6:68")
	check(t, "a line's attribute", m.Element(3).Attr("kind").Value+" "+m.Element(4).Attr("kind").Value, "wall wall")

	_, err := config.Get(m.Element(1), "mobile", config.ParseID, 0)
	check(t, "a bad value", fmt.Sprint(err), `testdata/f:6:48: Mobile: got "yes", want a whole number from 1 to 2^63`)
}
