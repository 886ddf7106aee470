package referee

import (
	"math"

	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/soccer"
)

// A Frame is the field at one moment, in a form that is quick to search.
type Frame struct {
	soccer.Field
	Ball          soccer.Ball
	BallModel     soccer.BallModel
	Gravity, Tick float64
	Events        soccer.Events

	// players holds blue's robots and then yellow's, each by number. counts says how many each team has.
	players [2 * soccer.MaxRobots]Player
	counts  [2]int
}

// A Player is a robot on the field.
type Player struct {
	soccer.RobotID
	soccer.Robot
	Radius float64
}

// Capture fills the frame from a pitch.
func (f *Frame) Capture(pitch *soccer.Pitch) {
	config := pitch.Config()
	f.Field = config.Field
	f.BallModel = config.Ball
	f.Gravity = config.Gravity
	f.Tick = config.Tick
	f.Ball = pitch.Ball()
	f.Events = pitch.Events()
	f.counts = [2]int{}
	for id, robot := range play.Robots(pitch) {
		f.players[len(f.Players())] = Player{RobotID: id, Robot: robot, Radius: config.Teams[id.Team].Model.Radius}
		f.counts[id.Team]++
	}
}

// Players returns all robots on the field.
func (f *Frame) Players() []Player { return f.players[:f.counts[soccer.Blue]+f.counts[soccer.Yellow]] }

// Team returns one team's robots on the field, by number.
func (f *Frame) Team(team soccer.Team) []Player {
	if team == soccer.Blue {
		return f.Players()[:f.counts[soccer.Blue]]
	}
	return f.Players()[f.counts[soccer.Blue]:]
}

// hasTouched reports whether a robot touched the ball in the last tick.
func (f *Frame) hasTouched(id soccer.RobotID) bool {
	return f.Events.Touched[id.Team]&(1<<id.Number) != 0
}

// hasKicked reports whether a robot kicked the ball in the last tick.
func (f *Frame) hasKicked(id soccer.RobotID) bool {
	return f.Events.Kicked[id.Team]&(1<<id.Number) != 0
}

// Distance returns the distance between two points.
func Distance(a, b soccer.Vec) float64 { return a.Sub(b).Len() }

// Direction returns the unit vector from one point to another. If they coincide, it points along +x.
func Direction(from, to soccer.Vec) soccer.Vec {
	distance := Distance(from, to)
	if distance < 1e-9 {
		return soccer.Vec{X: 1}
	}
	return to.Sub(from).Scale(1 / distance)
}

// NearestOnSegment returns the point between a and b that is nearest to another point.
func NearestOnSegment(point, a, b soccer.Vec) soccer.Vec {
	along := Direction(a, b)
	return a.Add(along.Scale(min(max(point.Sub(a).Dot(along), 0), Distance(a, b))))
}

// ClampAbs limits x to the range from -limit to limit.
func ClampAbs(x, limit float64) float64 { return min(max(x, -limit), limit) }

// Forward returns the sign of x in the half that a team attacks.
func Forward(team soccer.Team) float64 {
	if team == soccer.Blue {
		return 1
	}
	return -1
}

// defenderOf returns the team in whose half a point lies.
func defenderOf(point soccer.Vec) soccer.Team {
	if point.X < 0 {
		return soccer.Blue
	}
	return soccer.Yellow
}

// Corner returns the corner of the field at +x and +y.
func (f *Frame) Corner() soccer.Vec { return soccer.Vec{X: f.Length, Y: f.Width}.Scale(0.5) }

// GoalOf returns the middle of the goal line that a team defends.
func (f *Frame) GoalOf(team soccer.Team) soccer.Vec {
	return soccer.Vec{X: f.Corner().X}.Scale(-Forward(team))
}

// penaltyMarkFor returns the mark from which a team takes a penalty.
func (f *Frame) penaltyMarkFor(team soccer.Team) soccer.Vec {
	return soccer.Vec{X: f.Corner().X - f.PenaltyMark}.Scale(Forward(team))
}

// Inside returns the nearest point that is at least a margin inside the lines. The margin may be negative.
func (f *Frame) Inside(point soccer.Vec, margin float64) soccer.Vec {
	corner := f.Corner()
	return soccer.Vec{X: ClampAbs(point.X, max(0, corner.X-margin)), Y: ClampAbs(point.Y, max(0, corner.Y-margin))}
}

// AreaDistance returns how far a point is outside a team's defence area, and the direction away from the
// area. Inside it, the distance is negative. The area counts as going on behind the goal line.
func (f *Frame) AreaDistance(team soccer.Team, point soccer.Vec) (distance float64, outward soccer.Vec) {
	beforeFront := float64((point.X-f.GoalOf(team).X)*Forward(team)) - f.PenaltyDepth
	besideSide := math.Abs(point.Y) - float64(f.PenaltyWidth/2)
	front := soccer.Vec{X: Forward(team)}
	side := soccer.Vec{Y: math.Copysign(1, point.Y)}
	switch {
	case beforeFront > 0 && besideSide > 0:
		fromCorner := front.Scale(beforeFront).Add(side.Scale(besideSide))
		return fromCorner.Len(), Direction(soccer.Vec{}, fromCorner)
	case beforeFront > besideSide:
		return beforeFront, front
	}
	return besideSide, side
}

// OutsideArea returns the nearest point that is at least a margin away from a team's defence area.
func (f *Frame) OutsideArea(team soccer.Team, point soccer.Vec, margin float64) soccer.Vec {
	distance, outward := f.AreaDistance(team, point)
	return point.Add(outward.Scale(max(0, margin-distance)))
}

// gapToArea returns the gap between a robot and a team's defence area. It is negative for an overlap.
func (f *Frame) gapToArea(team soccer.Team, p *Player) float64 {
	distance, _ := f.AreaDistance(team, p.Position)
	return distance - p.Radius
}

// gapToBall returns the distance from a robot's side to the ball's centre.
func (f *Frame) gapToBall(p *Player) float64 { return Distance(p.Position, f.Ball.Position) - p.Radius }

// isBallOut reports whether the whole ball is beyond the lines.
func (f *Frame) isBallOut() bool {
	return f.Inside(f.Ball.Position, -f.BallModel.Radius) != f.Ball.Position
}

// isBallInGoal reports whether a ball that is out lies in a goal, or has entered one in the last tick.
func (f *Frame) isBallInGoal() bool {
	ball := &f.Ball
	liesInGoal := math.Abs(ball.Position.Y) < f.GoalWidth/2 && ball.Height < f.GoalHeight &&
		math.Abs(ball.Position.X) < f.Corner().X+f.GoalDepth
	return f.Events.Goal != [2]bool{} || liesInGoal && !f.Events.Out
}

// isBallBeyondWalls reports whether the ball has passed over the outer walls.
func (f *Frame) isBallBeyondWalls() bool {
	corner := f.Corner()
	return math.Abs(f.Ball.Position.X) > corner.X+f.GoalMargin+f.RefereeMargin+f.WallThickness ||
		math.Abs(f.Ball.Position.Y) > corner.Y+f.TouchMargin+f.RefereeMargin+f.WallThickness
}

// launchSpeed returns the speed, in three dimensions, with which the ball left a kicker in the last tick.
// A flying ball has kept its energy since. A sliding ball has turned some of its speed into spin.
func (f *Frame) launchSpeed() float64 {
	ball := &f.Ball
	if ball.Height > 0 {
		verticalSquared := float64(ball.Climb*ball.Climb) + float64(2*f.Gravity*ball.Height)
		return math.Sqrt(ball.Velocity.Dot(ball.Velocity) + verticalSquared)
	}
	inertiaFactor := (1 - f.BallModel.Switch) / f.BallModel.Switch
	speed := ball.Velocity.Len()
	beforeSliding := ball.Velocity.Add(ball.Spin.Scale(inertiaFactor)).Len()
	// A dribbler changes the spin too, so the estimate is held to what one tick of sliding can take.
	return min(max(beforeSliding, speed), speed+float64(f.BallModel.Slide*f.Tick))
}

// isShot reports whether a ball that a team has just kicked would roll between the other team's posts.
func (f *Frame) isShot(team soccer.Team) bool {
	ball := &f.Ball
	goal := f.GoalOf(Opponent(team))
	if ball.Velocity.X*Forward(team) <= 0 {
		return false
	}
	crossing := ball.Position.Add(ball.Velocity.Scale((goal.X - ball.Position.X) / ball.Velocity.X))
	rollingSpeed := f.BallModel.Switch * f.launchSpeed()
	reach := rollingSpeed * rollingSpeed / (2 * f.BallModel.Roll)
	return math.Abs(crossing.Y) < f.GoalWidth/2 && reach > Distance(ball.Position, crossing)
}

// freeKickSpot returns the nearest point from which a free kick may be taken.
func (f *Frame) freeKickSpot(point soccer.Vec) soccer.Vec {
	const fromArea = 1.0
	point = f.Inside(point, freeKickMargin)
	return f.Inside(f.OutsideArea(defenderOf(point), point, fromArea), freeKickMargin)
}

// freeKickMargin is the least distance from a free kick to the lines.
const freeKickMargin = 0.2

// goalLineSpot returns the spot of a team's corner kick or goal kick, for a ball that left at a point.
func (f *Frame) goalLineSpot(taker soccer.Team, left soccer.Vec) soccer.Vec {
	const goalKickDistance = 1.0
	fromGoalLine := freeKickMargin
	if defenderOf(left) == taker {
		fromGoalLine = goalKickDistance
	}
	corner := f.Corner()
	return soccer.Vec{X: math.Copysign(corner.X-fromGoalLine, left.X), Y: math.Copysign(corner.Y-freeKickMargin, left.Y)}
}
