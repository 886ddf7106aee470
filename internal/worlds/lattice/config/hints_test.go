package config_test

import (
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/config/configtest"
)

func TestCellsInsideAnUnknownElementGetAWarning(t *testing.T) {
	const block = `<block position="0,0,0"/>`
	checkWarned(t, []fault{
		{
			inList(`<group>` + block + block + `</group>` + block),
			`2:8: <block> is not loaded inside <group>; it belongs directly inside <blockList>`,
		},
		{inList(`<a><b><BlockBox/></b></a>` + block), `2:7: <BlockBox> is not loaded inside <a>`},
		{inList(`<group><blockLine values="1"/></group>` + block), `2:8: <blockLine> is not loaded inside <group>`},
		{
			inTargets(`<target><layer><csg/></layer></target>`),
			`2:16: <csg> is not loaded inside <layer>; it belongs directly inside <blockList> or <target>`,
		},
		{inTargets(`<stage><target/></stage>`), `2:8: <target> is not loaded inside <stage>`},
		{
			inWorld(`<obstacleList><wall><obstacle/></wall></obstacleList>` + oneBlock),
			`2:21: <obstacle> is not loaded inside <wall>`,
		},
		{inWorld(`<goals><targetList/></goals>` + oneBlock), `2:8: <targetList> is not loaded inside <goals>`},
		{inWorld(`<Block position="1,1,1"/>` + oneBlock), `2:1: <Block> is not loaded here`},
	})
}

func TestAWrappedWorldOrBlockListIsNamed(t *testing.T) {
	checkRefused(t, []fault{
		{`<config>` + inWorld(oneBlock) + `</config>`, `1:9: <world> is not loaded inside <config>`},
		{inWorld(`<scene>` + oneBlock + `</scene>`), `2:8: <blockList> is not loaded inside <scene>`},
		{inWorld(`<MMBlockList/>`), `1:1: <world> has no <blockList>`},
	})
}

func TestAProgramsOwnNamesGetNoHint(t *testing.T) {
	for _, document := range []string{
		inWorld(oneBlock + `<MMBlockList><block position="1,1,1"/><MMBlock/></MMBlockList>`),
		inWorld(oneBlock + `<myTargetList/><blockList2/><camera_2/>`),
		inList(`<MMBlock/><block position="0,0,0" color2="red" MMPosition="1,1,1" positionZ="4"/>`),
	} {
		// Loading fails the test if there is a warning.
		load(t, document)
	}
	checkWarned(t, []fault{
		{inList(`<block colors="red" position="0,0,0"/>`), `2:16: "colors" is left for the program`},
	})
}

func TestASavedWorldHasTheRadioRangeOfItsRun(t *testing.T) {
	for _, attribute := range []string{"", `radioRange="3"`} {
		for _, radioRange := range []float64{1, 1.5, 2e6} {
			document := `<world gridSize="2,2,2" family="MR" ` + attribute + `>` + oneBlock + `</world>`
			c, err := read(document, config.Options{RadioRange: radioRange})
			if err != nil {
				t.Fatal(err)
			}
			check(t, document, load(t, configtest.Export(t, c)).RadioRange, radioRange)
		}
	}
}
