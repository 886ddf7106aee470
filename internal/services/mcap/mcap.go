// Package mcap writes and reads the MCAP container, which https://mcap.dev/spec defines.
//
// A file is a sequence of records, each an opcode, a length and some little-endian fields:
//
//	magic, header, (chunk, message indexes)..., data end, summary, summary offsets, footer, magic
//
// The package covers the indexed form, in which every message lies in a chunk. The summary lists
// the chunks, so a reader can seek without reading them. Each chunk is written whole and has a
// checksum, so a file that was cut short can be read up to its last complete chunk.
package mcap

import "slices"

// Magic begins and ends every file.
const Magic = "\x89MCAP0\r\n"

// Limits on a file.
const (
	// MaxMessage is the size of the largest message, in bytes.
	MaxMessage = 16 << 20
	// MaxChunk is the size of the largest chunk in bytes, whether compressed or not.
	// It also limits all schemas and channels together.
	MaxChunk = 32 << 20
	// MaxSummary is the size of the largest summary, in bytes. It allows two chunks a second for a month.
	MaxSummary = 1 << 30
	// MaxChunks is the largest number of chunks.
	MaxChunks = 1 << 23
)

// The opcodes of the records that this package knows.
const (
	opInvalid       = 0x00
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

// Sizes of fixed parts, in bytes.
const (
	magicSize = uint64(len(Magic))
	crcSize   = 4
	// prefixSize covers a record's opcode and length.
	prefixSize = 1 + 8
	// footerSize covers the prefix, the offsets of the summary and of its index, and the checksum.
	footerSize = prefixSize + 8 + 8 + crcSize
)

// The compression methods that the specification names. The writer always uses zstd.
const (
	uncompressed    = ""
	zstdCompression = "zstd"
	lz4Compression  = "lz4"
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

// Chunk is a chunk's entry in the index.
type Chunk struct {
	// Start and End are the times of the chunk's earliest and latest messages.
	Start, End uint64

	channels []uint16
	// offset and length locate the whole chunk record in the file, in bytes.
	offset, length uint64
}

// Has reports whether the chunk holds a message of the channel.
func (c *Chunk) Has(channel uint16) bool { return slices.Contains(c.channels, channel) }
