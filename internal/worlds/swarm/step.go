package swarm

import (
	"math/bits"
	"slices"

	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
	"github.com/myriad/myriad/internal/worlds/swarm/near"
)

// chunkSize is the number of robots that a thread takes at a time.
const chunkSize = 4096

// A chunk collects what chunkSize consecutive robots produce in the first stage of a step.
type chunk struct {
	// signallers holds, for each signal's bit, the positions of the robots that had that signal.
	signallers [MaxSignals][]near.Point
	// needsSearch says, for each of code.searches, whether a robot ran a FOLLOW that needs it.
	needsSearch []bool
	// If endlessLoop is not 0, it is the instruction that begins a loop which took no time, and
	// endlessRobot is the index of the chunk's first robot in such a loop.
	endlessLoop, endlessRobot uint32
}

func (s *Swarm) chunkCount() int { return (len(s.robots) + chunkSize - 1) / chunkSize }

// eachChunk calls job in parallel, with each chunk's index and its range of robots.
func (s *Swarm) eachChunk(job func(chunkIndex, from, to int)) {
	parallel.Do(s.threads, s.chunkCount(), func(i int) {
		job(i, i*chunkSize, min((i+1)*chunkSize, len(s.robots)))
	})
}

// step advances every robot by one step, in three stages. Each stage ends before the next begins.
//
//  1. Each robot moves for one pace. Its new position is listed under each signal that it has, and
//     only then does it run one instruction. A FOLLOW merely notes which search it needs.
//  2. For each search that is needed, the listed positions are put into a spatial index.
//  3. Each robot that ran a FOLLOW queries that index, and steers.
//
// A follower therefore sees every robot's position after this step's motion, with the signals of
// before this step's instructions. The order of the robots makes no difference to that.
//
// Neither does the number of threads. In stages 1 and 3, a robot writes only to itself and to its
// chunk. Chunks have a fixed size, and stage 2 reads them in order. So an index always receives
// its points in the order of the robots, and its sums round in the same way.
func (s *Swarm) step() {
	s.steps++
	s.totalSteps++
	s.chunks = withLength(s.chunks, s.chunkCount())

	s.labels.Set(movingLabel)
	s.eachChunk(s.moveAndExecute)
	if s.buildIndexes() {
		s.labels.Set(steeringLabel)
		s.steerFollowers()
	}
	s.labels.Set(cpulabel.None)
	s.findEndlessLoop()
}

// withLength resizes a slice of working memory, and keeps the elements that it had.
func withLength[T any](list []T, length int) []T {
	return slices.Grow(list, max(length-len(list), 0))[:length]
}

// moveAndExecute is the first stage of a step, for one chunk.
func (s *Swarm) moveAndExecute(chunkIndex, from, to int) {
	out := &s.chunks[chunkIndex]
	for bit := range out.signallers {
		out.signallers[bit] = out.signallers[bit][:0]
	}
	out.needsSearch = withLength(out.needsSearch, len(s.searches))
	clear(out.needsSearch)
	out.endlessLoop = 0

	for i := from; i < to; i++ {
		r := &s.robots[i]
		r.x, r.y = r.positionAfter(s.pace)

		// Each pass takes the lowest bit that is set, and then clears it.
		for signals := r.signals & s.followedSignals; signals != 0; signals &= signals - 1 {
			list := &out.signallers[bits.TrailingZeros64(signals)]
			*list = append(*list, near.Point{X: r.x, Y: r.y})
		}

		if r.stepsToWait > 0 {
			r.stepsToWait--
		} else {
			s.execute(r, i, out)
		}
	}
}

// execute takes a robot through any loop instructions, and then runs one instruction that takes a step.
//
// A robot does not move during the call, so every UNTIL gives the same answer each time. If the
// robot reaches a DONE after passing that loop's head in this same call, the pass took no step,
// and neither will any further pass. A REPEAT is then finished, and any other loop is endless.
// The robot has passed a head exactly if the head is not before lowestPC.
func (s *Swarm) execute(r *robot, robotIndex int, out *chunk) {
	pc := r.pc
	lowestPC := pc
	for {
		in := &s.instructions[pc]
		pc++
		switch in.op {
		case lang.Repeat:
			*s.passCounter(robotIndex, in) = uint32(in.numbers[0])
			if in.numbers[0] == 0 {
				pc = in.partner + 1
			}
			continue
		case lang.Until, lang.Forever:
			if in.mayEndAt(r) && in.areas.contains(r.x, r.y) {
				pc = in.partner + 1
			}
			continue
		case lang.Done:
			head := &s.instructions[in.partner]
			passTookNoStep := lowestPC <= in.partner
			if head.op == lang.Repeat {
				passesLeft := s.passCounter(robotIndex, head)
				*passesLeft--
				if *passesLeft == 0 || passTookNoStep {
					continue
				}
			} else if head.mayEndAt(r) && head.areas.contains(r.x, r.y) {
				continue
			}
			pc = in.partner + 1
			if !passTookNoStep {
				lowestPC = in.partner
				continue
			}
			out.noteEndlessLoop(in.partner, robotIndex)
		case lang.Move:
			// The compiler has made the direction a unit vector, or zero to keep the heading.
			if in.numbers[0] != 0 || in.numbers[1] != 0 {
				r.dx, r.dy = in.numbers[0], in.numbers[1]
			}
			r.speed = in.numbers[2]
		case lang.MoveRandom:
			s.steerToRandomPoint(r, in)
		case lang.Continue:
			r.stepsToWait = uint32(in.numbers[0]) - 1
		case lang.Stop:
			r.speed = 0
		case lang.Signal:
			r.signals |= in.signal
		case lang.Unsignal:
			r.signals &^= in.signal
		case lang.Follow:
			r.isFollowing = true
			out.needsSearch[in.search] = true
		case lang.End:
			pc = pcAfterEnd
		}
		r.pc = pc
		return
	}
}

// mayEndAt reports whether a robot is within the bounds of the areas that end a loop. This quick
// test is inlined, and spares most robots the call that tests the areas themselves.
func (in *instruction) mayEndAt(r *robot) bool {
	return in.areas != nil && in.areas.boundsContain(r.x, r.y)
}

// noteEndlessLoop keeps the chunk's first endless loop.
func (c *chunk) noteEndlessLoop(head uint32, robotIndex int) {
	if c.endlessLoop == 0 {
		c.endlessLoop = head
		c.endlessRobot = uint32(robotIndex)
	}
}

// passCounter returns the passes that a robot has left in a REPEAT, including the current one.
func (s *Swarm) passCounter(robotIndex int, repeat *instruction) *uint32 {
	return &s.passesLeft[robotIndex*s.countersPerRobot+int(repeat.counter)]
}

func (s *Swarm) steerToRandomPoint(r *robot, in *instruction) {
	random := s.randomStream(r)
	x := uniform(&random, in.numbers[0], in.numbers[1])
	y := uniform(&random, in.numbers[2], in.numbers[3])
	r.steer(x-r.x, y-r.y, in.numbers[4])
}

// findEndlessLoop stops the run if a robot met a loop that takes no time. It blames the first such robot.
func (s *Swarm) findEndlessLoop() {
	for i := range s.chunks {
		found := &s.chunks[i]
		if found.endlessLoop == 0 {
			continue
		}
		group := s.robots[found.endlessRobot].group
		head := s.groups[group].program.Instructions[found.endlessLoop-s.entryPoints[group]]
		s.endlessLoop = &EndlessLoopError{
			Pos:   head.Word.Pos,
			Robot: s.nameOf(int(found.endlessRobot)),
			Step:  s.steps,
			group: group,
		}
		return
	}
}
