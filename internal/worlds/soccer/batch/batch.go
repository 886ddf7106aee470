package batch

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// MaxPitches limits the size of a batch.
const MaxPitches = 1 << 16

// A batch is some pitches that have the same numbers of robots.
type batch struct {
	// base holds the settings that each episode's own assignments are laid over.
	base            *settings.Settings
	threads, robots int
	// pitches holds nil for a pitch that has not been reset yet.
	pitches []*pitch
	// states holds the true state of each pitch, and after those, room for the states as they are seen.
	states []float32
}

func newBatch(base *settings.Settings, pitches, threads int) *batch {
	b := &batch{
		base:    base,
		threads: parallel.Threads(threads),
		robots:  base.Teams[soccer.Blue].Robots + base.Teams[soccer.Yellow].Robots,
		pitches: make([]*pitch, pitches),
	}
	b.states = make([]float32, 2*pitches*b.stateSize())
	return b
}

func (b *batch) clone() *batch {
	copied := new(*b)
	copied.states = slices.Clone(b.states)
	copied.pitches = make([]*pitch, len(b.pitches))
	for i, p := range b.pitches {
		if p != nil {
			copied.pitches[i] = p.clone()
		}
	}
	return copied
}

func (b *batch) stateSize() int { return headSize + b.robots*robotSize }

func (b *batch) trueState(pitch int) []float32 { return b.states[pitch*b.stateSize():][:b.stateSize()] }

// allStates returns the true states. If any pitch has imperfect vision, the states as they are seen follow them.
func (b *batch) allStates() []float32 {
	isObserved := func(p *pitch) bool { return p != nil && p.observer.isActive() }
	truth := b.states[:len(b.states)/2]
	if !slices.ContainsFunc(b.pitches, isObserved) {
		return truth
	}

	seen := b.states[len(truth):]
	copy(seen, truth)
	for i, p := range b.pitches {
		if isObserved(p) {
			copy(seen[i*b.stateSize():], p.observer.seen)
		}
	}
	return b.states
}

// inParallel runs all of some numbered jobs, and returns the error of the lowest that fails.
func (b *batch) inParallel(count int, job func(int) error) error {
	const jobsPerChunk = 16 // Fewer are not worth waking a thread for.
	chunkErrors := make([]error, (count+jobsPerChunk-1)/jobsPerChunk)
	parallel.Do(b.threads, len(chunkErrors), func(chunk int) {
		for i := chunk * jobsPerChunk; i < min((chunk+1)*jobsPerChunk, count); i++ {
			chunkErrors[chunk] = cmp.Or(chunkErrors[chunk], job(i))
		}
	})
	return cmp.Or(chunkErrors...)
}

// step runs all pitches for some ticks. It takes a command for every robot of every pitch.
func (b *batch) step(ticks int, commands []float32) error {
	perPitch := b.robots * commandSize
	if len(commands) != perPitch*len(b.pitches) {
		return fmt.Errorf("got %d numbers of commands, want %d", len(commands), perPitch*len(b.pitches))
	}
	if i := slices.Index(b.pitches, nil); i >= 0 {
		return fmt.Errorf("pitch %d has not been reset", i)
	}
	if i := slices.IndexFunc(commands, isOutOfRange); i >= 0 {
		return fmt.Errorf("pitch %d, robot %d: its command holds %g", i/perPitch, i%perPitch/commandSize, commands[i])
	}
	return b.inParallel(len(b.pitches), func(i int) error {
		return b.pitches[i].step(commands[i*perPitch:], ticks, b.trueState(i))
	})
}

// isOutOfRange reports whether a command's number is NaN, or far too large for any robot.
func isOutOfRange(number float32) bool {
	const limit = 1e5
	return !(number >= -limit && number <= limit)
}

// An episodeStart says how one pitch is to be reset.
type episodeStart struct {
	pitch      int
	seed       uint64
	isRecorded bool
	state      []float32
	// assignments change the settings for this episode alone. White space separates them.
	assignments string
}

// parseStarts reads a reset's payload. That has three uint32 and a state for each start,
// and after all of those a line of assignments for each.
func (b *batch) parseStarts(count int, payload []float32) ([]episodeStart, error) {
	const pitchWord, seedWord, recordedWord, headerSize = 0, 1, 2, 3
	rowSize := headerSize + b.stateSize()
	if count*rowSize > len(payload) {
		return nil, fmt.Errorf("got %d numbers for %d resets, want %d", len(payload), count, count*rowSize)
	}
	lines := strings.Split(string(bytesOf(payload[count*rowSize:])), "\n")
	if len(lines) <= count {
		return nil, fmt.Errorf("got settings for %d pitches, want them for all %d that are reset", len(lines)-1, count)
	}

	starts := make([]episodeStart, count)
	for i := range starts {
		row := payload[i*rowSize:][:rowSize]
		starts[i] = episodeStart{
			pitch:       int(math.Float32bits(row[pitchWord])),
			seed:        uint64(math.Float32bits(row[seedWord])),
			isRecorded:  math.Float32bits(row[recordedWord]) != 0,
			state:       row[headerSize:],
			assignments: lines[i],
		}
		if starts[i].pitch >= len(b.pitches) {
			return nil, fmt.Errorf("there is no pitch %d", starts[i].pitch)
		}
	}
	return starts, nil
}

// reset begins new episodes on some pitches. If one is refused, no pitch changes.
func (b *batch) reset(count int, payload []float32) error {
	starts, err := b.parseStarts(count, payload)
	if err != nil {
		return err
	}
	fresh := make([]*pitch, count)
	err = b.inParallel(count, func(i int) (err error) {
		fresh[i], err = b.begin(starts[i])
		if err != nil {
			return fmt.Errorf("pitch %d: %w", starts[i].pitch, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for i, start := range starts {
		b.pitches[start.pitch] = fresh[i]
		copy(b.trueState(start.pitch), start.state)
	}
	return nil
}

// begin returns a new episode, and overwrites the start's state with the one that the episode really has.
func (b *batch) begin(start episodeStart) (*pitch, error) {
	own := *b.base
	if err := own.Assign(strings.Fields(start.assignments)...); err != nil {
		return nil, err
	}
	for team := range soccer.Team(2) {
		if own.Teams[team].Robots != b.base.Teams[team].Robots {
			return nil, errors.New("all pitches have the same numbers of robots")
		}
	}
	p, err := newPitch(&own, start.seed, start.state, start.isRecorded)
	if err != nil {
		return nil, err
	}
	p.writeState(start.state, soccer.Events{})
	p.startObserver(start.state)
	return p, nil
}
