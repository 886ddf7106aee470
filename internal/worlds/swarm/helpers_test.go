package swarm

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

const (
	noRobots  = "x,y\n"
	oneRobot  = "x,y\n0,0"
	twoRobots = "x,y\n0,0\n4,0"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// configOf parses the texts of a run. Its files are called p, e and r.
func configOf(program, environment, robots string) Config {
	var faults source.Faults
	config := Config{
		Environment: lang.Current.ParseEnvironment(environment, "e", &faults),
		Programs:    map[string]*lang.Program{"": lang.Current.ParseProgram(program, "p", &faults)},
		Batches:     []Batch{{Table: must(ReadTable(strings.NewReader(robots), "r", nil))}},
		Pace:        1,
	}
	return must(config, faults.Report(nil))
}

func newSwarm(program, environment, robots string) *Swarm {
	return must(New(configOf(program, environment, robots)))
}

func runSteps(s *Swarm, steps uint64) *Swarm {
	must(s.Advance(context.Background(), s.AfterSteps(steps)))
	return s
}

// applyLine gives a command, with a text as its last argument if there is one.
func applyLine(s *Swarm, line string, texts ...string) error {
	for _, text := range texts {
		line += " =" + base64.StdEncoding.EncodeToString([]byte(text))
	}
	_, err := s.Apply(world.ParseCommand(line))
	return err
}

// describeRobots returns each robot's present x, y and signals.
func describeRobots(s *Swarm) string {
	var all []string
	for _, r := range s.robots {
		x, y := r.positionAfter(s.secondsSinceStep())
		all = append(all, fmt.Sprintf("%.4g,%.4g%s", x+0, y+0, strings.Join(s.labelsOf(r.signals), "")))
	}
	return strings.Join(all, " ")
}
