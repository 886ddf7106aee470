package record

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/internal/services/runner"
)

// Recording is an open file. It is a scene.Timeline, and its methods may be called from several goroutines.
type Recording struct {
	Path  string
	Setup Setup
	Stage *scene.Stage
	// Overview is an even sample of the readings, without their labels.
	Overview []runner.Reading
	// Ending is empty if the file stops before the run did. Failure is the error of a run that Failed.
	Ending  runner.Ending
	Failure string
	// Warning is set if the file is incomplete, and says how far it goes.
	Warning error

	file   *mcap.Reader
	closer io.Closer
	ids    map[topic]uint16
	topics map[uint16]topic
	timeline
}

// Open reads a recording's index, set-up and stage. A file that was cut short is read whole.
func Open(path string) (*Recording, error) {
	file, err := source.Open(path)
	if err != nil {
		return nil, err
	}
	var r *Recording
	if info, statErr := file.Stat(); statErr != nil {
		err = source.Unreadable(path, statErr)
	} else if !info.Mode().IsRegular() {
		err = source.Pos{File: path}.Errorf("got a folder, a pipe or a device, want a recording's file")
	} else if r, err = read(file, info.Size(), path); err == nil {
		r.closer = file
		return r, nil
	}
	file.Close()
	return nil, err
}

// Close ends the use of the file.
func (r *Recording) Close() error { return r.closer.Close() }

func (r *Recording) fault(err error) error {
	if err == nil || source.IsBadInput(err) {
		return err
	}
	return source.Pos{File: r.Path}.Errorf("%v", err)
}

func read(in io.ReaderAt, size int64, path string) (r *Recording, err error) {
	r = &Recording{Path: path}
	if r.file, err = mcap.Open(in, size); errors.Is(err, mcap.ErrNotMCAP) {
		return nil, r.fault(identify(in))
	} else if err != nil {
		return nil, r.fault(err)
	}
	if r.file.Damage == nil {
		if _, err := r.file.Read(&r.file.Chunks[len(r.file.Chunks)-1]); err != nil {
			r.file.Scan()
		}
	}
	for _, step := range []func() error{r.findTopics, r.readHead, r.readEnd} {
		if err := step(); err != nil {
			return nil, r.fault(err)
		}
	}
	return r, nil
}

// identify says what a file is that is not MCAP.
func identify(in io.ReaderAt) error {
	head := make([]byte, len(mcap.Magic))
	n, _ := in.ReadAt(head, 0) // a shorter file is told by its length
	switch text := string(head[:n]); {
	case n == 0:
		return errors.New("the file is empty")
	case strings.HasPrefix(text, "VSim"):
		return errors.New("this is a replay of VisibleSim's, which Myriad does not read; run its configuration again with --record")
	case strings.HasPrefix(strings.TrimLeft(text, "\uFEFF \t\r\n"), "<"):
		return errors.New("this is XML, and not a recording; make one with: myriad lattice -c FILE --record run.mcap")
	}
	return errors.New("this is not a recording; those are MCAP files, made with --record")
}

func (r *Recording) findTopics() error {
	r.ids, r.topics = map[topic]uint16{}, map[uint16]topic{}
	for id, channel := range r.file.Channels {
		for t, known := range topics {
			if channel.Topic != known.name || channel.Schema.Name != string(proto.MessageName(known.message)) {
				continue
			}
			if _, taken := r.ids[topic(t)]; taken {
				return fmt.Errorf("it has two channels %s, as if recordings had been merged", known.name)
			}
			r.ids[topic(t)], r.topics[id] = id, topic(t)
		}
	}
	if _, has := r.ids[setupTopic]; !has && r.file.Library != library {
		return fmt.Errorf("this MCAP file was written by %s, and is not a recording of Myriad's", source.Quote(r.file.Library))
	}
	return nil
}

func (r *Recording) holds(chunk int, t topic) bool {
	id, known := r.ids[t]
	return known && r.file.Chunks[chunk].Has(id)
}

// An entry is a message of the file.
type entry struct {
	chunk   int
	message proto.Message
}

// entries decodes the messages of some topics, from one chunk up to but not including another.
// It reads only the chunks that hold any, and ends after an error.
func (r *Recording) entries(from, to int, wanted ...topic) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		for chunk := from; chunk < to; chunk++ {
			if !slices.ContainsFunc(wanted, func(t topic) bool { return r.holds(chunk, t) }) {
				continue
			}
			messages, err := r.file.Read(&r.file.Chunks[chunk])
			for i := 0; i < len(messages) && err == nil; i++ {
				t, known := r.topics[messages[i].Channel]
				if !known || !slices.Contains(wanted, t) {
					continue
				}
				m := topics[t].message.ProtoReflect().New().Interface()
				if (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(messages[i].Data, m) != nil {
					err = fmt.Errorf("a message of %s does not decode", topics[t].name)
				} else if !yield(entry{chunk, m}, nil) {
					return
				}
			}
			if err != nil {
				yield(entry{}, r.fault(err))
				return
			}
		}
	}
}

func (r *Recording) all(wanted ...topic) iter.Seq2[entry, error] {
	return r.entries(0, len(r.file.Chunks), wanted...)
}

// readHead reads all up to the first key.
func (r *Recording) readHead() error {
	hasSetup := false
	for e, err := range r.all(setupTopic, stageTopic, tilesTopic, keysTopic) {
		switch m := e.message.(type) {
		case *pb.Setup:
			if r.Setup, hasSetup = decodeSetup(m), true; m.FormatVersion > FormatVersion {
				err = fmt.Errorf("the recording has format version %d, and this Myriad reads up to %d; use a newer one", m.FormatVersion, FormatVersion)
			}
		case *pb.Stage:
			r.Stage, err = decodeStage(m)
		case *pb.Tiles:
			if r.Stage != nil {
				err = addTiles(r.Stage, m)
			}
		case *pb.Key:
			if !hasSetup || r.Stage == nil {
				return errors.New("its set-up or its stage is missing")
			}
			r.indexKeys(time.Duration(m.TimeNs))
			return nil
		}
		if err != nil {
			return err
		}
	}
	return r.noScene()
}

func (r *Recording) noScene() error {
	if r.file.Damage != nil {
		return fmt.Errorf("%w, before its first scene", r.file.Damage)
	}
	return errors.New("it holds no scene")
}

// readEnd finds how far the recording goes, and its overview.
func (r *Recording) readEnd() error {
	for e, err := range r.all(endTopic) {
		if err != nil {
			return err
		}
		end := e.message.(*pb.End)
		r.Ending, r.Failure, r.Overview = runner.Ending(end.Ending), end.Error, each(end.Overview, decodeReading)
		if r.last = max(r.first, time.Duration(end.TimeNs)); r.file.Damage != nil {
			r.Warning = source.Pos{File: r.Path}.Errorf("%v, but all of the run is there", r.file.Damage)
		}
		return nil
	}
	if err := r.findLastScene(); err != nil {
		return err
	}
	var sample overview
	for reading, err := range r.Readings() {
		if err != nil {
			return err
		}
		sample.add(reading)
	}
	cause := r.file.Damage
	if r.Overview = sample.kept; cause == nil {
		cause = errors.New("it has no end")
	}
	r.Warning = source.Pos{File: r.Path}.Errorf("%v (was the run killed, or the disk full?); it holds the run up to %v", cause, max(r.last, 0))
	return nil
}

// Readings returns all of the run's, in order.
func (r *Recording) Readings() iter.Seq2[runner.Reading, error] {
	return func(yield func(runner.Reading, error) bool) {
		for e, err := range r.all(readingsTopic) {
			if err != nil {
				yield(runner.Reading{}, err)
			} else if !yield(decodeReading(e.message.(*pb.Reading)), nil) {
				return
			}
		}
	}
}

// Commands returns those that came from outside, in order.
func (r *Recording) Commands() (commands []world.TimedCommand, err error) {
	for e, err := range r.all(commandsTopic) {
		if err != nil {
			return nil, err
		}
		c, err := r.decodeCommand(e.message.(*pb.Command))
		if err != nil {
			return nil, err
		}
		if commands = append(commands, c); len(commands) > maxCommands {
			return nil, r.fault(fmt.Errorf("more commands than the limit of %d", maxCommands))
		}
	}
	return commands, nil
}

func (r *Recording) decodeCommand(m *pb.Command) (world.TimedCommand, error) {
	if m.TimeNs < 0 || len(m.Line) > world.MaxCommand {
		return world.TimedCommand{}, r.fault(fmt.Errorf("the command %s at %v is out of range", source.Quote(m.Line), time.Duration(m.TimeNs)))
	}
	return world.TimedCommand{At: time.Duration(m.TimeNs), Command: world.ParseCommand(m.Line)}, nil
}

// Inputs returns the copies of the files that the set-up read.
func (r *Recording) Inputs() (*world.Files, error) {
	// overhead is charged for each piece, in bytes, so that empty pieces also count towards the limit.
	const overhead = 64
	var files []*world.File
	var size int64
	for e, err := range r.all(inputsTopic) {
		if err != nil {
			return nil, err
		}
		m := e.message.(*pb.Input)
		if len(files) == 0 || files[len(files)-1].Path != m.Path {
			files = append(files, &world.File{Path: m.Path})
		}
		file := files[len(files)-1]
		file.Pieces = append(file.Pieces, m.Piece)
		size += int64(len(m.Path) + len(m.Piece) + overhead)
		if size > maxInputBytes {
			return nil, r.fault(fmt.Errorf("its input files pass the limit of %d bytes", int64(maxInputBytes)))
		}
	}
	return world.RecordedFiles(files), nil
}
