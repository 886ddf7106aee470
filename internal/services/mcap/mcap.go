// Package mcap writes and reads the MCAP container, as https://mcap.dev/spec lays it down.
//
// It covers the indexed form, in which every message lies in a chunk. Chunks are written
// whole and checksummed, so a file that was cut short can be read up to its last one.
package mcap

import (
	"encoding/binary"
	"slices"
)

// Magic begins and ends every file.
const Magic = "\x89MCAP0\r\n"

// Limits on a file.
const (
	MaxMessage = 16 << 20 // bytes
	MaxChunk   = 32 << 20 // bytes, packed or unpacked; also of all schemas and channels together
	MaxSummary = 1 << 30  // bytes: that of a month of two chunks a second
	MaxChunks  = 1 << 23
)

// The kinds of record that this package knows.
const (
	opHeader        = 0x01
	opFooter        = 0x02
	opSchema        = 0x03
	opChannel       = 0x04
	opMessage       = 0x05
	opChunk         = 0x06
	opMessageIndex  = 0x07
	opChunkIndex    = 0x08
	opStatistics    = 0x0B
	opSummaryOffset = 0x0E
	opDataEnd       = 0x0F
)

const (
	prefixSize  = 1 + 8 // a record's kind and length
	footerSize  = prefixSize + 8 + 8 + 4
	compression = "zstd"
)

// Schema describes the messages of a channel.
type Schema struct {
	Name, Encoding string
	Data           []byte
}

// Channel is a stream of messages of one kind.
type Channel struct {
	Topic, Encoding string
	Schema          Schema
}

// Message is one entry of a channel. Its time is in nanoseconds.
type Message struct {
	Channel uint16
	Time    uint64
	Data    []byte
}

// Chunk tells what a chunk holds, without its being read.
type Chunk struct {
	// Start and End are the times of its earliest and latest messages.
	Start, End uint64

	channels       []uint16
	offset, length uint64
}

// Has reports whether the chunk holds a message of the channel.
func (c *Chunk) Has(channel uint16) bool { return slices.Contains(c.channels, channel) }

var order = binary.LittleEndian

// fields is a record, or a run of them, being built.
type fields []byte

func (f fields) u16(n uint16) fields   { return order.AppendUint16(f, n) }
func (f fields) u32(n uint32) fields   { return order.AppendUint32(f, n) }
func (f fields) u64(n uint64) fields   { return order.AppendUint64(f, n) }
func (f fields) sized(b []byte) fields { return append(f.u32(uint32(len(b))), b...) }
func (f fields) text(s string) fields  { return f.sized([]byte(s)) }

func (f fields) record(op byte, parts ...[]byte) fields {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	f = append(f, op).u64(uint64(length))
	for _, part := range parts {
		f = append(f, part...)
	}
	return f
}

// A cursor takes fields off the front of a record. Past the end it gives zeros, and remembers.
type cursor struct {
	rest    []byte
	isShort bool
}

func (c *cursor) take(n uint64) (taken []byte) {
	if n > uint64(len(c.rest)) {
		c.rest, c.isShort = nil, true
		return nil
	}
	taken, c.rest = c.rest[:n:n], c.rest[n:]
	return taken
}

func (c *cursor) number(size uint64) uint64 {
	var padded [8]byte
	copy(padded[:], c.take(size))
	return order.Uint64(padded[:])
}

func (c *cursor) u16() uint16   { return uint16(c.number(2)) }
func (c *cursor) u32() uint32   { return uint32(c.number(4)) }
func (c *cursor) u64() uint64   { return c.number(8) }
func (c *cursor) sized() []byte { return c.take(c.number(4)) }
func (c *cursor) text() string  { return string(c.sized()) }

func (c *cursor) record() (op byte, content *cursor) {
	op = byte(c.number(1))
	return op, &cursor{rest: c.take(c.u64())}
}
