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

// These are the values of a block list's ids attribute.
const (
	orderedIDs = "ORDERED"
	manualIDs  = "MANUAL"
	randomIDs  = "RANDOM"
)

// An idScheme says how the modules of a block list get their ids.
type idScheme struct {
	kind string
	// step and seed are for random ids, which are 1, 1+step, 1+2·step… shuffled.
	step uint64
	seed uint64
	// moduleByID finds repeated manual ids. It stays nil while the ids only rise, since they cannot repeat then.
	moduleByID map[uint64]int32
}

func (r *reader) readIDScheme(list *Element) idScheme {
	scheme := idScheme{kind: optional(r, list, "ids", oneOf(orderedIDs, manualIDs, randomIDs), orderedIDs)}
	if scheme.kind == randomIDs {
		scheme.step = optional(r, list, "idStep", ParseID, 1)
		scheme.seed = uint64(optional(r, list, "idseed", wholeIn(math.MinInt64, math.MaxInt64), int64(r.options.Seed)))
	}
	return scheme
}

// ParseID reads a module's id.
func ParseID(text string) (uint64, error) {
	id, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		// ParseWhole reads other spellings, such as 3e9, but it cannot reach MaxID.
		var whole int64
		whole, err = source.ParseWhole(text, 1, math.MaxInt64)
		id = uint64(whole)
	}
	if err != nil || id < 1 || id > MaxID {
		return 0, fmt.Errorf("got %s, want a whole number from 1 to 2^63", source.Quote(text))
	}
	return id, nil
}

// readID reads the id of the block that was just placed.
func (l *blockListReader) readID(block *Element) {
	if l.ids.kind != manualIDs {
		if attr := block.Attr("id"); attr != nil && l.isFirstMention("<id>") {
			l.warn(attr.Pos.Errorf(`id has no effect unless the <blockList> has ids="MANUAL"`))
		}
		return
	}

	id := required(l.reader, block, "id", ParseID)
	if l.err != nil {
		return
	}
	if other, isTaken := l.ids.claim(id, l.Modules.IDs); isTaken {
		l.fail(block.Attr("id").Pos.Errorf("two modules have id %d; the other is on line %d", id, l.lineOf(other)))
	}
	l.Modules.IDs = append(l.Modules.IDs, id)
}

// claim takes an id for the module that follows the earlier ones, or returns the module that has it.
func (s *idScheme) claim(id uint64, earlier []uint64) (other int32, isTaken bool) {
	if s.moduleByID == nil {
		if len(earlier) == 0 || id > earlier[len(earlier)-1] {
			return 0, false
		}
		s.moduleByID = make(map[uint64]int32, len(earlier))
		for module, earlierID := range earlier {
			s.moduleByID[earlierID] = int32(module)
		}
	}
	other, isTaken = s.moduleByID[id]
	if !isTaken {
		s.moduleByID[id] = int32(len(earlier))
	}
	return other, isTaken
}

// assignRandomIDs gives out the ids, once the number of modules is known.
func (l *blockListReader) assignRandomIDs() {
	count := l.Modules.Len()
	if count == 0 || l.err != nil {
		return
	}
	step := l.ids.step
	if uint64(count-1) > (MaxID-1)/step {
		l.fail(l.blockList.Attr("idStep").Pos.Errorf("a step of %d takes the ids of %d modules past 2^63", step, count))
		return
	}

	// This is the inside-out form of the Fisher-Yates shuffle.
	ids := make([]uint64, count)
	random := sim.NewRand(l.ids.seed, idStream)
	for i := range ids {
		j := random.IntN(i + 1)
		ids[i] = ids[j]
		ids[j] = 1 + uint64(i)*step
	}
	l.Modules.IDs = ids
}
