package swarm

import (
	"bufio"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
)

// Save implements world.Saver. It writes the robots as a table that --robots reads.
func (s *Swarm) Save(out io.Writer, _ scene.View) error {
	// The writer keeps its first error, and Flush returns it.
	writer := bufio.NewWriter(out)
	_, _ = writer.WriteString("robot,x,y,dx,dy,speed,group\n")

	elapsed := s.secondsSinceStep()
	for i := range s.robots {
		r := &s.robots[i]
		x, y := r.positionAfter(elapsed)
		line := append(writer.AvailableBuffer(), s.nameOf(i)...)
		for _, number := range []float64{x, y, r.dx, r.dy, r.speed} {
			line = append(line, ',')
			// Adding 0 turns -0 into 0.
			line = strconv.AppendFloat(line, number+0, 'g', -1, 64)
		}
		line = append(line, ',')
		line = append(line, s.groups[r.group].name...)
		line = append(line, '\n')
		_, _ = writer.Write(line)
	}
	return writer.Flush()
}

// CompanionFiles returns the texts that a saved swarm needs beside its table of robots: the
// environment, and each group's own program. Each key is the ending of a file's name.
func (s *Swarm) CompanionFiles() map[string]string {
	files := map[string]string{}
	if s.environment.Text != "" {
		files["_environment.txt"] = s.environment.Text
	}
	for i, g := range s.groups {
		switch {
		case i == defaultGroup && g.program.Text != "":
			files["_program.txt"] = g.program.Text
		case i != defaultGroup && !g.inheritsProgram:
			// Even an empty program is saved, or the group would run the default one afterwards.
			files["_program_"+g.name+".txt"] = g.program.Text
		}
	}
	return files
}

// TraceHeader is the first line of the table whose rows WriteTrace writes.
const TraceHeader = "step,robot,x,y,signals\n"

// WriteTrace writes one row for each robot, with its position and signals at the last step.
func (s *Swarm) WriteTrace(out *bufio.Writer) error {
	// Many robots have the same signals, so each set is formatted once.
	signalTexts := map[uint64]string{}
	for i := range s.robots {
		r := &s.robots[i]
		signals, isKnown := signalTexts[r.signals]
		if !isKnown {
			signals = strings.Join(s.labelsOf(r.signals), ";")
			signalTexts[r.signals] = signals
		}

		line := strconv.AppendUint(out.AvailableBuffer(), s.steps, 10)
		line = append(line, ',')
		line = append(line, s.nameOf(i)...)
		line = appendCoordinate(append(line, ','), r.x)
		line = appendCoordinate(append(line, ','), r.y)
		line = append(line, ',')
		line = append(line, signals...)
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return nil
}

// appendCoordinate appends a number with nine decimals. One that rounds to zero gets no minus sign.
func appendCoordinate(line []byte, x float64) []byte {
	if math.Abs(x) < 5e-10 {
		x = 0
	}
	return strconv.AppendFloat(line, x, 'f', 9, 64)
}
