package launch

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/worlds/modules/builtin"
	"github.com/myriad/myriad/internal/worlds/modules/bus"
	"github.com/myriad/myriad/internal/worlds/modules/host"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

func (s *Session) modulesWithoutParts() []*manifest.Module {
	return slices.DeleteFunc(slices.Clone(s.project.Modules), func(m *manifest.Module) bool {
		_, hasPart := s.parts[m]
		return hasPart
	})
}

// addReplayedParts makes the parts of the modules whose messages come from the recording. The one that
// runs first in an instant plays the topics of all, so that an instant's cost does not grow with their number.
// No subscriber can tell, since one that runs After any of them also runs after that one.
func (s *Session) addReplayedParts() (err error) {
	recording := s.options.Recording
	if recording == nil {
		return nil
	}
	s.tape, err = builtin.NewTape(recording.Messages())
	s.closers = append(s.closers, s.tape)
	if err != nil {
		return err
	}

	var first *manifest.Module
	var topics []*manifest.Topic
	for _, m := range s.modulesWithoutParts() {
		if !s.options.IsReplayed(m) {
			continue
		}
		s.parts[m] = bus.Part{IsRecorded: true}
		topics = append(topics, m.Topics...)
		if first == nil || m.Level < first.Level {
			first = m
		}
	}
	if first == nil {
		return nil
	}
	recorded, err := builtin.MatchTopics(topics, recording.Graph, recording.Path)
	s.parts[first] = bus.Part{Player: &builtin.Track{Tape: s.tape, Topics: recorded}, IsRecorded: true}
	return err
}

// addBuiltInParts makes the mounted worlds, Mocks, Loggers and Plotters, and reports all their faults at once.
func (s *Session) addBuiltInParts() error {
	var errs []error
	for _, m := range s.modulesWithoutParts() {
		if m.IsBuiltIn() {
			part, err := s.newBuiltIn(m)
			s.parts[m] = part
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// newBuiltIn returns the part of a module that has no code of its own.
func (s *Session) newBuiltIn(m *manifest.Module) (bus.Part, error) {
	switch {
	case m.World != "":
		mounted, err := s.options.Mount(m)
		if err != nil {
			return bus.Part{}, fmt.Errorf("%v: its World: %w", m.Pos, err)
		}
		return bus.NewMount(mounted, m), nil
	case m.Kind == manifest.Mock:
		player, err := s.newMock(m)
		return bus.Part{Player: player}, err
	case s.options.Recording != nil:
		// A repeat leaves the logs and plots of the real run alone.
		return bus.Part{}, nil
	case m.Kind == manifest.Logger:
		return bus.Part{Sink: builtin.NewLogger(m, s.options.Terminal)}, nil
	default:
		plotter := builtin.NewPlotter(s.project.Graph(), m.ScenePlots(), m.OutputFile)
		s.plotters = append(s.plotters, plotter)
		return bus.Part{Sink: plotter}, nil
	}
}

// newMock returns the player of a Mock's initial values, of its recording, or of its CSV file.
func (s *Session) newMock(m *manifest.Module) (bus.Player, error) {
	if m.Source == "" {
		return &builtin.Constants{Module: m}, nil
	}
	// The module's Build, or another's, may have made the file since the project was loaded.
	if err := s.options.Files.WillRead(m.Source); err != nil {
		return nil, err
	}

	if strings.EqualFold(filepath.Ext(m.Source), ".mcap") {
		recording, err := record.Open(m.Source)
		if err != nil {
			return nil, err
		}
		s.closers = append(s.closers, recording)
		recorded, err := builtin.MatchTopics(m.Topics, recording.Stage.Graph, m.Source)
		if err != nil {
			return nil, err
		}
		return s.newTrack(recording.Messages(), recorded)
	}

	// Reading the table through once finds a bad row now, and not an hour into the run.
	for _, err := range builtin.ReadCSV(m, s.options.Warn) {
		if err != nil {
			return nil, err
		}
	}
	return s.newTrack(builtin.ReadCSV(m, nil), maps.Collect(slices.All(m.Topics)))
}

func (s *Session) newTrack(messages iter.Seq2[scene.Message, error], played builtin.TopicMap) (bus.Player, error) {
	tape, err := builtin.NewTape(messages)
	s.closers = append(s.closers, tape)
	return &builtin.Track{Tape: tape, Topics: played}, err
}

// addLinkedParts opens the logs, and makes a link to each remaining module's code.
func (s *Session) addLinkedParts(commands map[*manifest.Module][]string) error {
	linked := s.modulesWithoutParts()
	logs, err := host.OpenLogs(s.options.Logs, linked, s.options.Files)
	if err != nil {
		return err
	}
	s.closers = append(s.closers, logs)

	for _, m := range linked {
		var link *host.Link
		if program := s.programOf(m); program != nil {
			link = host.LinkInProcess(program, m, logs)
		} else {
			link = s.processOf(m, commands[m]).Link(m, logs)
		}
		link.NoTimeout = s.options.NoTimeout
		s.parts[m] = bus.Part{Link: link}
	}
	return nil
}

// programOf returns the program in this binary that implements a module, or nil.
func (s *Session) programOf(m *manifest.Module) *wire.Program {
	for _, program := range s.options.Programs {
		if manifest.Key(program.Name()) == manifest.Key(m.LocalName) {
			return program
		}
	}
	return nil
}

// processOf decides which of the user's terminal and keyboard a module's process gets.
func (s *Session) processOf(m *manifest.Module, command []string) *host.Process {
	process := &host.Process{Command: command}
	if m == s.options.Debugged {
		process.HasTerminal = true
		process.Command = slices.Concat(s.options.Debugger, command)
	}
	if m.IsInteractive || m.ToTerminal {
		process.Echo = s.options.Terminal
	}
	if m.IsInteractive {
		process.Input = s.options.Keyboard
	}
	if s.options.NoTimeout {
		process.OnStart = func(pid int) { s.options.Note("%s is process %d", source.Printable(m.Name), pid) }
	}
	return process
}
