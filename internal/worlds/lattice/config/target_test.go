package config_test

import (
	"fmt"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

func TestTargets(t *testing.T) {
	for _, c := range []struct{ content, want string }{
		{
			`<!-- first --><target format="grid"><cell position="1,2,3" color="red"/><cell position="0,0,0"/></target>`,
			"1,2,3 #FF0000 0,0,0 #000000 (2)",
		},
		{`<target><cell position="1,2,3" color="red"/><cell position="1,2,3"/></target>`, "1,2,3 #FF0000 (1)"},
		{`<target format="grid"><targetLine plane="2" values="01" color="blue"/>
			<targetLine line="1" values="1"/></target>`, "1,0,2 #0000FF 0,1,2 #000000 (2)"},
		{
			`<target format="relativeGrid"><cell position="-1,0,0"/><cell position="1,0,0"/></target>`,
			"relative -1,0,0 #000000 1,0,0 #000000 (1)",
		},

		{
			`<target format="csg"><csg content="translate([4,4,4]) color([0,1,0]) cube(0);"/></target>`,
			"0,0,0 #00FF00 (1)",
		},
		{
			`<target format="csg"><csg content="cube(0);" offset="true" translate="2,0,1"/></target>`,
			"3,1,2 #000000 (1)",
		},
		{`<target><csg content="translate([4,5,6]) cube(0);" boundingBox="false"/></target>`, "4,5,6 #000000 (1)"},
		{`<target><csg content="cube([1,0,0]);" color="red"/><csg content="cube([2,0,0]);"/>
			<cell position="0,0,0" color="blue"/></target>`, "0,0,0 #0000FF 1,0,0 #FF0000 2,0,0 #000000 (3)"},

		{
			`<target><cell position="1,1,1"/></target><target/><target><cell position="2,2,2"/></target>`,
			"1,1,1 #000000 (1) (0) 2,2,2 #000000 (1)",
		},
	} {
		var got []any
		for _, target := range load(t, inTargets(c.content)).Targets {
			if target.IsRelative {
				got = append(got, "relative")
			}
			for cell, color := range target.Cells() {
				got = append(got, cell, color)
				if at, inside := target.At(cell); !inside || at != color {
					t.Errorf("%s: Cells and At disagree at %v", c.content, cell)
				}
			}
			if _, inside := target.At(grid.Cell{X: 8, Y: 8, Z: 8}); inside {
				t.Errorf("%s: holds the far corner", c.content)
			}
			got = append(got, fmt.Sprintf("(%d)", target.Count()))
		}
		check(t, c.content, joined(got), c.want)
	}
}

func TestObstacles(t *testing.T) {
	c := load(t, inWorld(`<obstacleList/>
		<obstacleList color="red">
			<obstacle position="1,0,0"/><obstacle position="2,0,0" color="blue" soft="yes"/>
		</obstacleList>`+
		oneBlock+`<obstacleList><obstacle position="3,0,0"/><obstacle position="1,0,0"/></obstacleList>`))
	check(t, "obstacles", fmt.Sprint(c.Obstacles.At, c.Obstacles.Color), "[1,0,0 2,0,0 3,0,0] [#FF0000 #0000FF #404040]")
	check(t, "an attribute", c.Obstacles.Element(1).Attr("soft").Value, "yes")
}
