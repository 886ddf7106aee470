package soccercmd

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/server/teams"
	"github.com/myriad/myriad/soccer"
)

// describeMatch adds the result to a run's report. home is the colour of the team of --blue.
// supervisor may be nil.
func describeMatch(run *report.Run, r *referee.Referee, home soccer.Team, supervisor *teams.Supervisor) {
	// A nil value is null in JSON.
	var winner, homeWin, forfeit, forfeitReason any
	verdict := "not over"
	switch team, hasWinner := r.Winner(); {
	case hasWinner:
		winner = team.String()
		verdict = team.String() + " wins"
		homeWin = 0.0
		if team == home {
			homeWin = 1.0
		}
	case r.Stage == referee.PostGame:
		verdict = "a draw"
		homeWin = 0.5
	}
	for team := range soccer.Team(2) {
		if !r.HasForfeited[team] {
			continue
		}
		forfeit = team.String()
		verdict += fmt.Sprintf(", because %v forfeits", team)
		if supervisor != nil && supervisor.Cause(team) != nil {
			forfeitReason = supervisor.Cause(team).Error()
			verdict += fmt.Sprint(": ", forfeitReason)
		}
	}

	counts, countLines := describeEvents(r)
	run.Facts = append(run.Facts, report.Object{
		{Key: "stage", Value: r.Stage.String()},
		{Key: "winner", Value: winner},
		{Key: "forfeit", Value: forfeit},
		{Key: "forfeit_reason", Value: forfeitReason},
		{Key: "home", Value: home.String()},
		{Key: "home_win", Value: homeWin},
		{Key: "home_goal_difference", Value: r.Teams[home].Goals - r.Teams[referee.Opponent(home)].Goals},
		{Key: "game_events", Value: counts},
	}...)

	score := fmt.Sprintf("%s %d : %d %s", source.Printable(r.Rules.Names[soccer.Blue]), r.Teams[soccer.Blue].Goals,
		r.Teams[soccer.Yellow].Goals, source.Printable(r.Rules.Names[soccer.Yellow]))
	run.Remarks = append(run.Remarks, [2]string{"result", score + ", " + verdict}, [2]string{"stage", r.Stage.String()})
	run.Remarks = append(run.Remarks, countLines...)
}

// describeEvents returns the count of every type of event, and lines of text for those that occurred.
func describeEvents(r *referee.Referee) (counts report.Object, lines [][2]string) {
	heading := "game events"
	for _, eventType := range referee.EventTypes() {
		count := r.Tally.Events[eventType]
		counts = append(counts, report.Field{Key: eventType.String(), Value: count})
		if count > 0 {
			name := strings.ToLower(strings.ReplaceAll(eventType.String(), "_", " "))
			lines = append(lines, [2]string{heading, fmt.Sprintf("%3d %s", count, name)})
			heading = ""
		}
	}
	return counts, lines
}
