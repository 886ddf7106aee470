package batch

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unsafe"

	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// Protocol numbers the talk between the package and the binary, which must be of one release.
const Protocol = 1

// MaxPitches limits a batch.
const MaxPitches = 1 << 16

// A request is its kind, an argument, its payload's size, and that payload. A reply is 0 or 1 for an error, its
// size, and its payload. The numbers are uint32 or float32, in the machine's own order.
const (
	describe   = iota // gives JSON
	step              // the ticks, and all commands; gives all states, and then all as seen unless those are the same
	reset             // the count, and for each a resetting and a state; then their settings, a line each; gives the same
	save              // a slot
	restore           // a slot; gives the same
	forget            // a slot
	transcribe        // a pitch; gives JSON
)

// The words of a resetting.
const (
	whichPitch, whichSeed, whetherRecorded, resettingSize = 0, 1, 2, 3
)

type server struct {
	base            settings.Settings
	threads, robots int
	batch
	saved map[uint32]batch
}

type batch struct {
	pitches []*pitch
	// states has the true ones, and after them room for those that are seen.
	states []float32
}

func (b batch) clone() batch {
	copied := batch{make([]*pitch, len(b.pitches)), slices.Clone(b.states)}
	for i, p := range b.pitches {
		if p != nil {
			copied.pitches[i] = new(*p)
			copied.pitches[i].detach()
		}
	}
	return copied
}

// Serve answers requests until they end.
func Serve(base settings.Settings, pitches, threads int, requests io.Reader, replies io.Writer) error {
	base.Radio.Watchdog, base.Radio.ReplyLoss = 0, 0 // a learner is never silent, and gets no feedback packets
	s := &server{base: settings.Default(), threads: parallel.Threads(threads), saved: map[uint32]batch{}}
	if err := s.base.Read(strings.NewReader(base.Text(s.base)), "(settings)"); err != nil { // as a recording will have them
		return err
	}
	s.robots = base.Teams[0].Robots + base.Teams[1].Robots
	s.batch = batch{make([]*pitch, pitches), make([]float32, 2*pitches*s.width())}
	in, out := bufio.NewReaderSize(requests, 1<<16), bufio.NewWriterSize(replies, 1<<16)
	var head [3]uint32
	for payload := []float32(nil); ; {
		if _, err := io.ReadFull(in, bytesOf(head[:])); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || head[2]%4 != 0 || int(head[2]) > pitches<<13 {
			return errors.New("the requests are garbled; this command is for the Python package alone")
		}
		payload = slices.Grow(payload[:0], int(head[2]/4))[:head[2]/4]
		if _, err := io.ReadFull(in, bytesOf(payload)); err != nil {
			return err
		}
		reply, err := s.answer(head[0], head[1], payload)
		if head[0] = 0; err != nil {
			head[0], reply = 1, []byte(err.Error())
		}
		head[1] = uint32(len(reply))
		_, _ = out.Write(bytesOf(head[:2])) // a fault shows at Flush
		_, _ = out.Write(reply)
		if err := out.Flush(); err != nil {
			return err
		}
	}
}

func bytesOf[T uint32 | float32](words []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 4*len(words))
}

func (s *server) width() int { return headSize + s.robots*robotSize }

func (s *server) state(i int) []float32 { return s.states[i*s.width():][:s.width()] }

func (s *server) answer(kind, argument uint32, payload []float32) (reply []byte, err error) {
	saved, isSaved := s.saved[argument]
	switch {
	case kind == describe:
		return s.description()
	case kind == step:
		err = s.step(int(argument), payload)
	case kind == reset && int(argument)*(resettingSize+s.width()) <= len(payload):
		err = s.reset(int(argument), payload)
	case kind == save:
		s.saved[argument] = s.clone()
		return nil, nil
	case kind == restore && isSaved:
		s.batch = saved.clone()
	case kind == forget:
		delete(s.saved, argument)
		return nil, nil
	case kind == transcribe && int(argument) < len(s.pitches) && s.pitches[argument] != nil:
		return json.Marshal(s.pitches[argument].transcript())
	default:
		err = fmt.Errorf("cannot answer a request of kind %d for %d", kind, argument)
	}
	return bytesOf(s.allStates()), err
}

func (s *server) description() ([]byte, error) {
	values := map[string]string{}
	for _, setting := range s.base.List() {
		values[setting.Name] = setting.Value
	}
	var kickoff [][3]float64
	for team, t := range s.base.Teams {
		for number := range t.Robots {
			r := s.base.Field().Kickoff(soccer.RobotID{Team: soccer.Team(team), Number: number})
			kickoff = append(kickoff, [3]float64{r.Position.X, r.Position.Y, r.Heading})
		}
	}
	return json.Marshal(map[string]any{"protocol": Protocol, "settings": values, "kickoff": kickoff})
}

func (s *server) allStates() []float32 {
	if !slices.ContainsFunc(s.pitches, func(p *pitch) bool { return p != nil && p.past != nil }) {
		return s.states[:len(s.states)/2]
	}
	for i, p := range s.pitches {
		if copy(s.state(len(s.pitches)+i), s.state(i)); p != nil {
			copy(s.state(len(s.pitches)+i), p.seen)
		}
	}
	return s.states
}

// inParallel does so many jobs, and returns the first's error that has one.
func (s *server) inParallel(count int, job func(int) error) error {
	const share = 16 // jobs are worth waking a thread for
	errs := make([]error, (count+share-1)/share)
	parallel.Do(s.threads, len(errs), func(part int) {
		for i := part * share; i < min((part+1)*share, count); i++ {
			errs[part] = cmp.Or(errs[part], job(i))
		}
	})
	return cmp.Or(errs...)
}

func (s *server) step(ticks int, commands []float32) error {
	const huge = 1e5
	size := s.robots * commandSize
	if len(commands) != size*len(s.pitches) {
		return fmt.Errorf("got %d numbers of commands, want %d", len(commands), size*len(s.pitches))
	} else if i := slices.Index(s.pitches, nil); i >= 0 {
		return fmt.Errorf("pitch %d has not been reset", i)
	} else if i := slices.IndexFunc(commands, func(x float32) bool { return !(x <= huge && x >= -huge) }); i >= 0 {
		return fmt.Errorf("pitch %d, robot %d: its command holds %g", i/size, i%size/commandSize, commands[i])
	}
	return s.inParallel(len(s.pitches), func(i int) error { return s.pitches[i].step(commands[i*size:], ticks, s.state(i)) })
}

// reset begins new episodes on some pitches, or on none if one is refused.
func (s *server) reset(count int, payload []float32) error {
	size := resettingSize + s.width()
	lines := strings.Split(string(bytesOf(payload[count*size:])), "\n")
	fresh, states := make([]*pitch, count), make([][]float32, count)
	err := s.inParallel(count, func(i int) (err error) {
		r, own := payload[i*size:][:size], s.base
		index := math.Float32bits(r[whichPitch])
		if i >= len(lines) || int(index) >= len(s.pitches) {
			return fmt.Errorf("there is no pitch %d", index)
		}
		if err = own.Assign(strings.Fields(lines[i])...); err == nil && (own.Teams[0].Robots != s.base.Teams[0].Robots || own.Teams[1].Robots != s.base.Teams[1].Robots) {
			err = errors.New("all pitches have the same numbers of robots")
		}
		if states[i] = r[resettingSize:]; err == nil {
			fresh[i], err = newPitch(&own, uint64(math.Float32bits(r[whichSeed])), states[i], math.Float32bits(r[whetherRecorded]) != 0)
		}
		if err != nil {
			return fmt.Errorf("pitch %d: %w", index, err)
		}
		fresh[i].describe(states[i], soccer.Events{})
		fresh[i].openEyes(states[i])
		return nil
	})
	for i := 0; i < count && err == nil; i++ {
		index := int(math.Float32bits(payload[i*size+whichPitch]))
		s.pitches[index] = fresh[i]
		copy(s.state(index), states[i])
	}
	return err
}
