package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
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

	file      *mcap.Reader
	closer    io.Closer
	channelOf map[topic]uint16
	topicOf   map[uint16]topic
	timeline
}

// Open reads a recording's index, set-up and stage. A file that was cut short has no index, and is read through.
func Open(path string) (*Recording, error) {
	file, err := source.Open(path)
	if err != nil {
		return nil, err
	}
	r, err := readFile(file, path)
	if err != nil {
		file.Close()
		return nil, err
	}
	r.closer = file
	return r, nil
}

// Close closes the file.
func (r *Recording) Close() error { return r.closer.Close() }

// fileError marks an error as bad input, and names the file. It passes nil on.
func (r *Recording) fileError(err error) error {
	if err == nil || source.IsBadInput(err) {
		return err
	}
	return source.Pos{File: r.Path}.Errorf("%v", err)
}

func readFile(file *os.File, path string) (*Recording, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, source.Unreadable(path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, source.Pos{File: path}.Errorf("got a folder, a pipe or a device, want a recording's file")
	}
	return read(file, info.Size(), path)
}

// read opens a recording of the given size in bytes. The path is only for error messages.
func read(in io.ReaderAt, size int64, path string) (*Recording, error) {
	file, err := mcap.Open(in, size)
	r := &Recording{Path: path, file: file}
	if errors.Is(err, mcap.ErrNotMCAP) {
		err = describeOtherFile(in)
	}
	if err != nil {
		return nil, r.fileError(err)
	}
	if file.Damage == nil {
		// If the last chunk is damaged, a scan finds how much of the run is sound.
		if _, err := file.Read(&file.Chunks[len(file.Chunks)-1]); err != nil {
			file.Scan()
		}
	}
	for _, step := range []func() error{r.findTopics, r.readBeginning, r.readEnd} {
		if err := step(); err != nil {
			return nil, r.fileError(err)
		}
	}
	return r, nil
}

// describeOtherFile returns the error for a file that is not MCAP, with advice for the usual mistakes.
func describeOtherFile(in io.ReaderAt) error {
	head := make([]byte, len(mcap.Magic))
	n, _ := in.ReadAt(head, 0) // The count tells a shorter file.
	text := string(head[:n])
	switch {
	case n == 0:
		return errors.New("the file is empty")
	case strings.HasPrefix(text, "VSim"):
		return errors.New("this is a replay of VisibleSim's, which Myriad does not read; " +
			"run its configuration again with --record")
	case strings.HasPrefix(strings.TrimLeft(text, "\uFEFF \t\r\n"), "<"):
		return errors.New("this is XML, and not a recording; make one by running it with --record run.mcap")
	}
	return errors.New("this is not a recording; those are MCAP files, made with --record")
}

// readBeginning reads the set-up and the stage, which come before the first key.
func (r *Recording) readBeginning() error {
	hasSetup := false
	for e, err := range r.allEntries(setupTopic, stageTopic, tilesTopic, keysTopic) {
		switch m := e.message.(type) {
		case *pb.Setup:
			hasSetup = true
			r.Setup, err = decodeSetup(m)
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
	return r.noSceneError()
}

func (r *Recording) noSceneError() error {
	if r.file.Damage != nil {
		return fmt.Errorf("%w, before its first scene", r.file.Damage)
	}
	return errors.New("it holds no scene")
}

// readEnd finds how far the recording goes, how the run ended, and its overview.
func (r *Recording) readEnd() error {
	for e, err := range r.allEntries(endTopic) {
		if err != nil {
			return err
		}
		end := e.message.(*pb.End)
		r.Ending = runner.Ending(end.Ending)
		r.Failure = end.Error
		r.Overview = mapSlice(end.Overview, decodeReading)
		r.last = max(r.first, time.Duration(end.TimeNs))
		if r.file.Damage != nil {
			r.Warning = r.fileError(fmt.Errorf("%w, but all of the run is there", r.file.Damage))
		}
		return nil
	}
	return r.recoverEnd()
}

// recoverEnd does readEnd's work for a file that has no end message.
func (r *Recording) recoverEnd() error {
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
	r.Overview = sample.kept

	cause := cmp.Or(r.file.Damage, errors.New("it has no end"))
	r.Warning = r.fileError(fmt.Errorf("%w (was the run killed, or the disk full?); it holds the run up to %v",
		cause, max(r.last, 0)))
	return nil
}
