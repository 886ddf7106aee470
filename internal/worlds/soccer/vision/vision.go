// Package vision computes what four cameras see of a match, in SSL-Vision's messages.
//
// It changes nothing in the match. Each camera's frame of each tick has a random stream of its own,
// so a frame is the same whether or not any other was asked for.
package vision

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// Cameras is the number of cameras. Each hangs over the middle of a quadrant of the field.
const Cameras = 4

const (
	millimetresPerMetre = 1000
	// firstStream is the random stream of the first camera's first frame.
	firstStream = 1 << 32
)

// quadrants holds the signs of x and y in each camera's quadrant.
var quadrants = [Cameras]soccer.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: -1, Y: 1}}

func cameraPosition(index int, f *soccer.Field) soccer.Vec {
	return soccer.Vec{X: quadrants[index].X * f.Length, Y: quadrants[index].Y * f.Width}.Scale(0.25)
}

// A camera takes one frame.
type camera struct {
	*settings.Settings
	pitch              *soccer.Pitch
	quadrant, position soccer.Vec
	random             sim.Rand
}

// Detect returns one camera's frame of the last tick. Its time stamps are the epoch plus the simulated seconds.
func Detect(m *match.Match, index int, epoch float64) *ssl.Detection {
	s, tick := m.Current(), m.Pitch().Ticks()
	c := camera{
		Settings: s,
		pitch:    m.Pitch(),
		quadrant: quadrants[index],
		position: cameraPosition(index, s.Field()),
		random:   sim.NewRand(m.Seed(), firstStream+tick*Cameras+uint64(index)),
	}
	captured := epoch + m.TimeOf(tick).Seconds()
	frame := &ssl.Detection{
		Frame:    new(uint32(tick)),
		Camera:   new(uint32(index)),
		Captured: &captured,
		Sent:     new(captured + s.Vision.Processing/1000),
	}
	c.addBall(frame)
	c.addRobots(frame)
	return frame
}

func (c *camera) addBall(frame *ssl.Detection) {
	ball := c.pitch.Ball()
	if !c.sees(ball.Position, c.Noise.BallVanishing) {
		return
	}
	if visible := c.visibleFraction(ball); visible >= c.Vision.LeastVisible {
		frame.Balls = append(frame.Balls, c.detectBall(ball, visible))
	}
}

// addRobots adds the robots that the camera sees, and the false balls at their dribblers.
func (c *camera) addRobots(frame *ssl.Detection) {
	for id, robot := range play.Robots(c.pitch) {
		if !c.sees(robot.Position, c.Noise.Vanishing[id.Team]) {
			continue
		}
		if id.Team == soccer.Blue {
			frame.Blue = append(frame.Blue, c.detectRobot(id, robot))
		} else {
			frame.Yellow = append(frame.Yellow, c.detectRobot(id, robot))
		}

		// A real camera can mistake the red light of a robot's ball sensor for a ball.
		if c.random.Float64() < c.Noise.FalseBalls*c.Tick {
			model := &c.Teams[id.Team].Model
			sensor := soccer.Vec{X: model.Front, Y: model.KickerWidth / 2}.Rotate(robot.Heading)
			frame.Balls = append(frame.Balls, c.detectBall(soccer.Ball{Position: robot.Position.Add(sensor)}, 1))
		}
	}
}

// sees reports whether a point is in view, and does not vanish in this frame with the given probability.
func (c *camera) sees(point soccer.Vec, vanishing float64) bool {
	isInView := point.X*c.quadrant.X >= -c.Vision.Overlap && point.Y*c.quadrant.Y >= -c.Vision.Overlap
	return isInView && (!c.Noise.Vanishes || c.random.Float64() >= vanishing)
}

// noise draws a Gaussian error with a standard deviation, if noise is on.
func (c *camera) noise(deviation float64) float64 {
	if !c.Noise.IsOn {
		return 0
	}
	return float64(deviation * c.random.NormFloat64())
}

// measure returns a point in millimetres, with this camera's offset and noise.
func (c *camera) measure(point soccer.Vec, xDeviation, yDeviation float64) (x, y *float32) {
	offset := c.position.Scale(c.Noise.Offset / c.position.Len())
	point = point.Scale(millimetresPerMetre).Add(offset)
	return optional(point.X + c.noise(xDeviation)), optional(point.Y + c.noise(yDeviation))
}

// optional returns a number as a message's float field holds it.
func optional(x float64) *float32 { return new(float32(x)) }

func millimetres(metres float64) *float32 { return optional(metres * millimetresPerMetre) }

// detectRobot returns a robot's detection. As in grSim, the pixel fields hold the true position.
func (c *camera) detectRobot(id soccer.RobotID, robot soccer.Robot) *ssl.SeenRobot {
	heading := math.Remainder(robot.Heading+c.noise(c.Noise.Angle*math.Pi/180), 2*math.Pi)
	seen := &ssl.SeenRobot{
		Confidence: optional(1),
		Number:     new(uint32(id.Number)),
		Heading:    optional(heading),
		PixelX:     millimetres(robot.Position.X),
		PixelY:     millimetres(robot.Position.Y),
	}
	seen.X, seen.Y = c.measure(robot.Position, c.Noise.X, c.Noise.Y)
	return seen
}

// detectBall returns the detection of a ball, of which a fraction is visible.
func (c *camera) detectBall(ball soccer.Ball, visible float64) *ssl.SeenBall {
	v := &c.Vision
	seen := &ssl.SeenBall{
		Confidence: optional(1),
		PixelX:     millimetres(ball.Position.X),
		PixelY:     millimetres(ball.Position.Y),
	}

	belowCamera := v.Height - min(ball.Height, float64(v.ScalingLimit*v.Height))
	position := ball.Position
	if v.ProjectsBall {
		// A camera reports the point where its line of sight through the ball meets the ground.
		position = c.position.Add(position.Sub(c.position).Scale(v.Height / belowCamera))
	} else {
		seen.Z = millimetres(ball.Height + c.Ball.Radius)
	}
	if c.Noise.Ball >= 0 {
		seen.X, seen.Y = c.measure(position, c.Noise.Ball, c.Noise.Ball)
	} else {
		seen.X, seen.Y = c.measure(position, c.Noise.X, c.Noise.Y)
	}

	radiusInPixels := v.FocalLength * c.Ball.Radius / belowCamera
	area := float64(math.Pi * radiusInPixels * radiusInPixels * visible)
	if c.Noise.Area > 0 {
		area += c.noise(c.Noise.Area)
	}
	seen.Area = new(uint32(max(0, math.Round(area))))
	return seen
}

// visibleFraction returns how much of the ball no robot hides. It tries the lines of sight to
// points that a sunflower spiral spreads evenly over the ball's disc.
func (c *camera) visibleFraction(ball soccer.Ball) float64 {
	const goldenAngle = 2.399963229728653
	if !c.Vision.Occludes {
		return 1
	}
	var points [16]soccer.Vec
	for i := range points {
		radius := c.Ball.Radius * math.Sqrt((float64(i)+0.5)/float64(len(points)))
		points[i] = ball.Position.Add(soccer.Vec{X: radius}.Rotate(float64(i) * goldenAngle))
	}

	visible := points[:]
	for id, robot := range play.Robots(c.pitch) {
		visible = slices.DeleteFunc(visible, func(point soccer.Vec) bool {
			return c.hides(&robot, &c.Teams[id.Team].Model, point, ball.Height+c.Ball.Radius)
		})
	}
	return float64(len(visible)) / float64(len(points))
}

// hides reports whether a robot hides a point at some height. Lines of sight are steep, so one
// that passes through a robot passes through its top, and only that level is tested.
func (c *camera) hides(robot *soccer.Robot, model *soccer.RobotModel, point soccer.Vec, height float64) bool {
	shareOfWay := (model.Height - height) / (c.Vision.Height - height)
	offset := point.Add(c.position.Sub(point).Scale(shareOfWay)).Sub(robot.Position)
	return height < model.Height && offset.Len() < model.Radius && offset.Rotate(-robot.Heading).X < model.Front
}
