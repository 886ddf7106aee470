package play

import (
	"math"

	"github.com/myriad/myriad/soccer"
)

// A Formation returns a robot's new state, given its present one.
type Formation func(f *soccer.Field, id soccer.RobotID, now soccer.Robot) soccer.Robot

// Formations lists the formations by name. The numbers are grSim's.
var Formations = map[string]Formation{
	"1": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot { return f.Kickoff(id) },
	"2": defensiveFormation,
	"margin": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot {
		return besideField(f, id, float64((f.Width+f.TouchMargin)/2))
	},
	"outside": func(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot {
		const beyondWall = 0.3
		return besideField(f, id, f.Walls()[0].High.Y+beyondWall)
	},
	"on": func(_ *soccer.Field, _ soccer.RobotID, now soccer.Robot) soccer.Robot {
		return soccer.Robot{Present: true, Position: now.Position, Heading: now.Heading}
	},
	"off": func(_ *soccer.Field, _ soccer.RobotID, now soccer.Robot) soccer.Robot {
		return soccer.Robot{Position: now.Position, Heading: now.Heading}
	},
}

// defensivePositions holds yellow's x and y in formation 2, by number.
var defensivePositions = [soccer.MaxRobots][2]float64{
	{4.2, 0}, {3.4, -0.2}, {3.4, 0.2}, {0.7, 0}, {0.7, 2.25}, {0.7, -2.25}, {2, 0.75}, {2, -0.75},
	{2, 1.5}, {2, -1.5}, {2, 2.25}, {2, -2.25}, {2.8, 1.1}, {2.8, -1.1}, {1.3, 1.1}, {1.3, -1.1},
}

func defensiveFormation(f *soccer.Field, id soccer.RobotID, _ soccer.Robot) soccer.Robot {
	const neededLength, neededWidth = 9, 5
	scale := min(1, f.Length/neededLength, f.Width/neededWidth)
	position := defensivePositions[id.Number]
	robot := f.Kickoff(id)
	robot.Position = soccer.Vec{X: -attackSign(id.Team) * position[0], Y: position[1]}.Scale(scale)
	return robot
}

// besideField puts a robot in a row along its own half, at a distance from the x axis, facing the field.
func besideField(f *soccer.Field, id soccer.RobotID, distance float64) soccer.Robot {
	// The spacing is in metres. Two full teams take 34 spaces.
	const minSpacing, maxSpacing, spaces = 0.2, 0.3, 34
	spacing := max(minSpacing, min(maxSpacing, f.Length/spaces))
	x := -attackSign(id.Team) * float64(id.Number+1) * spacing
	return soccer.Robot{Present: true, Position: soccer.Vec{X: x, Y: -distance}, Heading: math.Pi / 2}
}
