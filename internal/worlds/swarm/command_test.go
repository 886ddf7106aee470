package swarm

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

func TestCommands(t *testing.T) {
	s := newSwarm("SIGNAL old\nMOVE 1 0 1", "", oneRobot)
	check := func(what, want string) {
		t.Helper()
		if got := describeRobots(s); got != want {
			t.Fatalf("%s: got %s, want %s", what, got, want)
		}
	}

	must(s.Advance(t.Context(), 3500*time.Millisecond))
	must(0, applyLine(s, "add 0 5 0 1 2"))
	check("part of a step", "1.5,0OLD 0,5")
	runSteps(s, 1)
	check("a late robot starts at the first line", "2,0OLD 0,6OLD")

	must(s.Advance(t.Context(), 4500*time.Millisecond))
	must(0, applyLine(s, "program", "SIGNAL new\nSTOP"))
	check("a reset keeps the robots", "2.5,0OLD 0,7OLD")
	if s.steps != 0 || s.AfterSteps(1) != 5500*time.Millisecond {
		t.Errorf("the clock is not reset")
	}
	runSteps(s, 3)
	check("a reset keeps speeds and signals", "4.5,0NEWOLD 0,11NEWOLD")

	must(0, applyLine(s, "restart"))
	check("a restart", "0,0 0,5")

	var saved strings.Builder
	must(0, s.Save(&saved, scene.View{}))
	must(0, applyLine(s, "robots", saved.String()))
	check("saved and loaded", "0,0 0,5 0,0 0,5")
	if s.robots[3].id != 3 || s.robots[3].speed != 2 {
		t.Errorf("got %+v", s.robots[3])
	}

	must(0, applyLine(s, "clear"))
	check("cleared", "")
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	s := runSteps(newSwarm("MOVE 1 0 1", "", oneRobot), 3)
	before := s.Digest()
	for line, want := range map[string]string{
		"pace 0":                    "got a pace of 0",
		"pace 1 2":                  "want pace SECONDS",
		"add 1":                     "want add X Y",
		"add 1 north":               `got "north" in place of a number`,
		"add 1e13 0":                "past the limit of 1e+12",
		"add 0 0 a-b":               `got the group "a-b", want one word`,
		"add 0 0 1 0 0 @my group":   `got the group "my group", want one word`,
		"robots @my group =eCx5":    `got the group "my group", want one word`,
		"scatter 2.5 0 1 0 1":       "got 2.5 robots, want a whole number",
		"scatter -1 0 1 0 1":        "got -1 robots, want a whole number",
		"scatter 3 5 1 0 1":         "the range of x starts at 5, which is above its end at 1",
		"scatter 3 0 1 0 -1 1 0 0":  "the range of y starts at 0, which is above its end at -1",
		"scatter 1e9 0 0 0 0":       "more robots than the limit",
		"clera":                     `did you mean "clear"`,
		"clear all":                 "want clear",
		"program =TU9W":             `program:1:1: unknown instruction "MOV"`,
		"program =U0tJUCAxLDAwMA==": `the comma in "1,000"`,
		"robots =eCx5CjEsYQ==":      `robots:2:3: y: got "a"`,
	} {
		err := applyLine(s, line)
		if !strings.Contains(fmt.Sprint(err), want) || !source.IsBadInput(err) || s.Digest() != before {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestScenariosAndOldRecordingsMayReverseARange(t *testing.T) {
	const line = "scatter 3 5 1 0 1"
	config := configOf("", "", noRobots)
	config.Scenario = []world.TimedCommand{{Command: world.ParseCommand(line)}}
	if got := runSteps(must(New(config)), 1).RobotCount(); got != 3 {
		t.Errorf("the scenario added %d robots, want 3", got)
	}
	config.IsModel1 = true
	if err := applyLine(must(New(config)), line); err != nil {
		t.Error(err)
	}
}

func TestSavingKeepsTheProgramsAndTheEnvironment(t *testing.T) {
	s := newSwarm("STOP", "home CIRCLE 0 0 1", "x,y,group\n0,0,lead\n1,1,rest\n2,2,idle")
	must(0, applyLine(s, "program", "MOVE 1 0 1 # edited"))
	must(0, applyLine(s, "program lead", "SIGNAL a"))
	must(0, applyLine(s, "program idle", ""))
	want := map[string]string{
		"_environment.txt":  "home CIRCLE 0 0 1",
		"_program.txt":      "MOVE 1 0 1 # edited",
		"_program_lead.txt": "SIGNAL a",
		"_program_idle.txt": "",
	}
	if got := s.CompanionFiles(); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzRun(f *testing.F) {
	f.Add("REPEAT 2\nUNTIL a FOLLOW b 1e9 -1 DONE SIGNAL b\nDONE DO FOREVER MOVE RANDOM 1 2 3 4 5 DONE",
		"a CIRCLE 0 0 1", "robot,x,y,group\nr1,0,0,a\n2,1,1,")
	f.Fuzz(func(t *testing.T, program, environment, robots string) {
		s := newSwarm("", "", oneRobot)
		s.Watch()
		for _, err := range []error{
			applyLine(s, "environment", environment),
			applyLine(s, "robots", robots),
			applyLine(s, "program", program),
		} {
			if err != nil && !source.IsBadInput(err) {
				t.Error(err)
			}
		}
		if text := describeRobots(runSteps(s, 20)); strings.Contains(text, "NaN,") {
			t.Error(text)
		}
	})
}
