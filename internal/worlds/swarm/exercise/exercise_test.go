package exercise

import (
	"context"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Four robots start at x = 0, 1, 2 and 3, and home reaches from x = 10 to x = 20. With driveThrough,
// the first is home at step 8, all are from step 11 to step 18, and the last has left at step 22.
const (
	driveThrough  = "MOVE 1 0 1"
	arriveAndStay = "UNTIL home MOVE 1 0 1 DONE STOP SIGNAL there"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fourRobots() swarm.Config {
	table := must(swarm.ReadTable(strings.NewReader("x,y\n0,0\n1,0\n2,0\n3,0"), "robots", nil))
	return swarm.Config{
		Environment: lang.Current.ParseEnvironment("home RECTANGLE 15 0 10 2", "", &source.Faults{}),
		Batches:     []swarm.Batch{{Table: table}},
		Pace:        1,
	}
}

// judge runs a program for 40 steps.
func judge(program, goal string, isComplete bool) Verdict {
	config := fourRobots()
	config.Programs = map[string]*lang.Program{"": lang.Current.ParseProgram(program, "", &source.Faults{})}
	s := must(swarm.New(config))
	j := must(NewJudge(s, []*Goal{must(ParseGoal(goal))}))
	s.Observe = func() error {
		j.Observe()
		return nil
	}
	must(s.Advance(context.Background(), s.AfterSteps(40)))
	return j.Verdicts(isComplete)[0]
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct{ program, goal, want string }{
		{driveThrough, "all in home by 50", "met at step 11"},
		{driveThrough, "all in home by 10", "not met: at best 3 of the 4 that it takes"},
		{driveThrough, "50 % robots in HOME", "met at step 9"},
		{driveThrough, "all in home at 18", "met at step 18"},
		{driveThrough, "all in home at step 19", "not met: 3 robots at step 19, and it takes 4"},
		{driveThrough, "all in home at end", "not met: 0 robots at step 40, and it takes 4"},
		{driveThrough, "all in home from 11", "not met: 3 robots at step 19, and it takes 4"},
		{driveThrough, "none in home from step 22 on", "met from step 22 to step 40"},
		{driveThrough, "no robots in home from 21", "not met: 1 robot at step 21, and the limit is 0"},
		{driveThrough, "none in home always", "not met: 1 robot at step 8, and the limit is 0"},
		{driveThrough, "never any in home", "not met: 1 robot at step 8"},
		{driveThrough, "5 in home never", "met from step 0 to step 40"},
		{driveThrough, "at most 74% in home always", "not met: 3 robots at step 10, and the limit is 2"},
		{driveThrough, "at most 75% in home always", "not met: 4 robots at step 11, and the limit is 3"},
		{driveThrough, "none in home by 5", "met at step 0"},
		{"MOVE 1 0 30", "none in home always", "not met: 4 robots at step 2, and the limit is 0"},
		{"MOVE 1 0 30", "never any in home", "not met: 4 robots at step 2"},
		{"MOVE 1 0 30", "none in home from 2", "met from step 2 to step 40"},
		{"MOVE 1 1 30", "none in home always", "met from step 0 to step 40"},
		{arriveAndStay, "all in home from 11", "met from step 11 to step 40"},
		{arriveAndStay, "all in home from 10", "not met: 3 robots at step 10, and it takes 4"},
		{arriveAndStay, "at least 4 signalling there at the end", "met at step 40"},
		{arriveAndStay, "all in home from 41", "not met: the run ended at step 40, before step 41"},
		{arriveAndStay, "all in home at 41", "not met: the run ended at step 40, before step 41"},
		{arriveAndStay, "1 signalling nothing", "not met: at best 0 of the 1 that it takes"},
	} {
		got := judge(c.program, c.goal, true)
		if got.Text != c.want || got.IsMet != strings.HasPrefix(c.want, "met") {
			t.Errorf("%s: got %+v, want %s", c.goal, got, c.want)
		}
	}
}

func TestARunThatIsCutShortMeetsNoGoalThatMustLast(t *testing.T) {
	for goal, want := range map[string]bool{
		"all in home by 20":   true,
		"all in home at 20":   true,
		"all in home from 20": false,
		"all in home at end":  false,
		"never 5 in home":     false,
	} {
		if got := judge(arriveAndStay, goal, false); got.IsMet != want {
			t.Errorf("%s: got %s", goal, got.Text)
		}
	}
}

func TestUnclearGoalsAreRefused(t *testing.T) {
	for _, text := range []string{
		"", "none in home", "at most 2 in home", "1,000 in home", "2.5 in home", "all in home by 1,000",
		"never all in home by 5", "always 1 in home never", "at least none in home always", "all in home by 5 on",
		"all in a-b", "1.2.3% in home",
	} {
		if _, err := ParseGoal(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestRunsAreLongEnoughForTheirGoals(t *testing.T) {
	for text, want := range map[string]int64{
		"1 in a by 7": 7, "1 in a at 300": 300, "1 in a from 20": 100, "1 in a from 80": 160, "1 in a at end": 100,
	} {
		if got := StepsFor([]*Goal{must(ParseGoal(text))}); got != want {
			t.Errorf("%s: got %d steps, want %d", text, got, want)
		}
	}
}

func writeFolder(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o777))
		must(0, os.WriteFile(path, []byte(text), 0o666))
	}
	return folder
}

func TestEveryAnswerGetsItsRow(t *testing.T) {
	folder := writeFolder(t, map[string]string{
		"=1+1;@x.txt":    "STPO\nSTPO",
		"ann/answer.txt": "\uFEFF" + arriveAndStay + "\r\n",
		"bo.txt":         driveThrough,
		"cy.txt":         "DO FOREVER UNTIL home MOVE 1 0 1 DONE DONE",
		"di.docx":        "PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00\xdf\xa4",
		"ed.txt":         "# to do",
		"flo.txt":        strings.Repeat(" ", lang.MaxSize+1),
		"home.txt":       "the teacher's own file",
		".DS_Store":      "",
		"__MACOSX/bo":    "",
		"bo.txt~":        driveThrough,
		"~$di.docx":      "",
		"marks.csv":      "\uFEFFanswer,result,goals_met,reason,warning\n",
		"Édith/1.ZIP":    "PK",
		"Gus/.DS_Store":  "",
		"山田\u3000太郎\n":   arriveAndStay,
	})
	goals := []*Goal{must(ParseGoal("all in home by 20")), must(ParseGoal("all in home at end"))}
	answers := must(FindAnswers([]string{folder}, []string{filepath.Join(folder, "home.txt")}))
	marks := must(must(New(t.Context(), fourRobots(), goals, 40)).MarkAll(t.Context(), answers, 2))
	var table strings.Builder
	must(0, WriteCSV(&table, goals, marks))

	want := []struct{ cells, reason string }{
		{"\uFEFFanswer result goals_met all in home by 20 all in home at end", "reason"},
		{"'=1+1;'@x.txt error 0  ", `'=1+1;'@x.txt:1:1: unknown instruction "STPO"; did you mean "STOP"? (and 1 more)`},
		{"ann/answer.txt pass 2 1 1", ""},
		{"bo.txt fail 1 1 0", "all in home at end: not met: 0 robots at step 40"},
		{"cy.txt error 0  ", "cy.txt:1:1: this loop takes no time"},
		{"di.docx error 0  ", "di.docx:1:1: this is not plain text"},
		{"ed.txt error 0  ", "ed.txt: the answer has no instructions"},
		{"Édith/1.ZIP error 0  ", "1.ZIP: this is an archive"},
		{"flo.txt error 0  ", "flo.txt: the file is larger than the limit"},
		{"Gus error 0  ", "Gus: the folder holds no answer"},
		{"山田\u3000太郎\\n pass 2 1 1", ""},
	}
	rows := must(csv.NewReader(strings.NewReader(table.String())).ReadAll())
	if len(rows) != len(want) {
		t.Fatalf("got\n%s", table.String())
	}
	for i, row := range rows {
		if strings.Join(row[:5], " ") != want[i].cells || !strings.HasPrefix(row[5], want[i].reason) {
			t.Errorf("got %q, want %q", row, want[i])
		}
	}
}

func TestMarkingStopsWithItsContext(t *testing.T) {
	answers := must(FindAnswers([]string{writeFolder(t, map[string]string{"a.txt": driveThrough})}, nil))
	e := must(New(t.Context(), fourRobots(), nil, 40))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := e.MarkAll(ctx, answers, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzGoal(f *testing.F) {
	f.Add("at most 12.5% robots in home from step 3 on")
	f.Fuzz(func(t *testing.T, text string) {
		goal, err := ParseGoal(text)
		if err != nil {
			return
		}
		if figures := []int64{int64(goal.bound(10)), StepsFor([]*Goal{goal})}; slices.Min(figures) < 0 {
			t.Error("got the bound and the steps", figures)
		}
	})
}
