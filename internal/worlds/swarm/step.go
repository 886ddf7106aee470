package swarm

import (
	"math"
	"math/bits"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/platform/parallel"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
	"github.com/myriad/myriad/internal/worlds/swarm/near"
	"github.com/myriad/myriad/sim"
)

// A robot fills one cache line.
type robot struct {
	x, y float64
	// dx and dy are its heading, as a unit vector.
	dx, dy, speed float64
	signals       uint64
	id            uint32
	// next is its place in the code, and wait the steps that a CONTINUE has left.
	next, wait  uint32
	group       uint8
	isFollowing bool // in this step, and it has yet to look
}

// head turns a robot to a direction. With none, it stands still.
func (r *robot) head(dx, dy, speed float64) {
	const nothing = 1e-5
	if math.Abs(dx) < nothing && math.Abs(dy) < nothing {
		r.speed = 0
		return
	}
	length := math.Sqrt(float64(dx*dx) + float64(dy*dy))
	r.dx, r.dy, r.speed = dx/length, dy/length, speed
}

// after returns where a robot will be in so many seconds.
func (r *robot) after(seconds float64) (x, y float64) {
	distance := r.speed * seconds
	return r.x + float64(r.dx*distance), r.y + float64(r.dy*distance)
}

// chunkSize is how many robots a thread takes at a time. Nothing that a run gives depends on which thread that is.
const chunkSize = 4096

// A chunk holds what its robots found in this step.
type chunk struct {
	// signallers are by the signal's bit, and wanted by the search.
	signallers [MaxSignals][]near.Point
	wanted     []bool
	// stuck is its first robot that met a loop which takes no time, and stuckAt that loop; 0 is none.
	stuck, stuckAt uint32
}

func (s *Swarm) chunkCount() int { return (len(s.robots) + chunkSize - 1) / chunkSize }

func (s *Swarm) eachChunk(job func(c, from, to int)) {
	parallel.Do(s.threads, s.chunkCount(), func(c int) { job(c, c*chunkSize, min((c+1)*chunkSize, len(s.robots))) })
}

// step moves every robot, and then lets each run one instruction. Those who follow see the signals of before that.
func (s *Swarm) step() {
	s.steps, s.allSteps = s.steps+1, s.allSteps+1
	if missing := s.chunkCount() - len(s.chunks); missing > 0 {
		s.chunks = append(s.chunks, make([]chunk, missing)...)
	}
	s.eachChunk(s.moveAndRun)
	if s.buildIndexes() {
		s.eachChunk(s.follow)
	}
	for c := range s.chunkCount() {
		if found := &s.chunks[c]; found.stuckAt != 0 {
			s.noteStuck(found.stuck, found.stuckAt)
			break
		}
	}
}

func (s *Swarm) moveAndRun(c, from, to int) {
	found := &s.chunks[c]
	for rest := s.followed; rest != 0; rest &= rest - 1 {
		list := &found.signallers[bits.TrailingZeros64(rest)]
		*list = (*list)[:0]
	}
	found.wanted, found.stuckAt = append(found.wanted[:0], make([]bool, len(s.searches))...), 0
	for i := from; i < to; i++ {
		r := &s.robots[i]
		r.x, r.y = r.after(s.pace)
		for rest := r.signals & s.followed; rest != 0; rest &= rest - 1 {
			list := &found.signallers[bits.TrailingZeros64(rest)]
			*list = append(*list, near.Point{X: r.x, Y: r.y})
		}
		if r.wait > 0 {
			r.wait--
		} else {
			s.run(r, i, found)
		}
	}
}

// run takes a robot through its loops, up to and through an instruction that takes time.
func (s *Swarm) run(r *robot, index int, found *chunk) {
	// Nothing changes within a step. So a loop whose head is at or after lowest, and whose DONE is reached, would go round for ever.
	for at, lowest := r.next, r.next; ; {
		in := &s.instructions[at]
		switch at++; in.op {
		case lang.Move:
			if r.speed = in.numbers[2]; in.numbers[0] != 0 || in.numbers[1] != 0 {
				r.dx, r.dy = in.numbers[0], in.numbers[1]
			}
		case lang.MoveRandom:
			random, n := s.random(r), &in.numbers
			r.head(between(&random, n[0], n[1])-r.x, between(&random, n[2], n[3])-r.y, n[4])
		case lang.Continue:
			r.wait = uint32(in.numbers[0]) - 1
		case lang.Stop:
			r.speed = 0
		case lang.Signal:
			r.signals |= in.signal
		case lang.Unsignal:
			r.signals &^= in.signal
		case lang.Follow:
			r.isFollowing, found.wanted[in.search] = true, true
		case lang.End:
			at = ended
		case lang.Done:
			head, wasEmpty := &s.instructions[in.partner], lowest <= in.partner
			switch {
			case head.op == lang.Repeat:
				left := &s.passesLeft[index*s.counters+int(head.counter)]
				if *left--; *left == 0 || wasEmpty {
					continue
				}
			case head.op == lang.Until && isIn(head.areas, r.x, r.y):
				continue
			case wasEmpty:
				if r.next = in.partner + 1; found.stuckAt == 0 {
					found.stuck, found.stuckAt = uint32(index), in.partner
				}
				return
			}
			at, lowest = in.partner+1, min(lowest, in.partner)
			continue
		default:
			if in.op == lang.Repeat {
				s.passesLeft[index*s.counters+int(in.counter)] = uint32(in.numbers[0])
			}
			if in.op == lang.Repeat && in.numbers[0] == 0 || isIn(in.areas, r.x, r.y) {
				at = in.partner + 1
			}
			continue
		}
		r.next = at
		return
	}
}

// random returns a robot's numbers for this step.
func (s *Swarm) random(r *robot) sim.Rand {
	return sim.NewRand(s.seed, portable.Mix(s.allSteps)+uint64(r.id))
}

func between(random *sim.Rand, a, b float64) float64 { return a + float64((b-a)*random.Float64()) }

// buildIndexes makes one for each search that a robot wants, and reports whether there is any.
func (s *Swarm) buildIndexes() bool {
	s.wanted = s.wanted[:0]
	for i := range s.searches {
		for c := range s.chunkCount() {
			if s.chunks[c].wanted[i] {
				s.wanted = append(s.wanted, i)
				break
			}
		}
	}
	if missing := len(s.wanted) - len(s.indexes); missing > 0 {
		s.indexes = append(s.indexes, make([]index, missing)...)
	}
	parallel.Do(min(s.threads, s.chunkCount()), len(s.wanted), func(i int) {
		search, ix := s.searches[s.wanted[i]], &s.indexes[i]
		ix.lists, s.indexOf[s.wanted[i]] = ix.lists[:0], &ix.Index
		for c := 0; c < s.chunkCount() && search.signal != 0; c++ {
			ix.lists = append(ix.lists, s.chunks[c].signallers[bits.TrailingZeros64(search.signal)])
		}
		ix.Build(ix.lists, search.distance)
	})
	return len(s.wanted) > 0
}

type index struct {
	near.Index
	lists [][]near.Point
}

func (s *Swarm) follow(_, from, to int) {
	for i := from; i < to; i++ {
		r := &s.robots[i]
		if !r.isFollowing {
			continue
		}
		in := &s.instructions[r.next-1]
		distance, speed := in.numbers[0], in.numbers[1]
		if sum := s.indexOf[in.search].Around(near.Point{X: r.x, Y: r.y}); sum.Count > 0 {
			r.head(sum.X/sum.Count, sum.Y/sum.Count, speed)
		} else {
			random := s.random(r)
			r.head(between(&random, -distance, distance), between(&random, -distance, distance), speed)
		}
		r.isFollowing = false
	}
}
