package match

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// A trial is a refereed match, and the commands and stages that its referee has given.
type trial struct {
	*Match
	commands, stages []string
}

// refereed returns a match whose settings are changed by assignments.
func refereed(t *testing.T, rules referee.Rules, seed uint64, assignments string) *trial {
	t.Helper()
	s := settings.Default()
	if err := s.Assign(strings.Fields(assignments)...); err != nil {
		t.Fatal(err)
	}
	m, err := New(Setup{Settings: s, Seed: seed, Rules: &rules})
	if err != nil {
		t.Fatal(err)
	}
	run := &trial{Match: m}
	r := m.Referee()
	count := r.CommandCount
	m.AfterTick = func() {
		if r.CommandCount != count {
			count = r.CommandCount
			run.commands = append(run.commands, r.Command.String())
		}
		if !slices.Contains(run.stages, r.Stage.String()) {
			run.stages = append(run.stages, r.Stage.String())
		}
	}
	return run
}

// playScript runs a script on a field whose three robots a side stand idle in the margin. The script's
// steps are separated by semicolons. A step is a command, or a time in seconds to run up to.
func playScript(t *testing.T, division, script string) *trial {
	t.Helper()
	run := refereed(t, referee.DefaultRules(), 1, "blue.robots=3 yellow.robots=3 game.division="+division)
	run.refereeing.hasReported = [2]bool{true, true}
	run.play(t, "formation margin; "+script)
	return run
}

func (run *trial) play(t *testing.T, script string) {
	t.Helper()
	for step := range strings.SplitSeq(script, ";") {
		seconds, err := strconv.ParseFloat(strings.TrimSpace(step), 64)
		if err == nil {
			_, err = run.Advance(t.Context(), time.Duration(seconds*float64(time.Second)))
		} else {
			_, err = run.Apply(world.ParseCommand(step))
		}
		if err != nil {
			t.Fatalf("%s: %v", step, err)
		}
	}
}

// These are beginnings of scripts.
const (
	inPlay = "referee force-start; "
	// In withBall, blue 1 has the ball on the centre spot, and faces +x.
	withBall  = "place blue 1 -0.103 0 0; "
	inStop    = inPlay + "referee stop; "
	inPlacing = inPlay + "referee placement blue 2 0; "
	inPenalty = inPlay + "ball -1.5 0; referee penalty blue; referee normal-start; "
)

// thresholds holds a script for each threshold of each rule. With the value inside in place of its #,
// the event must not occur. With the value outside, it must.
var thresholds = []struct {
	name, division, script string
	inside, outside        string
	event                  referee.EventType
}{
	{"touch line", "B", inPlay + "ball 0 #; 1", "3.021", "3.022", referee.LeftByTouchLine},
	{"touch line", "A", inPlay + "ball 0 #; 1", "-4.521", "-4.522", referee.LeftByTouchLine},
	{"goal line", "B", inPlay + "ball # 2; 1", "4.521", "4.522", referee.LeftByGoalLine},
	{"goal line", "A", inPlay + "ball # 2; 1", "-6.021", "-6.022", referee.LeftByGoalLine},
	{"goal", "B", inPlay + "ball # 0; 1", "4.521", "4.522", referee.Goal},
	{"goal's height", "B", inPlay + "ball 3 0 4 0 #; 2", "1.7", "1.73", referee.InvalidGoal},
	{
		"goal after a foul", "B", inPlay + withBall + "kick blue 1 7; 0.1; ball 0 1; #; ball 4.6 0; 3",
		"2.05", "1.95", referee.InvalidGoal,
	},
	{
		"goal with too many robots", "B", inPlay + "1; set blue.robots #; ball 4.6 0; 2",
		"6", "7", referee.InvalidGoal,
	},
	{
		"aimless kick", "B", inPlay + "place blue 1 # 1.897 90; ball # 2; 0.1; kick blue 1 0.01; 0.2; off blue 1; push 5 0; 3",
		"0.01", "-0.01", referee.AimlessKick,
	},
	{"boundary", "B", inPlay + "ball 0 2.9 0 3 #; 2", "1.9", "2.3", referee.BoundaryCrossing},
	{"flat kick", "B", inPlay + withBall + "kick blue 1 #; 0.2", "6.5", "6.51", referee.KickedTooFast},
	{"chip", "B", inPlay + withBall + "kick blue 1 # 45; 0.2", "6.5", "6.51", referee.KickedTooFast},
	{
		"attacker in the area", "B", inPlay + "place blue 1 # 0 90; ball # 0.103; dribble blue 1 5000; 1",
		"3.405", "3.415", referee.AttackerInArea,
	},
	{
		"attacker in the area", "A", inPlay + "place blue 1 # 0 90; ball # 0.103; dribble blue 1 5000; 1",
		"4.105", "4.115", referee.AttackerInArea,
	},
	{
		"defender in the area", "B", inPlay + "place blue 1 # 0 90; ball # 0.103; dribble blue 1 5000; 1",
		"-3.585", "-3.595", referee.DefenderInArea,
	},
	{
		"keeper in the area", "B", inPlay + "place blue # -4 0 90; ball -4 0.103; dribble blue # 5000; 1",
		"0", "1", referee.DefenderInArea,
	},
	{"distance to the area", "B", inStop + "place blue 1 # 0; 3", "3.205", "3.215", referee.TooCloseToArea},
	{
		"time to leave the area", "B", inStop + "place blue 1 3.3 0; #; place blue 1 2 0; 3",
		"1.95", "2.05", referee.TooCloseToArea,
	},
	{
		"double touch", "B",
		inPlay + withBall + "referee free-kick blue; dribble blue 1 5000; " +
			"drive blue 1 0.1 0 0; #; drive blue 1 0 0 0; 2",
		"0.45", "0.55", referee.DoubleTouch,
	},
	{
		"dribble", "B", inPlay + withBall + "dribble blue 1 5000; drive blue 1 0.5 0 0; #; drive blue 1 0 0 0; 3",
		"1.95", "2.05", referee.DribbledTooFar,
	},
	{
		"crash", "B", inPlay + "place blue 1 -1 1 0; place yellow 1 0.5 1; drive blue 1 # 0 0; 1.5",
		"1.48", "1.52", referee.Crash,
	},
	{
		"drawn crash", "B",
		inPlay + "place blue 1 -1 1 0; place yellow 1 1 1 180; drive blue 1 # 0 0; drive yellow 1 1 0 0; 1.5",
		"1.32", "1.28", referee.DrawnCrash,
	},
	{"speed in stop", "B", inStop + "place blue 1 -3 2 0; drive blue 1 # 0 0; 3", "1.49", "1.51", referee.TooFastInStop},
	{
		"time to slow down", "B", inStop + "place blue 1 -3 2 0; drive blue 1 1.6 0 0; #; drive blue 1 0 0 0; 3",
		"1.9", "2.05", referee.TooFastInStop,
	},
	{
		"distance to a free kick", "B", inPlay + "place yellow 1 # 0; referee free-kick blue; 1",
		"0.595", "0.585", referee.TooCloseToKick,
	},
	{"distance to a placement", "B", inPlacing + "place yellow 1 1 #; 3", "0.595", "0.585", referee.Interference},
	{
		"time in a placement's way", "B", inPlacing + "place yellow 1 1 0; #; place yellow 1 1 2; 3",
		"1.95", "2.1", referee.Interference,
	},
	{"placement's accuracy", "B", inPlacing + "ball # 0; 3", "1.845", "1.855", referee.PlacementSucceeded},
	{
		"placer's distance", "B", inPlacing + "ball 2 0; place blue 1 2 #; 3",
		"0.156", "0.166", referee.PlacementSucceeded,
	},
	{"placement's least time", "B", inPlacing + "ball 2 0; #", "1.95", "2.05", referee.PlacementSucceeded},
	{"placement's time", "B", inPlacing + "#; ball 2 0; 31", "29.9", "30.1", referee.PlacementFailed},
	{"penalty's time", "B", inPenalty + "#", "9.9", "10.1", referee.PenaltyFailed},
	{"penalty going back", "B", inPenalty + "ball -1 0; push # 0; 1", "-0.09", "-0.13", referee.PenaltyFailed},
	{
		"keeper's deflection", "B", inPenalty + "place yellow 0 3.8 0 0; ball 3.5 #; push 2 0; 0.2",
		"0.075", "0.055", referee.PenaltyFailed,
	},
	{"stalemate's time", "B", inPlay + "#", "9.9", "10.1", referee.NoProgress},
	{"stalemate's time", "A", inPlay + "#", "4.9", "5.1", referee.NoProgress},
	{"stalemate's distance", "B", inPlay + "5; ball # 0; 11", "0.105", "0.095", referee.NoProgress},
	{"stalemate after a free kick", "B", inPlay + "referee free-kick blue; #", "19.9", "20.1", referee.NoProgress},
	{"stalemate after a free kick", "A", inPlay + "referee free-kick blue; #", "9.9", "10.1", referee.NoProgress},
	{"keeper's time", "B", inPlay + "ball 4 0; 3; ball 4 0.5; #", "9.9", "10.1", referee.KeeperHeldBall},
	{"keeper's time", "A", inPlay + "ball 5 0; 3; ball 5 0.5; #", "4.9", "5.1", referee.KeeperHeldBall},
	{"robots", "B", inPlay + "1; set blue.robots #; 2", "6", "7", referee.TooManyRobots},
	{"robots", "A", inPlay + "1; set blue.robots #; 2", "11", "12", referee.TooManyRobots},
	{
		"time to leave after a card", "B",
		inPlay + "set blue.robots 6; 1; referee yellow-card blue; 2; on blue 5; ball 1 1; #",
		"10.9", "11.1", referee.TooManyRobots,
	},
	{
		"fouls for a card", "B", inPlay + "place yellow 1 0.5 0; referee free-kick blue; #",
		"3.9", "4.1", referee.MultipleFouls,
	},
	{
		"yellow cards for a red one", "B",
		inPlay + "referee yellow-card blue; referee yellow-card blue; referee yellow-card #; 1",
		"yellow", "blue", referee.MultipleCards,
	},
}

func TestEachRuleJustInsideAndJustOutsideItsThreshold(t *testing.T) {
	covered := map[referee.EventType]bool{referee.PossibleGoal: true}
	for _, rule := range thresholds {
		covered[rule.event] = true
		for want, value := range []string{rule.inside, rule.outside} {
			run := playScript(t, rule.division, strings.ReplaceAll(rule.script, "#", value))
			if got := run.Referee().Tally.Events[rule.event]; got != want {
				t.Errorf("%s in Division %s, at %s: got %d of %v, want %d",
					rule.name, rule.division, value, got, rule.event, want)
			}
		}
	}
	for _, event := range referee.EventTypes() {
		if !covered[event] {
			t.Errorf("no script has a threshold of %v", event)
		}
	}
}

// touched makes blue 1 the last to touch the ball, in the other half, and then takes it away.
const touched = inPlay + "place blue 1 0.897 1 0; ball 1 1; kick blue 1 1; 0.1; place blue 1 -2 -2; "

func TestEventsBringTheRuleBooksCommandsAndSpots(t *testing.T) {
	for _, c := range []struct {
		division, script, commands string
		spot                       soccer.Vec
	}{
		{"B", touched + "ball 1 3.1; 2", "STOP BALL_PLACEMENT_YELLOW", soccer.Vec{X: 1, Y: 2.8}},
		{
			"B", touched + "ball 1 3.1; 2; ball 1 2.8; 6",
			"STOP BALL_PLACEMENT_YELLOW STOP DIRECT_FREE_YELLOW", soccer.Vec{X: 1, Y: 2.8},
		},
		{"B", touched + "ball 4.6 -2; 0.5", "STOP BALL_PLACEMENT_YELLOW", soccer.Vec{X: 3.5, Y: -2.8}},
		{"B", touched + "ball -4.6 2; 0.5", "STOP BALL_PLACEMENT_YELLOW", soccer.Vec{X: -4.3, Y: 2.8}},
		{
			"B", touched + "ball 4.6 0; 15",
			"HALT GOAL_BLUE HALT STOP PREPARE_KICKOFF_YELLOW NORMAL_START", soccer.Vec{},
		},
		{"B", touched + "ball 3 0.1 4 0 1.8; 14", "HALT STOP DIRECT_FREE_YELLOW", soccer.Vec{X: 3.5, Y: 2.8}},
		{"B", inPlay + "ball 3.2 0; 10.1", "STOP", soccer.Vec{X: 2.5}},
		{"B", inPlay + "ball 1 0; 13", "STOP FORCE_START", soccer.Vec{X: 1}},
		// The assistant moves the ball, and in the end the idle robots too.
		{
			"B", inPlay + "place blue 1 -4 0 90; ball -4 0.103; dribble blue 1 5000; 16",
			"STOP PREPARE_PENALTY_YELLOW NORMAL_START", soccer.Vec{X: 1.5},
		},
		// If both teams fail to place the ball, it is placed for them. In Division A each loses the kick by that.
		{
			"B", touched + "ball 1 3.1; 67",
			"STOP BALL_PLACEMENT_YELLOW STOP BALL_PLACEMENT_BLUE STOP DIRECT_FREE_YELLOW", soccer.Vec{X: 1, Y: 2.8},
		},
		{
			"A", touched + "ball 1 4.6; 33; ball 1 4.3; 37",
			"STOP BALL_PLACEMENT_YELLOW STOP BALL_PLACEMENT_BLUE STOP DIRECT_FREE_BLUE", soccer.Vec{X: 1, Y: 4.3},
		},
		{"B", inPlay + "0.1; referee timeout blue; 301", "TIMEOUT_BLUE STOP", soccer.Vec{}},
	} {
		run := playScript(t, c.division, c.script)
		commands := strings.TrimPrefix(strings.Join(run.commands, " "), "FORCE_START ")
		if spot := run.Referee().Spot; commands != c.commands || referee.Distance(spot, c.spot) > 1e-9 {
			t.Errorf("%s:\ngot  %s at %v\nwant %s at %v", c.script, commands, spot, c.commands, c.spot)
		}
	}
}

func TestAnOffenceDecidesAPenalty(t *testing.T) {
	defenders := playScript(t, "B", inPenalty+"place yellow 1 4 0 90; ball 4 0.103; dribble yellow 1 5000; 1").Referee()
	attackers := playScript(t, "B", inPenalty+"place blue 1 -1.603 0 0; kick blue 1 7; 3").Referee()
	if defenders.Teams[soccer.Blue].Goals != 1 || attackers.Teams[soccer.Blue].Goals != 0 {
		t.Errorf("got the teams %v and %v", defenders.Teams, attackers.Teams)
	}
}

func TestAYellowCardTakesARobotOffForTwoMinutesOfPlay(t *testing.T) {
	run := playScript(t, "B", inPlay+"set blue.robots 6; referee yellow-card blue; referee halt; 100; "+inPlay+"100")
	for second := 105; second < 220; second += 5 {
		run.play(t, fmt.Sprintf("%d; ball %d 2", second, second%2))
	}
	last := soccer.RobotID{Team: soccer.Blue, Number: 5}
	for _, c := range []struct {
		until     string
		isPresent bool
	}{{"219.9", false}, {"220.1", true}} {
		run.play(t, c.until)
		if run.Pitch().Robot(last).Present != c.isPresent {
			t.Errorf("at %s s, blue 5's presence is not %v", c.until, c.isPresent)
		}
	}
}

func TestTenGoalsWithALeadOfTwoEndTheMatch(t *testing.T) {
	run := playScript(t, "B", inPlay+strings.Repeat("referee goal blue; referee goal yellow; ", 9)+"referee goal blue; 1")
	if run.isOver() {
		t.Fatal("the match is over at 10 : 9")
	}
	run.play(t, "referee goal blue; 2")
	if winner, hasWinner := run.Referee().Winner(); !hasWinner || winner != soccer.Blue {
		t.Errorf("at 11 : 9 the stage is %v", run.Referee().Stage)
	}
}

const bothScripted = " blue.scripted=true yellow.scripted=true"

func TestAKnockoutMatchGoesThroughEveryStage(t *testing.T) {
	rules := referee.DefaultRules()
	rules.Half = time.Second
	rules.IsKnockout = true
	run := refereed(t, rules, 1, "game.division=B blue.robots=3 yellow.robots=3"+bothScripted)
	run.play(t, "3000")
	r := run.Referee()
	blue := r.Teams[soccer.Blue]
	yellow := r.Teams[soccer.Yellow]
	if _, hasWinner := r.Winner(); !hasWinner || len(run.stages) != int(referee.PostGame)+1 {
		t.Errorf("got the stages %v and the teams %v", run.stages, r.Teams)
	}
	difference := blue.ShootoutAttempts - yellow.ShootoutAttempts
	if blue.ShootoutAttempts < 3 || difference*difference > 1 {
		t.Errorf("the teams took %d and %d penalties", blue.ShootoutAttempts, yellow.ShootoutAttempts)
	}
}

func TestScriptedPenaltiesAreSometimesScoredAndSometimesSaved(t *testing.T) {
	rules := referee.DefaultRules()
	rules.Half = time.Second
	rules.IsKnockout = true
	for _, division := range []string{"A", "B"} {
		run := refereed(t, rules, 1, "game.division="+division+" blue.robots=2 yellow.robots=2"+bothScripted)
		run.play(t, "3000")
		events := &run.Referee().Tally.Events
		if goals, saves := events[referee.Goal], events[referee.PenaltyFailed]; goals == 0 || saves == 0 {
			t.Errorf("Division %s has %d goals and %d failed penalties", division, goals, saves)
		}
	}
}

func TestTeamsThatIgnoreTheRefereeCannotStallAMatch(t *testing.T) {
	rules := referee.DefaultRules()
	rules.Half = 30 * time.Second
	rules.IsKnockout = true
	for _, script := range []string{
		"formation off",
		"place blue 1 4 0; place yellow 1 0.1 0; place yellow 0 -3.4 0",
		"drive blue 1 2 0 1; drive blue 2 1.8 0 -0.7; drive yellow 1 2 0 2; drive yellow 0 0.2 0 0",
	} {
		run := refereed(t, rules, 1, "game.division=B blue.robots=3 yellow.robots=3")
		run.refereeing.hasReported = [2]bool{true, true}
		run.play(t, script+"; 5000")
		if r := run.Referee(); !run.isOver() {
			t.Errorf("%s: the match stands in %v under %v", script, r.Stage, r.Command)
		}
	}
}

func TestScriptedTeamsPlayAWholeMatchFairly(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole matches")
	}
	for _, field := range []string{"game.division=A", "game.division=B blue.robots=6 yellow.robots=6"} {
		run := refereed(t, referee.DefaultRules(), 7, field+bothScripted)
		run.play(t, "3000")
		r := run.Referee()
		events := &r.Tally.Events
		fouls := r.Teams[soccer.Blue].Fouls + r.Teams[soccer.Yellow].Fouls
		isLively := min(r.Tally.Shots[soccer.Blue], r.Tally.Shots[soccer.Yellow]) >= 10 && events[referee.Goal] > 0
		placesWell := events[referee.PlacementSucceeded] > 4*events[referee.PlacementFailed]
		if !run.isOver() || !isLively || !placesWell || fouls > 20 {
			t.Errorf("%s: %v with %d fouls and the tally %v", field, r.Stage, fouls, r.Tally)
		}
	}
}

func TestAMatchDependsOnItsSeedAndNotOnWhereItPauses(t *testing.T) {
	digest := func(seed uint64, script string) uint64 {
		run := refereed(t, referee.DefaultRules(), seed, "game.division=B"+bothScripted)
		run.play(t, script)
		return run.Pitch().Hash()
	}
	if straight := digest(1, "40"); straight != digest(1, "13.3; 20.01; 40") || straight == digest(2, "40") {
		t.Error("the same seed must give the same match, and another seed another")
	}
}

// A context that ends at its second look, which falls between a scenario's command and the tick after it.
type briefContext struct {
	context.Context
	looks int
}

func (c *briefContext) Err() error {
	c.looks++
	if c.looks > 1 {
		return context.Canceled
	}
	return nil
}

func TestARunNeverPausesWithItsScenarioAheadOfItsClock(t *testing.T) {
	rules := referee.DefaultRules()
	for _, line := range []string{"ball 1 1", "referee forfeit blue"} {
		scenario := []world.TimedCommand{{At: 10 * time.Millisecond, Command: world.ParseCommand(line)}}
		m, err := New(Setup{Settings: settings.Default(), Rules: &rules, Scenario: scenario})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := m.Advance(&briefContext{Context: t.Context()}, time.Second); err != nil || m.Now() < scenario[0].At {
			t.Errorf("%s: the run pauses at %v, with the error %v", line, m.Now(), err)
		}
	}
}

func TestBadRefereeCommandsAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"referee free-kik blue":        `"free-kick"`,
		"referee penalty":              "want referee penalty blue|yellow",
		"referee placement blue 900 0": "outside the field",
		"referee placement blue x 0":   `"x"`,
		"referee normal-start":         "must follow",
		"set game.division A":          "cannot change",
		"controller =":                 "only the game controller",
	} {
		run := playScript(t, "B", inPlay+"1")
		before := run.Digest()
		_, err := run.Apply(world.ParseCommand(line))
		if err == nil || !strings.Contains(err.Error(), want) || run.Digest() != before {
			t.Errorf("%s: got %v, want %s and no change", line, err, want)
		}
	}
}
