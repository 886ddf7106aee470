package batch

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// Protocol is the version of the requests and replies. The package and the binary must have the same.
const Protocol = 1

// A request is three uint32 and then a payload: its kind, an argument, and the payload's size in bytes.
// A reply is two uint32 and then a payload: 1 for an error or else 0, and the payload's size.
// All numbers are in the machine's own byte order. An error's payload is its text.
const (
	// describeRequest gives the settings and the kick-off formation, as JSON.
	describeRequest = iota
	// stepRequest takes the number of ticks and all commands, and gives batch.allStates.
	stepRequest
	// resetRequest takes a count and what batch.parseStarts reads, and gives batch.allStates.
	resetRequest
	// saveRequest keeps a copy of the batch under the number of a slot.
	saveRequest
	// restoreRequest goes back to a slot's copy, and gives batch.allStates.
	restoreRequest
	// forgetRequest frees a slot.
	forgetRequest
	// transcribeRequest gives the transcript of a pitch, as JSON.
	transcribeRequest
)

const (
	wordSize           = 4
	maxPayloadPerPitch = 8 << 10
	bufferSize         = 64 << 10
)

type request struct {
	kind, argument uint32
	payload        []float32
}

type server struct {
	current *batch
	slots   map[uint32]*batch
}

// Serve answers requests until they end.
func Serve(base settings.Settings, pitches, threads int, requests io.Reader, replies io.Writer) error {
	// A learner is never silent, and gets no feedback packets.
	base.Radio.Watchdog = 0
	base.Radio.ReplyLoss = 0
	// The settings go through their text form, so that they are exactly what an episode's recording will have.
	stored := settings.Default()
	if err := stored.Read(strings.NewReader(base.Text(stored)), "(settings)"); err != nil {
		return err
	}

	s := &server{current: newBatch(&stored, pitches, threads), slots: map[uint32]*batch{}}
	in := bufio.NewReaderSize(requests, bufferSize)
	out := bufio.NewWriterSize(replies, bufferSize)
	var next request
	for {
		err := next.read(in, pitches*maxPayloadPerPitch)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		payload, failure := s.answer(&next)
		if err := writeReply(out, payload, failure); err != nil {
			return err
		}
	}
}

// read overwrites the request with the next one, and reuses its payload's memory.
func (r *request) read(in io.Reader, maxPayloadSize int) error {
	var header [3]uint32
	_, err := io.ReadFull(in, bytesOf(header[:]))
	if errors.Is(err, io.EOF) {
		return err
	}
	size := int(header[2])
	if err != nil || size%wordSize != 0 || size > maxPayloadSize {
		return errors.New("the requests are garbled; this command is for the Python package alone")
	}

	r.kind = header[0]
	r.argument = header[1]
	r.payload = slices.Grow(r.payload[:0], size/wordSize)[:size/wordSize]
	_, err = io.ReadFull(in, bytesOf(r.payload))
	return err
}

func writeReply(out *bufio.Writer, payload []byte, failure error) error {
	var status uint32
	if failure != nil {
		status = 1
		payload = []byte(failure.Error())
	}
	// Flush reports any error of these two writes.
	_, _ = out.Write(bytesOf([]uint32{status, uint32(len(payload))}))
	_, _ = out.Write(payload)
	return out.Flush()
}

// bytesOf returns the memory of some words, without copying it.
func bytesOf[T uint32 | float32](words []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), wordSize*len(words))
}

// answer returns a reply's payload, which is valid until the next request.
func (s *server) answer(r *request) (payload []byte, err error) {
	switch r.kind {
	case describeRequest:
		return describe(s.current.base)
	case stepRequest:
		err = s.current.step(int(r.argument), r.payload)
	case resetRequest:
		err = s.current.reset(int(r.argument), r.payload)
	case saveRequest:
		s.slots[r.argument] = s.current.clone()
		return nil, nil
	case restoreRequest:
		if s.slots[r.argument] == nil {
			return nil, fmt.Errorf("nothing is saved in slot %d", r.argument)
		}
		s.current = s.slots[r.argument].clone()
	case forgetRequest:
		delete(s.slots, r.argument)
		return nil, nil
	case transcribeRequest:
		pitches := s.current.pitches
		if int(r.argument) >= len(pitches) || pitches[r.argument] == nil {
			return nil, fmt.Errorf("there is no episode on pitch %d", r.argument)
		}
		return json.Marshal(pitches[r.argument].transcript())
	default:
		return nil, fmt.Errorf("cannot answer a request of kind %d", r.kind)
	}
	return bytesOf(s.current.allStates()), err
}

// describe returns the protocol's version, every setting as text, and each robot's x, y and heading at kick-off.
func describe(base *settings.Settings) ([]byte, error) {
	values := map[string]string{}
	for _, setting := range base.List() {
		values[setting.Name] = setting.Value
	}
	kickoff := [][3]float64{}
	for team := range soccer.Team(2) {
		for number := range base.Teams[team].Robots {
			robot := base.Field().Kickoff(soccer.RobotID{Team: team, Number: number})
			kickoff = append(kickoff, [3]float64{robot.Position.X, robot.Position.Y, robot.Heading})
		}
	}
	return json.Marshal(map[string]any{"protocol": Protocol, "settings": values, "kickoff": kickoff})
}
