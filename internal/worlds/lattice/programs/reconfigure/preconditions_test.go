package reconfigure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad/myriad/lattice"
)

// drawn makes a file from rows, the top one first: o is a module, + a target cell, # both,
// and X an obstacle. A bar begins the next lane.
func drawn(family string, rows ...string) string {
	var blocks, targets, obstacles strings.Builder
	var size cell
	for i, row := range rows {
		for y, part := range strings.Split(row, "|") {
			size = cell{X: len(part), Y: y + 1, Z: len(rows)}
			for x, mark := range part {
				at := cell{X: x, Y: y, Z: len(rows) - 1 - i}
				if mark == 'o' || mark == '#' {
					fmt.Fprintf(&blocks, `<block position="%v"/>`, at)
				}
				if mark == '+' || mark == '#' {
					fmt.Fprintf(&targets, `<cell position="%v"/>`, at)
				}
				if mark == 'X' {
					fmt.Fprintf(&obstacles, `<obstacle position="%v"/>`, at)
				}
			}
		}
	}
	return fmt.Sprintf(`<world family="%s" gridSize="%v"><blockList>%s</blockList><obstacleList>%s</obstacleList>`+
		`<targetList><target format="grid">%s</target></targetList></world>`, family, size, &blocks, &obstacles, &targets)
}

func TestAFileThatBreaksAPreconditionIsRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct{ want, xml string }{
		{"not SB", drawn("SB", "o#+")},
		{"no <target>", `<world family="RB" gridSize="2,2,2"><blockList><block position="0,0,0"/></blockList></world>`},
		{"3 modules for 2 cells", drawn("RB", "....", "oo#+")},
		{"must stand on the floor", drawn("RB", "...", "o#+", "...")},
		{"begins at both 2,0,0 and 5,0,0", drawn("RB", "......", "oo#+.+")},
		{"begins at both 1,0,0 and 2,1,0", drawn("RB", "....|....", "o#+.|.o#+")},
		{"begins at 2,0,0, so a module must start there", drawn("C2D", "....", "oo++")},
		{"starts in target cell 3,0,0", drawn("RB", "....", "o#+#")},
		{"floor ends at 2,0,0", drawn("C2D", "...", "#+o")},
		{"module at 1,0,2 ends a run", drawn("RB", "..........", "oo........", "o.........", "ooo#++++++")},
		{"cell 7,0,2 begins a run", drawn("RB", ".........", ".......++", "........+", ".ooooo#++")},
		{"row from 9,0,1 must stand", drawn("C2D", "..........", ".........+", "oo#+......")},
		{"0,0,1, which is outside the grid", drawn("RB", "o#+")},
		{"2,0,1, which holds an obstacle", drawn("RB", "..X", "o#+")},
		{"cell 3,0,1 is in the way", drawn("RB", "....", "...+", "oo#+")},
		{"row of the target has a gap", drawn("C2D", "...........", ".......+..+", "oooooo#++++")},
		{"row of the start has a gap", drawn("C2D", "...........", "o..o.......", "oooo#++++++")},
		{"module at 1,0,1 touches target cell 2,0,0", drawn("C2D", "......", ".o....", "oo#+++")},
		{"gap at 2,0,2 is too narrow", drawn("C2D", "........", ".o.+....", "ooo#+++.")},
	} {
		_, err := lattice.Run(Program, lattice.RunOptions{XML: c.xml})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestTheSmallestWorldsAreFilled(t *testing.T) {
	for _, family := range []string{"C2D", "RB"} {
		for floor, cells := range map[string]int{"##": 2, "#": 1, "o#+": 2, "o##+": 3} {
			xml := drawn(family, strings.Repeat(".", len(floor)), floor)
			wantFilled(t, run(t, Program, lattice.RunOptions{XML: xml}), cells)
		}
	}
}
