package swarm

import (
	"fmt"
	"path/filepath"

	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Only the search of a FOLLOW costs much more in one program than in another, so all else shares two labels.
var (
	movingLabel   = cpulabel.New("moving, and instructions other than FOLLOW")
	steeringLabel = cpulabel.New("sorting and steering the followers")
)

func labelOfFollow(in *lang.Instruction) cpulabel.Label {
	const format = "%s:%d  FOLLOW %s %g: finding the signallers"
	pos := in.Word.Pos
	return cpulabel.New(fmt.Sprintf(format, filepath.Base(pos.File), pos.Line, in.Label.Text, in.Numbers[0]))
}

// LabelCPUTime implements world.Interpreter.
func (s *Swarm) LabelCPUTime() { s.labels = true }

// labelSearchOf charges the time from now on to the FOLLOW that a robot has just run.
func (s *Swarm) labelSearchOf(r *robot) {
	if s.labels {
		s.labels.Set(s.searchLabels[s.instructions[r.pc-1].search])
	}
}
