package match

import (
	"fmt"
	"math"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

const radiansPerDegree = math.Pi / 180

// A verb is a command of a scenario or the viewer whose arguments are numbers.
type verb struct {
	// usage names the numbers, for error messages.
	usage string
	// takesRobot says that a team and a robot's number come before the numbers.
	takesRobot             bool
	minNumbers, maxNumbers int
	run                    func(*Match, arguments) error
}

var verbs = map[string]verb{
	"ball":    {usage: "X Y [VX VY [VZ]]", minNumbers: 2, maxNumbers: 5, run: runBall},
	"push":    {usage: "VX VY", minNumbers: 2, maxNumbers: 2, run: runPush},
	"shoot":   {usage: "X Y SPEED [DEGREES]", minNumbers: 3, maxNumbers: 4, run: runShoot},
	"place":   {usage: "X Y [DEGREES]", takesRobot: true, minNumbers: 2, maxNumbers: 3, run: runPlace},
	"reset":   {takesRobot: true, run: runReset},
	"on":      {takesRobot: true, run: func(m *Match, a arguments) error { return m.setPresent(a.robot, true) }},
	"off":     {takesRobot: true, run: func(m *Match, a arguments) error { return m.setPresent(a.robot, false) }},
	"drive":   {usage: "FORWARD LEFT TURN", takesRobot: true, minNumbers: 3, maxNumbers: 3, run: runDrive},
	"nudge":   {usage: "FORWARD LEFT TURN", takesRobot: true, minNumbers: 3, maxNumbers: 3, run: runNudge},
	"dribble": {usage: "RPM", takesRobot: true, minNumbers: 1, maxNumbers: 1, run: runDribble},
	"kick":    {usage: "SPEED [DEGREES]", takesRobot: true, minNumbers: 1, maxNumbers: 2, run: runKick},
}

// arguments are the parsed arguments of a verb.
type arguments struct {
	robot   soccer.RobotID
	numbers []float64
}

// number returns the number at an index, or a default if it was left out.
func (a arguments) number(index int, otherwise float64) float64 {
	if index >= len(a.numbers) {
		return otherwise
	}
	return a.numbers[index]
}

// vec returns the two numbers from an index on. A number that was left out is 0.
func (a arguments) vec(index int) soccer.Vec {
	return soccer.Vec{X: a.number(index, 0), Y: a.number(index+1, 0)}
}

// robotWords is the number of words that name a robot, as in "blue 3".
const robotWords = 2

// AcceptsCount reports whether a command takes numbers, and can take so many arguments in all.
func AcceptsCount(name string, count int) bool {
	v, isKnown := verbs[strings.ToLower(name)]
	if v.takesRobot {
		count -= robotWords
	}
	return isKnown && count >= v.minNumbers && count <= v.maxNumbers
}

// parse reads the words that follow the verb's name.
func (v verb) parse(name string, words []string) (arguments, error) {
	var args arguments
	usage := name + " " + v.usage
	if v.takesRobot {
		usage = strings.TrimSpace(name + " blue|yellow NUMBER " + v.usage)
		robot, isRobot := parseRobot(words)
		if !isRobot {
			return args, fmt.Errorf("want %s, with a number from 0 to %d", usage, soccer.MaxRobots-1)
		}
		args.robot = robot
		words = words[robotWords:]
	}

	if len(words) < v.minNumbers || len(words) > v.maxNumbers {
		return args, fmt.Errorf("want %s", usage)
	}
	for _, word := range words {
		number, err := source.ParseNumber(word)
		if err != nil {
			return args, fmt.Errorf("%w, in %s", err, usage)
		}
		args.numbers = append(args.numbers, number)
	}
	return args, nil
}

// parseRobot reads a team and a number from the start of some words.
func parseRobot(words []string) (id soccer.RobotID, isRobot bool) {
	if len(words) < robotWords {
		return id, false
	}
	team, isTeam := parseTeam(words[0])
	number, err := source.ParseWhole(words[1], 0, soccer.MaxRobots-1)
	return soccer.RobotID{Team: team, Number: int(number)}, isTeam && err == nil
}

func runBall(m *Match, a arguments) error {
	return m.placeBall(soccer.Ball{Position: a.vec(0), Velocity: a.vec(2), Climb: a.number(4, 0)})
}

func runPush(m *Match, a arguments) error {
	ball := m.pitch.Ball()
	ball.Velocity = ball.Velocity.Add(a.vec(0))
	ball.Spin = ball.Velocity
	return m.pitch.SetBall(ball)
}

func runShoot(m *Match, a arguments) error {
	from := m.pitch.Ball().Position
	bearing := a.vec(0).Sub(from).Angle()
	// The launch velocity's X is along the ground, and its Y is up.
	launch := soccer.Vec{X: a.numbers[2]}.Rotate(a.number(3, 0) * radiansPerDegree)
	velocity := soccer.Vec{X: launch.X}.Rotate(bearing)
	return m.pitch.SetBall(soccer.Ball{Position: from, Velocity: velocity, Climb: launch.Y})
}

func runPlace(m *Match, a arguments) error {
	degrees := a.number(2, m.pitch.Robot(a.robot).Heading/radiansPerDegree)
	return m.placeRobot(a.robot, soccer.Robot{Present: true, Position: a.vec(0), Heading: degrees * radiansPerDegree})
}

func runReset(m *Match, a arguments) error {
	if err := m.pitch.SetRobot(a.robot, m.settings.Field().Kickoff(a.robot)); err != nil {
		return err
	}
	m.commandRobot(a.robot, soccer.Command{})
	return nil
}

// setPresent puts a robot on the field or takes it off, at rest where it is.
func (m *Match) setPresent(id soccer.RobotID, isPresent bool) error {
	robot := m.pitch.Robot(id)
	return m.pitch.SetRobot(id, soccer.Robot{Present: isPresent, Position: robot.Position, Heading: robot.Heading})
}

func runDrive(m *Match, a arguments) error {
	c := m.pitch.Commanded(a.robot)
	c.Drive = soccer.Local
	c.Velocity = a.vec(0)
	c.Turn = a.numbers[2]
	return m.pitch.Command(a.robot, c)
}

func runNudge(m *Match, a arguments) error {
	c := m.pitch.Commanded(a.robot)
	c.Drive = soccer.Local
	c.Velocity = c.Velocity.Add(a.vec(0))
	c.Turn += a.numbers[2]
	return m.pitch.Command(a.robot, c)
}

func runDribble(m *Match, a arguments) error {
	c := m.pitch.Commanded(a.robot)
	c.Dribble = a.numbers[0]
	return m.pitch.Command(a.robot, c)
}

func runKick(m *Match, a arguments) error {
	return m.kickOnce(a.robot, a.numbers[0], elevationOf(a.number(1, 0)))
}
