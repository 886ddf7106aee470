package parts

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
)

// reshuffleTicks is how often the map of a hard game moves.
const reshuffleTicks = 5 * rules.TicksPerSecond

// A blackboard keeps the score and the clock.
type blackboard struct {
	rules rules.Rules
	game  Game
	// ticks counts the ticks of the current level.
	ticks int
}

// runBlackboard scores each move, publishes the game's state, and ends the run with the game.
func runBlackboard(m *module.Module) {
	drone := module.Subscribe[Drone](m, "drone")
	targets := module.Subscribe[Targets](m, "targets")
	out := module.Publish[Game](m, "game")

	// The game begins as if the level before the first had just been cleared.
	b := blackboard{rules: rulesOf(m)}
	b.game.Level = int32(b.rules.StartingLevel) - 1
	logf(m, "%+v", b.rules)

	from := rules.Start
	for m.Step() {
		to := drone.Latest.Position()
		for i, target := range targets.Latest.Positions() {
			if rules.Hits(from, to, target) {
				b.takeTarget(targets.Latest.Value[i])
				logf(m, "target %d is taken, which makes %d", targets.Latest.Value[i], b.game.Score)
			}
		}
		from = to

		levelBefore := b.game.Level
		b.tick()
		hasEnded := b.game.Outcome != ""
		if b.rules.IsVerbose || b.game.Level != levelBefore || hasEnded {
			logf(m, "%+v", b.game)
		}
		out.Publish(b.game)
		if hasEnded {
			m.Finish()
		}
	}
}

func (b *blackboard) takeTarget(value int32) {
	b.game.Score += value
	b.game.Values = slices.DeleteFunc(b.game.Values, func(other int32) bool { return other == value })
}

// tick decides whether the game, the level or the map ends, and advances the clock.
func (b *blackboard) tick() {
	isCleared := len(b.game.Values) == 0
	switch {
	case isCleared && b.game.Level == rules.LastLevel:
		b.game.Outcome = Won
	case isCleared:
		b.beginNextLevel()
	case b.ticksLeft() <= 0:
		b.game.Outcome = TimeUp
	case b.rules.IsHard && b.ticks%reshuffleTicks == 0:
		b.game.Round++
	}
	b.game.SecondsLeft = float64(b.ticksLeft()) / rules.TicksPerSecond
	b.ticks++
}

func (b *blackboard) ticksLeft() int {
	return b.rules.Level(int(b.game.Level)).Seconds*rules.TicksPerSecond - b.ticks
}

func (b *blackboard) beginNextLevel() {
	b.game.Level++
	b.game.Round++
	b.ticks = 0

	level := b.rules.Level(int(b.game.Level))
	b.game.Obstacles = int32(level.Obstacles)
	for i := range level.Targets {
		b.game.Values = append(b.game.Values, int32((i+1)*b.rules.DifficultyFactor()))
	}
}
