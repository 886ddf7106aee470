package bus

import (
	"hash/crc32"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
)

// CPUs compute this CRC in hardware, about as fast as they copy memory.
var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// backgroundSize is the size, in bytes, from which a message is summed while the run goes on.
const backgroundSize = 1 << 18

// A checksum sums up the times, sizes and contents of a topic's messages, in order.
type checksum struct {
	hash digest.Hash
	// pending counts the message that is being added in the background. There is at most one.
	pending sync.WaitGroup
}

func (c *checksum) add(at time.Duration, data []byte) {
	c.pending.Wait()
	if len(data) < backgroundSize {
		c.addNow(at, data)
	} else {
		c.pending.Go(func() { c.addNow(at, data) })
	}
}

func (c *checksum) addNow(at time.Duration, data []byte) {
	sizeAndCRC := uint64(len(data))<<32 | uint64(crc32.Checksum(data, castagnoli))
	c.hash = c.hash.Add(uint64(at)).Add(sizeAndCRC)
}

func (c *checksum) sum() uint64 {
	c.pending.Wait()
	return c.hash.Sum()
}
