package batch

import (
	"github.com/myriad/myriad/soccer"
)

// A pitch's state is a head, and then a block for each robot, blue's first.
// sdk/python/myriad/soccer/_state.py reads the same layout.

// These are the offsets in the head. A flag is 0 or 1.
const (
	ballX = iota
	ballY
	ballHeight
	ballVX
	ballVY
	ballVZ
	blueScored
	yellowScored
	ballIsOut
	headSize
)

// These are the offsets in a robot's block.
const (
	robotX = iota
	robotY
	robotHeading
	robotVX
	robotVY
	robotTurn
	robotHasBall
	robotTouched
	robotKicked
	robotSize
)

// The head and each robot's block begin with three coordinates, and then their three rates of change.
const (
	coordinateCount = 3
	motionSize      = 2 * coordinateCount
)

// These are the offsets in a robot's command.
const (
	commandForward = iota
	commandLeft
	commandTurn
	commandKickSpeed
	commandKickAngle
	commandDribblerRPM
	commandSize
)

// robotBlock returns the part of a state that belongs to the robot with an index.
func robotBlock(state []float32, index int) []float32 {
	return state[headSize+index*robotSize:][:robotSize]
}

func flag(isSet bool) float32 {
	if isSet {
		return 1
	}
	return 0
}

// writeState writes the true state of the pitch, with some events.
func (p *pitch) writeState(state []float32, events soccer.Events) {
	ball := p.Pitch().Ball()
	*(*[headSize]float32)(state) = [headSize]float32{
		ballX:      float32(ball.Position.X),
		ballY:      float32(ball.Position.Y),
		ballHeight: float32(ball.Height),
		ballVX:     float32(ball.Velocity.X),
		ballVY:     float32(ball.Velocity.Y),
		ballVZ:     float32(ball.Climb),
		// A goal is indexed by the team that concedes it.
		blueScored:   flag(events.Goal[soccer.Yellow]),
		yellowScored: flag(events.Goal[soccer.Blue]),
		ballIsOut:    flag(events.Out),
	}
	for index, id := range p.robots {
		robot := p.Pitch().Robot(id)
		*(*[robotSize]float32)(robotBlock(state, index)) = [robotSize]float32{
			robotX:       float32(robot.Position.X),
			robotY:       float32(robot.Position.Y),
			robotHeading: float32(robot.Heading),
			robotVX:      float32(robot.Velocity.X),
			robotVY:      float32(robot.Velocity.Y),
			robotTurn:    float32(robot.Turn),
			robotHasBall: flag(p.Pitch().HasBall(id)),
			robotTouched: float32(events.Touched[id.Team] >> id.Number & 1),
			robotKicked:  float32(events.Kicked[id.Team] >> id.Number & 1),
		}
	}
}

// addEvents adds one tick's events to those of a step.
func addEvents(total *soccer.Events, tick soccer.Events) {
	for team := range soccer.Team(2) {
		total.Touched[team] |= tick.Touched[team]
		total.Kicked[team] |= tick.Kicked[team]
		total.Goal[team] = total.Goal[team] || tick.Goal[team]
	}
	total.Out = total.Out || tick.Out
}
