package match

import (
	"encoding/json"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/soccer"
)

// scoreboardNote is the name of the decor's note that holds the scoreboard, as JSON.
const scoreboardNote = "referee"

// A scoreboard is what the viewer shows of the referee. It is comparable, and changes only with a
// call of the referee: a running clock is given by the time at which it will reach 0.
type scoreboard struct {
	Stage   string `json:"stage"`
	Command string `json:"command"`
	Next    string `json:"next"`
	// Clock is in whole milliseconds, like all times here. It is the time left, or if IsRunning the time of the end.
	Clock     int64 `json:"clock_ms"`
	IsRunning bool  `json:"is_running"`
	HasSpot   bool  `json:"has_spot"`
	// Spot is in metres.
	Spot [2]float64 `json:"spot"`
	// KeepOut names the zone round the ball: "ball", "placement", "penalty" or "".
	KeepOut string `json:"keep_out"`
	// GuardsAreas says that robots must keep away from the other team's defence area.
	GuardsAreas bool         `json:"guards_areas"`
	Taker       string       `json:"taker"`
	Teams       [2]teamBoard `json:"teams"`
	// Field holds the length and the width of the field, and the depth and the width of a defence area.
	Field [4]float64 `json:"field"`
}

type teamBoard struct {
	Name         string `json:"name"`
	Fouls        int    `json:"fouls"`
	YellowCards  int    `json:"yellow_cards"`
	RunningCards int    `json:"running_cards"`
	RedCards     int    `json:"red_cards"`
}

var keepOutZones = map[referee.Phase]string{
	referee.Stopped:          "ball",
	referee.Placing:          "placement",
	referee.PreparingKickoff: "ball",
	referee.PreparingPenalty: "penalty",
	referee.Kickoff:          "ball",
	referee.FreeKick:         "ball",
}

// scoreboard returns the current scoreboard. It is the zero value if the match has no referee.
func (m *Match) scoreboard() scoreboard {
	r := m.Referee()
	if r == nil {
		return scoreboard{}
	}
	field := m.settings.Field()
	clock := r.StageTimeLeft
	if r.IsClockRunning() {
		clock += r.Now
	}
	board := scoreboard{
		Stage:       r.Stage.String(),
		Command:     r.Command.String(),
		Next:        r.Next.String(),
		Clock:       clock.Round(time.Millisecond).Milliseconds(),
		IsRunning:   r.IsClockRunning(),
		HasSpot:     r.HasSpot,
		Spot:        [2]float64{r.Spot.X, r.Spot.Y},
		KeepOut:     keepOutZones[r.Phase],
		GuardsAreas: r.Phase == referee.Stopped || r.Phase == referee.FreeKick,
		Taker:       r.Taker.String(),
		Field:       [4]float64{field.Length, field.Width, field.PenaltyDepth, field.PenaltyWidth},
	}
	for team := range soccer.Team(2) {
		record := &r.Teams[team]
		board.Teams[team] = teamBoard{
			Name:         r.Rules.Names[team],
			Fouls:        record.Fouls,
			YellowCards:  record.YellowCards,
			RunningCards: len(record.RunningCards()),
			RedCards:     record.RedCards,
		}
	}
	return board
}

// notes returns the decor's notes for a scoreboard.
func (b *scoreboard) notes() []scene.Note {
	if b.Stage == "" {
		return nil
	}
	text, _ := json.Marshal(b) // Its numbers are all finite.
	return []scene.Note{{Name: scoreboardNote, Text: string(text)}}
}
