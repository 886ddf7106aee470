// Package vision is what four cameras see of a match. It is a function of the match and its seed, and changes nothing.
package vision

import (
	"math"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// Cameras is their number. Each hangs over the middle of a quarter of the field.
const Cameras = 4

const (
	mm = 1000
	// firstStream is the random stream of the first camera's first frame.
	firstStream = 1 << 32
)

var quarters = [Cameras]soccer.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: -1, Y: 1}}

func placeOf(camera int, f *soccer.Field) soccer.Vec {
	return soccer.Vec{X: quarters[camera].X * f.Length, Y: quarters[camera].Y * f.Width}.Scale(0.25)
}

type camera struct {
	*settings.Settings
	pitch          *soccer.Pitch
	quarter, place soccer.Vec
	random         sim.Rand
}

// Detect returns one camera's frame of the last tick. Its stamps are simulated seconds, after an epoch.
func Detect(m *match.Match, index int, epoch float64) *ssl.Detection {
	s, ticks := m.Current(), m.Pitch().Ticks()
	c := camera{s, m.Pitch(), quarters[index], placeOf(index, s.Field()), sim.NewRand(m.Seed(), firstStream+ticks*Cameras+uint64(index))}
	captured := epoch + m.TimeOf(ticks).Seconds()
	d := &ssl.Detection{Frame: new(uint32(ticks)), Camera: new(uint32(index)), Captured: &captured, Sent: new(captured + s.Vision.Processing/1000)}
	if b := c.pitch.Ball(); c.sees(b.Position, s.Noise.BallVanishing) && !c.isHidden(b) {
		d.Balls = append(d.Balls, c.ball(b))
	}
	for id, r := range play.Robots(c.pitch) {
		if !c.sees(r.Position, s.Noise.Vanishing[id.Team]) {
			continue
		}
		if seen := c.robot(id, r); id.Team == soccer.Blue {
			d.Blue = append(d.Blue, seen)
		} else {
			d.Yellow = append(d.Yellow, seen)
		}
		if c.random.Float64() < s.Noise.FalseBalls*s.Tick { // the red light of a ball sensor
			model := &s.Teams[id.Team].Model
			d.Balls = append(d.Balls, c.ball(soccer.Ball{Position: r.Position.Add(soccer.Vec{X: model.Front, Y: model.KickerWidth / 2}.Rotate(r.Heading))}))
		}
	}
	return d
}

func (c *camera) sees(at soccer.Vec, vanishing float64) bool {
	isInView := at.X*c.quarter.X >= -c.Vision.Overlap && at.Y*c.quarter.Y >= -c.Vision.Overlap
	return isInView && (!c.Noise.Vanishes || c.random.Float64() >= vanishing)
}

func (c *camera) noise(deviation float64) float64 {
	if !c.Noise.IsOn {
		return 0
	}
	return float64(deviation * c.random.NormFloat64())
}

// measure returns a place in millimetres, as this camera has it.
func (c *camera) measure(at soccer.Vec, xNoise, yNoise float64) (x, y *float32) {
	at = at.Scale(mm).Add(c.place.Scale(c.Noise.Offset / c.place.Len()))
	return new(float32(at.X + c.noise(xNoise))), new(float32(at.Y + c.noise(yNoise)))
}

// truth is what the pixel fields hold, as in grSim.
func truth(at soccer.Vec) (x, y *float32) { return new(float32(at.X * mm)), new(float32(at.Y * mm)) }

func (c *camera) robot(id soccer.RobotID, r soccer.Robot) *ssl.SeenRobot {
	heading := math.Remainder(r.Heading+c.noise(c.Noise.Angle*math.Pi/180), 2*math.Pi)
	seen := &ssl.SeenRobot{Confidence: new(float32(1)), Number: new(uint32(id.Number)), Heading: new(float32(heading))}
	seen.X, seen.Y = c.measure(r.Position, c.Noise.X, c.Noise.Y)
	seen.PixelX, seen.PixelY = truth(r.Position)
	return seen
}

func (c *camera) ball(b soccer.Ball) *ssl.SeenBall {
	seen, at, v := &ssl.SeenBall{Confidence: new(float32(1))}, b.Position, &c.Vision
	depth := v.Height - min(b.Height, float64(v.ScalingLimit*v.Height))
	if v.ProjectsBall {
		at = c.place.Add(at.Sub(c.place).Scale(v.Height / depth))
	} else {
		seen.Z = new(float32((b.Height + c.Ball.Radius) * mm))
	}
	xNoise, yNoise := c.Noise.X, c.Noise.Y
	if c.Noise.Ball >= 0 {
		xNoise, yNoise = c.Noise.Ball, c.Noise.Ball
	}
	seen.X, seen.Y = c.measure(at, xNoise, yNoise)
	seen.PixelX, seen.PixelY = truth(b.Position)
	if radius := v.FocalLength * c.Ball.Radius / depth; c.Noise.IsOn && c.Noise.Area > 0 {
		seen.Area = new(uint32(max(0, math.Round(float64(math.Pi*radius*radius)+c.noise(c.Noise.Area)))))
	}
	return seen
}

// isHidden tries the lines of sight to points spread evenly over the ball.
func (c *camera) isHidden(b soccer.Ball) bool {
	const points, goldenAngle = 16, 2.399963229728653
	if !c.Vision.Occludes {
		return false
	}
	visible := 0
	for i := range points {
		offset := soccer.Vec{X: c.Ball.Radius * math.Sqrt((float64(i)+0.5)/points)}.Rotate(float64(i) * goldenAngle)
		if !c.isBlocked(b.Position.Add(offset), b.Height+c.Ball.Radius) {
			visible++
		}
	}
	return float64(visible) < c.Vision.LeastVisible*points
}

// isBlocked looks where the line of sight is as high as a robot's top. A steep line that passes through a hull does so there.
func (c *camera) isBlocked(point soccer.Vec, height float64) bool {
	for id, r := range play.Robots(c.pitch) {
		m := &c.Teams[id.Team].Model
		offset := point.Add(c.place.Sub(point).Scale((m.Height - height) / (c.Vision.Height - height))).Sub(r.Position)
		if height < m.Height && offset.Len() < m.Radius && offset.Rotate(-r.Heading).X < m.Front {
			return true
		}
	}
	return false
}
