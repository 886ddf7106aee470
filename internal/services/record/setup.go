package record

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// Setup is what decides a run, apart from its input files and its commands.
type Setup struct {
	// World is the name of a world.Kind, and Model is that world's model version.
	World string
	Model int
	Seed  uint64
	Title string
	// Values is the world's own complete set-up, as a JSON object.
	Values json.RawMessage
	// Version1 takes the place of Values in a file of format version 1.
	Version1 *world.Version1Setup
}

func encodeSetup(s *Setup) *pb.Setup {
	return &pb.Setup{
		FormatVersion: FormatVersion,
		World:         s.World,
		ModelVersion:  uint32(s.Model),
		Seed:          s.Seed,
		Title:         validUTF8(s.Title),
		ValuesJson:    string(s.Values),
	}
}

// decodeSetup reads a set-up of any format version up to FormatVersion.
func decodeSetup(m *pb.Setup) (Setup, error) {
	if m.FormatVersion > FormatVersion {
		return Setup{}, fmt.Errorf("the recording has format version %d, and this Myriad reads up to %d; use a newer one",
			m.FormatVersion, FormatVersion)
	}
	setup := Setup{World: m.World, Model: int(m.ModelVersion), Seed: m.Seed, Title: m.Title,
		Values: []byte(m.ValuesJson)}
	if m.FormatVersion <= 1 {
		// Every world had its first model when format version 1 was written.
		setup.Model = 1
		setup.Version1 = &world.Version1Setup{
			Program: m.Program,
			Options: mapSlice(m.Options, func(o *pb.Option) world.Option {
				return world.Option{Name: o.Name, Value: o.Value}
			}),
		}
	}
	return setup, nil
}

// Inputs returns the copies of the files that the set-up read.
func (r *Recording) Inputs() (*world.Files, error) {
	// overhead is charged for each piece, in bytes, so that empty pieces also count towards the limit.
	const overhead = 64
	var files []*world.File
	var size int64
	for e, err := range r.allEntries(inputsTopic) {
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
			return nil, r.fileError(fmt.Errorf("its input files pass the limit of %d bytes", int64(maxInputBytes)))
		}
	}
	return world.RecordedFiles(files), nil
}

// Commands returns the commands that came from outside, in order.
func (r *Recording) Commands() ([]world.TimedCommand, error) {
	var commands []world.TimedCommand
	for e, err := range r.allEntries(commandsTopic) {
		if err != nil {
			return nil, err
		}
		command, err := r.decodeCommand(e.message.(*pb.Command))
		if err != nil {
			return nil, err
		}
		commands = append(commands, command)
		if len(commands) > maxCommands {
			return nil, r.fileError(fmt.Errorf("more commands than the limit of %d", maxCommands))
		}
	}
	return commands, nil
}

func (r *Recording) decodeCommand(m *pb.Command) (world.TimedCommand, error) {
	at := time.Duration(m.TimeNs)
	if at < 0 || len(m.Line) > world.MaxCommand {
		err := fmt.Errorf("the command %s at %v is out of range", source.Quote(m.Line), at)
		return world.TimedCommand{}, r.fileError(err)
	}
	return world.TimedCommand{At: at, Command: world.ParseCommand(m.Line)}, nil
}
