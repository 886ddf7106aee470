package lattice_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

func goTo(to cell) func(*module) {
	return func(m *module) {
		if err := m.MoveTo(to); err != nil {
			m.Logf("refused: %v", err)
		}
	}
}

func TestEachFamilyTakesItsTime(t *testing.T) {
	for family, c := range map[string]struct {
		to                  cell
		leaves, lands, ends string
	}{
		"SB":  {cell{X: 4, Y: 5, Z: 4}, "0.000032", "", "1.004000"},
		"BB":  {cell{X: 5, Y: 5, Z: 4}, "0.001430", "0.040000", "0.040000"},
		"RB":  {cell{X: 5, Y: 5, Z: 4}, "1.000000", "1.040000", "1.040000"},
		"N2D": {cell{X: 5, Y: 5, Z: 4}, "0.000032", "0.040000", "0.040000"},
		"HEX": {cell{X: 4, Y: 5, Z: 4}, "0.000032", "0.040000", "0.040000"},
		"C3D": {cell{X: 4, Y: 4, Z: 5}, "0.001032", "0.401000", "0.401000"}, // it starts at 1 ms
		"DAT": {cell{X: 4, Y: 4, Z: 5}, "0.000032", "0.202000", "0.204000"},
		"OKT": {cell{X: 5, Y: 5, Z: 4}, "0.000032", "2.100000", "2.200000"},
	} {
		t.Run(family, func(t *testing.T) {
			s := script{start: by(1, goTo(c.to)), silent: "pivot released added removed"}
			world := lattice.RunOptions{XML: blocks(family, "4,4,4 5,4,4")}
			s.expect(t, world, fmt.Sprintf("%s #1: started; %s #1: ended %v <nil>", c.leaves, c.ends, c.to))
			s.silent = "pivot released started ended"
			_, log, _ := s.try(lattice.Options{}, world)
			wantParts(t, log, c.leaves+" #2: removed 1")
			if c.lands != "" {
				wantParts(t, log, c.lands+" #2: added 1", c.lands+" #1: added 2")
			}
		})
	}
}

func TestMoverAndPivotSeeARoll(t *testing.T) {
	world := blocks("C3D", "4,4,4 5,4,4", `<customization><rotationDelay multiplier="0.5"/></customization>`)
	script{start: by(1, goTo(cell{X: 4, Y: 4, Z: 5}))}.expect(t, lattice.RunOptions{XML: world}, `
		0.001032 #1: started; 0.001032 #1: removed 2 on 0; 0.001032 #2: pivot 6; 0.001032 #2: removed 1 on 6;
		0.201000 #1: ended 4,4,5 <nil>; 0.201000 #1: added 2 on 2; 0.201000 #2: added 1 on 3; 0.201000 #2: released 3`)
}

func TestAFlatCatomRollsRightRoundItsPivot(t *testing.T) {
	rolls := 0
	roll := func(m *module) {
		for _, move := range m.Moves() {
			if move.Turn == lattice.Clockwise && rolls < 6 && m.Move(move) == nil {
				rolls++
				m.Logf("%v %d", move.To, m.Orientation())
			}
		}
	}
	result, log, err := script{start: by(1, roll), ended: roll, silent: "started ended pivot released added removed"}.
		try(lattice.Options{}, lattice.RunOptions{XML: blocks("C2D", "3,0,4 4,0,4")})
	wantParts(t, fmt.Sprint(err, log),
		": 3,0,5 0\n", ": 4,0,5 5\n", ": 5,0,4 4\n", ": 4,0,3 3\n", ": 3,0,3 2\n", ": 3,0,4 1\n")
	if each := result.Ensemble.Now() / 6; each < 275*ms || each > 282*ms {
		t.Errorf("a roll took %v, want about 278ms", each)
	}
}

func TestOfTwoThatWantACellTheLowerIdGetsIt(t *testing.T) {
	middle := cell{X: 1}
	s := script{silent: "started added", start: map[uint64]func(*module){
		1: goTo(middle),
		2: goTo(middle),
		3: func(m *module) { m.SetTimer(ms, "") },
	}}
	s.timer = func(m *module, _ string) { m.Logf("%v %v", m.Sense(middle) == lattice.Reserved, m.MoveTo(middle)) }
	s.expect(t, lattice.RunOptions{XML: blocks("SB", "0,0,0 2,0,0 1,1,0")},
		`0.000032 #2: ended 2,0,0 the way is blocked; 0.001000 #3: true the way is blocked;
		1.004000 #1: ended 1,0,0 <nil>`)
}

func TestARefusalSaysWhy(t *testing.T) {
	const obstacle = `<obstacleList><obstacle position="1,1,0"/></obstacleList>`
	world := lattice.RunOptions{XML: blocks("RB", "0,0,0 1,0,0", obstacle)}
	s := script{
		silent: "started ended pivot released added removed",
		start:  by(0, func(m *module) { m.SetTimer(time.Duration(m.ID())*ms, "") }),
	}
	s.timer = func(m *module, _ string) {
		if m.ID() == 2 {
			m.Logf("as a pivot: %v %d", m.MoveTo(cell{Y: 1}), len(m.Moves()))
			return
		}
		for _, to := range []cell{{X: 5}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1, Z: 1}, {X: 1, Z: 1}} {
			m.Logf("%d %v", m.Sense(to), m.MoveTo(to))
		}
	}
	s.expect(t, world, strings.Join([]string{
		fmt.Sprintf("0.001000 #1: %d %v", lattice.OutOfRange, lattice.ErrIllegalMove),
		fmt.Sprintf("0.001000 #1: %d %v", lattice.OutsideGrid, lattice.ErrIllegalMove),
		fmt.Sprintf("0.001000 #1: %d %v", lattice.Obstacle, lattice.ErrBlocked),
		fmt.Sprintf("0.001000 #1: %d <nil>", lattice.Free),
		fmt.Sprintf("0.001000 #1: %d %v", lattice.Free, lattice.ErrBusy),
		fmt.Sprintf("0.002000 #2: as a pivot: %v 0", lattice.ErrBusy),
	}, "; "))
}

func TestAMessageNeverReachesWhoeverTakesThePlace(t *testing.T) {
	takePlace := func(m *module, _ string) { goTo(cell{X: 1})(m) }
	s := script{silent: "started ended added removed", timer: takePlace, start: map[uint64]func(*module){
		1: func(m *module) {
			m.SendWith(0, "long", lattice.SendOptions{Size: 1000})
			m.SendWith(0, "waiting", lattice.SendOptions{Delay: time.Second})
		},
		2: goTo(cell{X: 8}),
		3: func(m *module) { m.SetTimer(10*ms, "") },
	}}
	result := s.expect(t, lattice.RunOptions{XML: blocks("BB", "0,0,0 1,0,0 5,5,5")}, "")
	if v, _ := result.Ensemble.Module(3); result.Messages != 0 || v.Position() != (cell{X: 1}) {
		t.Errorf("%d messages arrived, and module 3 is at %v", result.Messages, v.Position())
	}
}

func TestKeepConnectedNamesTheMoveThatSplits(t *testing.T) {
	for want, c := range map[string]struct {
		family, cells string
		to            cell
	}{
		"the move of module 1 from 1,0,0 to 1,1,0 splits": {"SB", "1,0,0 0,0,0 2,0,0", cell{X: 1, Y: 1}},
		"the move of module 1 from 1,0,0 to 2,0,0 splits": {"SB", "1,0,0 0,0,0", cell{X: 2}},
		"the move of module 1 from 1,0,0 to 1,0,1 splits": {"MR", "1,0,0 0,0,0", cell{X: 1, Z: 1}},
		"": {"SB", "1,0,0 0,0,0 0,1,0", cell{X: 1, Y: 1}},
	} {
		s := script{start: by(1, goTo(c.to))}
		run := lattice.RunOptions{XML: blocks(c.family, c.cells), RadioRange: 1}
		if result, _, err := s.try(lattice.Options{}, run); err != nil || result.Motions != 1 {
			t.Fatalf("without the option: %v", err)
		}
		run.KeepConnected = true
		if _, _, err := s.try(lattice.Options{}, run); want != "" {
			wantError(t, err, want)
		} else if err != nil {
			t.Error(err)
		}
	}
}

func TestRobotsReachThoseInRange(t *testing.T) {
	s := script{start: by(1, func(m *module) { m.Broadcast("hi") })}
	run := lattice.RunOptions{XML: blocks("MR", "0,0,0 3,0,0 8,8,8")}
	s.expect(t, run, "0.000032 #2: got hi on 0; 0.000032 #3: got hi on 0")
	run.RadioRange = 3
	s.expect(t, run, "0.000032 #2: got hi on 0")
	script{start: by(2, goTo(cell{X: 4})), silent: "ended"}.expect(t, run,
		"0.000032 #2: started; 1.000000 #1: removed 2 on 1; 1.000000 #2: removed 1 on 0")
}
