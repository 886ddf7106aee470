package viewer

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// maxMarkedCommands is the number of recent commands that the timeline marks.
const maxMarkedCommands = 500

// edits counts the pages' commands that only a saved world would keep.
type edits struct {
	made int
	// saved is how many of them the latest saved world holds.
	saved int
	// lastAt is the moment that the latest edit led to.
	lastAt moment
}

func (e edits) unsaved() int { return max(0, e.made-e.saved) }

// sendCommand gives the world a command from the page. A reply with the same serial answers it.
func (t *tab) sendCommand(line string, serial int) {
	err := errors.New("a recording cannot be changed")
	if !t.isRecording() {
		t.goLive()
		command := world.ParseCommand(line)
		err = t.control.Command(command, func(result world.Reply, err error) {
			reply := replyReport{Type: "reply", Serial: serial}
			if err != nil {
				reply.Error = err.Error()
			} else {
				reply.Text = t.describeOutcome(command, result)
				t.countEdit()
			}
			t.post(func() { t.send(reply) })
		})
	}
	if err != nil {
		t.send(replyReport{Type: "reply", Serial: serial, Error: err.Error()})
	}
}

// describeOutcome words what a command did to a robot. It is empty for a command that names no
// robot, since the picture tells enough. It runs on the run's goroutine, right after the command.
func (v *Viewer) describeOutcome(command world.Command, reply world.Reply) string {
	if reply.ID == 0 {
		return ""
	}
	// A robot that was added, removed or crashed has its new place at once. Anything else, such as
	// a tap, happens only as the run goes on. A world may also answer with a word of its own.
	isPlacedAtOnce := func(p scene.Place) bool { return p.ID == reply.ID && p.Trip == scene.Trip{} }
	outcome := "done"
	if word, isWord := reply.Answer.(string); isWord {
		outcome = word
	}
	if v.control.State().IsPaused && !slices.ContainsFunc(v.lastChanges.Places, isPlacedAtOnce) {
		outcome = "queued until the run goes on"
	}
	return fmt.Sprintf("%s: %s, for #%d at %v", command, outcome, reply.ID, reply.At)
}

// countEdit notes an accepted command, if saving the world would keep its work. It runs on the
// run's goroutine.
func (v *Viewer) countEdit() {
	if !v.savesEdits {
		return
	}
	present := v.present()
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.shared.edits.made++
	v.shared.edits.lastAt = present
	v.wakeTabs()
}

// markSaved notes that the world was saved with the given edits in it.
func (v *Viewer) markSaved(held int) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.shared.edits.saved = max(v.shared.edits.saved, held)
	v.wakeTabs()
}

// editsShown returns how many edits a world that is saved at the tab's time holds for certain.
func (t *tab) editsShown() int {
	if t.clock.time < t.run.edits.lastAt.time {
		return 0
	}
	return t.run.edits.made
}

// requestQuit ends the run, unless that would drop edits which the user has not agreed to drop.
func (t *tab) requestQuit(discardsEdits bool) {
	if t.isRecording() || discardsEdits {
		// The user has given the edits up, so SaveEdits must not save them.
		t.markSaved(math.MaxInt32)
		t.quit()
		return
	}
	// The decision waits its turn behind the commands that are still queued.
	err := t.control.Visit(func(world.World) {
		unsaved := t.snapshot().edits.unsaved()
		if unsaved == 0 {
			t.quit()
			return
		}
		t.post(func() { t.send(unsavedReport{Type: "unsaved", Edits: unsaved}) })
	})
	if err != nil {
		t.send(unsavedReport{Type: "unsaved", Edits: t.run.edits.unsaved()})
	}
}

func commandsReportOf(commands []world.TimedCommand) commandsReport {
	mark := func(c world.TimedCommand) commandMark {
		// An argument that begins with = holds a whole file or packet.
		line, _, _ := strings.Cut(c.String(), " =")
		return commandMark{At: c.At.Seconds(), Line: line}
	}
	return commandsReport{Type: "commands", Commands: mapList(lastOf(commands, maxMarkedCommands), mark)}
}
