package lattice_test

import (
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
)

// chatter has module 1 send a message at 10, 20 and 30 ms.
var chatter = script{
	start: by(1, func(m *module) {
		for i := range time.Duration(3) {
			m.SetTimer((i+1)*10*ms, "")
		}
	}),
	timer: func(m *module, _ string) { m.Broadcast("x") },
}

func TestScenarioCommands(t *testing.T) {
	const first = "0.010032 #2: got x on 3; "
	for scenario, want := range map[string]string{
		"15ms crash 2":              first[:len(first)-2],
		"10010us crash 1":           "",
		"15ms remove 2":             first + "0.015000 #1: removed 2 on 1",
		"15ms crash 1\n16 tap 2 0":  first + "0.016000 #2: tap 0",
		"25ms add 0,1,0\n0 crash 2": "0.025000 #1: added 3 on 0; 0.025000 #3: added 1 on 2; 0.030032 #3: got x on 2",
		"10010us cut 1 2\n25ms restore 2 1": `0.010010 #1: removed 2 on 1; 0.010010 #2: removed 1 on 3;
			0.025000 #1: added 2 on 1; 0.025000 #2: added 1 on 3; 0.030032 #2: got x on 3`,
	} {
		chatter.expect(t, lattice.RunOptions{XML: pair.XML, Scenario: scenario}, want)
	}
}

func TestAScenarioRollsAModule(t *testing.T) {
	script{silent: "started pivot released added removed"}.expect(t,
		lattice.RunOptions{XML: blocks("HEX", "3,3,0 4,3,0"), Scenario: "0 roll 1 cw\n1s roll 1 CCW"},
		"0.040000 #1: ended 3,4,0 <nil>; 1.040000 #1: ended 3,3,0 <nil>")
}

func TestABadCommandNamesItsPlace(t *testing.T) {
	for scenario, want := range map[string]string{
		"1ms crsh 1":                `:1:5: unknown command "crsh"; did you mean "crash"?`,
		"1ms cut 1":                 ":1:5: want cut ID ID",
		"1ms tap 1 4":               ":1:11: port: ",
		"1ms add 9,0,0":             ":1:9: cell 9,0,0 is outside the grid",
		"1ms add 1,0,0":             ":1:9: add: cell 1,0,0 is not free at 1ms",
		"1ms remove 2\n2ms tap 2":   ":2:9: tap: there is no module 2 at 2ms",
		"1ms restore 1 2":           ":1:13: restore: modules 1 and 2 are not cut apart",
		"1ms roll 1 left":           `:1:12: got "left", want cw or ccw`,
		"1ms roll 1 cw":             ":1:10: roll: module 1 cannot roll at 1ms: only Catoms2D",
		"soon tap 1":                ":1:1: ",
		"version 2\n1ms teleport 1": ":1:9: the file has format version 2",
	} {
		_, _, err := chatter.try(lattice.Options{}, lattice.RunOptions{XML: pair.XML, Scenario: scenario})
		wantError(t, err, "RunOptions.Scenario"+want)
	}
}

func TestLossTakesItsShare(t *testing.T) {
	s := script{silent: "got", start: by(1, func(m *module) {
		for range 10_000 {
			m.Send(1, "x")
		}
	})}
	for loss, want := range map[float64][2]int{0: {10_000, 10_000}, 0.25: {7350, 7650}, 1: {0, 0}} {
		if got := s.expect(t, lattice.RunOptions{XML: pair.XML, Loss: loss}, "").Messages; got < want[0] || got > want[1] {
			t.Errorf("loss %v: %d of 10,000 messages arrived", loss, got)
		}
	}
}

func TestACommandMisreadsNoNumber(t *testing.T) {
	const thousands = "no thousands separator"
	for scenario, want := range map[string]string{
		"1ms tap 1,002":         thousands,
		"1ms cut 1,002":         thousands,
		"1ms\tremove 1,000":     thousands,
		"1ms crash 2.000":       thousands,
		"1ms add 1,000,0":       thousands,
		"1ms;tap;1,0":           "could be an id, or an id and port 0",
		"1ms\ttap 1,1":          "want a whole number",
		"1ms add 2,5 0 0 0":     "want add X,Y,Z",
		"1ms add 2,0,0 1,300,4": `colour: got "300"`,
		"1ms add 2,0,0 1 0.5 0": `colour: got "0.5"`,
	} {
		_, _, err := chatter.try(lattice.Options{}, lattice.RunOptions{XML: pair.XML, Scenario: scenario})
		wantError(t, err, "RunOptions.Scenario:1:", want)
	}
}

func TestACommandReadsAlikeHoweverItIsSaved(t *testing.T) {
	for _, scenario := range []string{"1ms tap 2 1", "1ms,tap,2,1", "1ms;tap;2;1", "1ms\ttap\t2\t1", "1ms tap 002 001"} {
		script{}.expect(t, lattice.RunOptions{XML: pair.XML, Scenario: scenario}, "0.001000 #2: tap 1")
	}
}
