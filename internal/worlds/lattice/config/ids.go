package config

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/sim"
)

// MaxID is the highest id that a file may give.
const MaxID = 1 << 63

const (
	orderedIDs = "ORDERED"
	manualIDs  = "MANUAL"
	randomIDs  = "RANDOM"
)

type idScheme struct {
	kind       string
	step, seed uint64
	owner      map[uint64]int32 // of each manual id; nil while they only rise, and so cannot repeat
}

func (r *reader) readIDScheme(list *Element) idScheme {
	s := idScheme{kind: optional(r, list, "ids", oneOf(orderedIDs, manualIDs, randomIDs), orderedIDs)}
	if s.kind == randomIDs {
		s.step = optional(r, list, "idStep", ParseID, 1)
		s.seed = uint64(optional(r, list, "idseed", wholeIn(math.MinInt64, math.MaxInt64), int64(r.options.Seed)))
	}
	return s
}

// ParseID reads a module's id.
func ParseID(text string) (uint64, error) {
	id, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		whole, _ := source.ParseWhole(text, 1, math.MaxInt64) // 0, and so refused below, on failure
		id = uint64(whole)
	}
	if id < 1 || id > MaxID {
		return 0, fmt.Errorf("got %s, want a whole number from 1 to 2^63", source.Quote(text))
	}
	return id, nil
}

// read takes the id of the block that was just placed.
func (s *idScheme) read(l *blockList, block *Element) {
	if s.kind != manualIDs {
		if block.Attr("id") != nil {
			l.warnOnce("<id>", func() error {
				return block.Attr("id").Pos.Errorf(`id has no effect unless the <blockList> has ids="MANUAL"`)
			})
		}
		return
	}
	ids, id := l.Modules.IDs, required(l.reader, block, "id", ParseID)
	if l.err != nil {
		return
	}
	if s.owner == nil && len(ids) > 0 && id <= ids[len(ids)-1] {
		s.owner = make(map[uint64]int32, len(ids))
		for i, earlier := range ids {
			s.owner[earlier] = int32(i)
		}
	}
	if other, taken := s.owner[id]; taken {
		l.fail(block.Attr("id").Pos.Errorf("two modules have id %d; the other is on line %d", id, l.lineOf(other)))
	} else if s.owner != nil {
		s.owner[id] = int32(len(ids))
	}
	l.Modules.IDs = append(l.Modules.IDs, id)
}

// finish deals out random ids, once the number of modules is known.
func (s *idScheme) finish(r *reader) {
	count := r.Modules.Len()
	if s.kind != randomIDs || count == 0 || r.err != nil {
		return
	}
	if uint64(count-1) > (MaxID-1)/s.step {
		r.fail(r.blockList.Attr("idStep").Pos.Errorf("a step of %d takes the ids of %d modules past 2^63", s.step, count))
		return
	}
	ids, random := make([]uint64, count), sim.NewRand(s.seed, idStream)
	for i := range ids {
		j := random.IntN(i + 1)
		ids[i] = ids[j]
		ids[j] = 1 + uint64(i)*s.step
	}
	r.Modules.IDs = ids
}
