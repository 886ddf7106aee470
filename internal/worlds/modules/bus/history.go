package bus

import (
	"hash/crc32"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli) // which CPUs work out as fast as they copy

// A history sums up a topic's messages. A long one is added while the run goes on.
type history struct {
	hash   digest.Hash
	adding sync.WaitGroup
}

func (h *history) add(at time.Duration, data []byte) {
	const long = 1 << 18
	if h.adding.Wait(); len(data) < long {
		h.addNow(at, data)
	} else {
		h.adding.Go(func() { h.addNow(at, data) })
	}
}

func (h *history) addNow(at time.Duration, data []byte) {
	h.hash = h.hash.Add(uint64(at)).Add(uint64(len(data))<<32 | uint64(crc32.Checksum(data, castagnoli)))
}

func (h *history) sum() uint64 {
	h.adding.Wait()
	return h.hash.Sum()
}
