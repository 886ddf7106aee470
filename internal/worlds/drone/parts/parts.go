package parts

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/module"
	"github.com/myriad/myriad/sim"
)

func logf(m *module.Module, format string, args ...any) {
	m.Logf("%7.1f s  "+format, append([]any{m.Time()}, args...)...)
}

// input adds up the keys. It counts presses, so that opposite ones cancel exactly.
func input(m *module.Module) {
	r, keys, push := module.Parameters[rules.Rules](m), module.Subscribe[Key](m, "keys"), module.Publish[Push](m, "push")
	var presses rules.Vec
	for m.Step() {
		for _, key := range keys.All {
			if presses = presses.Plus(1, rules.Vec{float64(key.Pad%3) - 1, float64(key.Pad/3) - 1}).Within(r.MaxForce / r.Step); key.Pad == Stop {
				presses = rules.Vec{}
			}
			force := rules.Vec{}.Plus(r.Step, presses)
			push.Publish(Push{force[0], force[1]})
			logf(m, "key %d makes the force %.3g", key.Pad, force)
		}
	}
}

func drone(m *module.Module) {
	r, out := module.Parameters[rules.Rules](m), module.Publish[Drone](m, "drone")
	push, targets, obstacles := module.Subscribe[Push](m, "push"), module.Subscribe[Targets](m, "targets"), module.Subscribe[Obstacles](m, "obstacles")
	logf(m, "mass %g, viscosity %g, period %g", r.Mass, r.Viscosity, r.Period)
	for flight := (rules.Flight{At: rules.Start, Before: rules.Start}); m.Step(); {
		from := flight.At
		d := Drone{
			Push:      rules.Vec{push.Latest.X, push.Latest.Y}.Within(r.MaxForce),
			Repulsion: r.Repulsion(from, obstacles.Latest.Places()), Attraction: r.Attraction(from, targets.Latest.Places()),
		}
		flight = r.Fly(flight, d.Push.Plus(1, d.Repulsion).Plus(1, d.Attraction))
		d.X, d.Y = flight.At[0], flight.At[1]
		d.VX, d.VY = (d.X-from[0])*rules.TicksPerSecond, (d.Y-from[1])*rules.TicksPerSecond
		if out.Publish(d); r.IsVerbose {
			logf(m, "%+.4v", d)
		}
	}
}

// A board keeps the score and the clock.
type board struct {
	Game
	rules.Rules
	ticks int // of this level
}

// shuffleTicks is how often a hard game's map moves.
const shuffleTicks = 5 * rules.TicksPerSecond

func (b *board) begin(number int32) {
	level := b.Rules.Level(int(number))
	b.Game.Level, b.Game.Obstacles, b.Round, b.ticks = number, int32(level.Obstacles), b.Round+1, 0
	for i := range level.Targets {
		b.Values = append(b.Values, int32((i+1)*b.Factor()))
	}
}

func (b *board) judge() {
	allowed := func() int { return b.Rules.Level(int(b.Game.Level)).Seconds * rules.TicksPerSecond }
	switch {
	case len(b.Values) == 0 && b.Game.Level == rules.LastLevel:
		b.Outcome = Won
	case len(b.Values) == 0:
		b.begin(b.Game.Level + 1)
	case b.ticks >= allowed():
		b.Outcome = TimeUp
	case b.IsHard && b.ticks%shuffleTicks == 0:
		b.Round++
	}
	b.SecondsLeft = float64(allowed()-b.ticks) / rules.TicksPerSecond
	b.ticks++
}

func blackboard(m *module.Module) {
	drone, targets, out := module.Subscribe[Drone](m, "drone"), module.Subscribe[Targets](m, "targets"), module.Publish[Game](m, "game")
	b := board{Rules: module.Parameters[rules.Rules](m)}
	b.Game.Level = int32(b.StartingLevel) - 1
	logf(m, "%+v", b.Rules)
	for from := rules.Start; m.Step(); from = drone.Latest.At() {
		for i, place := range targets.Latest.Places() {
			if value := targets.Latest.Value[i]; rules.Hits(from, drone.Latest.At(), place) {
				b.Score, b.Values = b.Score+value, slices.DeleteFunc(b.Values, func(v int32) bool { return v == value })
				logf(m, "target %d is taken, which makes %d", value, b.Score)
			}
		}
		level := b.Game.Level
		if b.judge(); b.IsVerbose || b.Game.Level != level || b.Outcome != "" {
			logf(m, "%+v", b.Game)
		}
		if out.Publish(b.Game); b.Outcome != "" {
			m.Finish()
		}
	}
}

func targets(m *module.Module) {
	drone, game, out := module.Subscribe[Drone](m, "drone"), module.Subscribe[Game](m, "game"), module.Publish[Targets](m, "targets")
	dice, places := sim.NewRand(m.Seed(), 0), map[int32]rules.Vec{}
	for last := (Game{}); m.Step(); last = game.Latest {
		values := game.Latest.Values
		if game.Latest.Round != last.Round {
			for i, place := range rules.Spawn(&dice, len(values), []rules.Vec{drone.Latest.At()}) {
				places[values[i]] = place
			}
		} else if len(values) == len(last.Values) {
			continue
		}
		left := Targets{Value: values}
		for _, value := range values {
			left.X, left.Y = append(left.X, places[value][0]), append(left.Y, places[value][1])
		}
		out.Publish(left)
		logf(m, "%v are at %v", values, left.Places())
	}
}

func obstacles(m *module.Module) {
	drone, game, targets := module.Subscribe[Drone](m, "drone"), module.Subscribe[Game](m, "game"), module.Subscribe[Targets](m, "targets")
	dice, out := sim.NewRand(m.Seed(), 0), module.Publish[Obstacles](m, "obstacles")
	for round := int32(0); m.Step(); round = game.Latest.Round {
		if game.Latest.Round == round {
			continue
		}
		var all Obstacles
		for _, place := range rules.Spawn(&dice, int(game.Latest.Obstacles), append(targets.Latest.Places(), drone.Latest.At())) {
			all.X, all.Y = append(all.X, place[0]), append(all.Y, place[1])
		}
		out.Publish(all)
		logf(m, "they are at %v", all.Places())
	}
}
