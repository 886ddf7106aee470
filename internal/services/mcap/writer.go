package mcap

import (
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zstd"
)

// chunkSize is the size at which a chunk is written without waiting for Flush.
const chunkSize = 1 << 20

// Writer appends to a file, and never goes back in it. Its first error sticks.
type Writer struct {
	out     io.Writer
	err     error
	written uint64
	crc     uint32 // of all that is written
	packer  *zstd.Encoder
	packed  []byte
	record  fields

	// The open chunk, and for each channel the index of its messages there.
	records    fields
	indexes    []fields
	start, end uint64

	// For the summary.
	schemas, channels, chunkIndexes fields
	counts                          []uint64
	chunks                          uint32
	messages, first, last           uint64
}

// NewWriter begins a file. The channels' ids are their places in the list.
func NewWriter(out io.Writer, library string, channels []Channel) *Writer {
	w := &Writer{out: out, indexes: make([]fields, len(channels)), counts: make([]uint64, len(channels))}
	w.packer, w.err = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(chunkSize), zstd.WithEncoderCRC(false))
	for i, c := range channels {
		id, schema := uint16(i), uint16(i+1) // no schema may be 0
		w.schemas = w.schemas.record(opSchema, fields{}.u16(schema).text(c.Schema.Name).text(c.Schema.Encoding).sized(c.Schema.Data))
		w.channels = w.channels.record(opChannel, fields{}.u16(id).u16(schema).text(c.Topic).text(c.Encoding).sized(nil))
	}
	w.records = append(append(w.records, w.schemas...), w.channels...)
	w.write(fields(Magic).record(opHeader, fields{}.text("").text(library)))
	return w
}

// Err returns the first failure, after which nothing more is written.
func (w *Writer) Err() error { return w.err }

func (w *Writer) write(b []byte) {
	if w.err == nil {
		_, w.err = w.out.Write(b)
		w.written, w.crc = w.written+uint64(len(b)), crc32.Update(w.crc, crc32.IEEETable, b)
	}
}

// Add puts a message in the open chunk. A time that is earlier than the last is raised to it,
// so that readers who sort by time keep the order of writing.
func (w *Writer) Add(m Message) {
	if w.err == nil && len(m.Data) > MaxMessage {
		w.err = fmt.Errorf("a message of %d bytes passes the limit of %d", len(m.Data), MaxMessage)
	}
	if w.err != nil {
		return
	}
	w.last = max(w.last, m.Time)
	if w.messages == 0 {
		w.first = w.last
	}
	if w.end = w.last; len(w.records) == 0 || w.messages == 0 {
		w.start = w.last
	}
	w.messages++
	w.counts[m.Channel]++
	w.indexes[m.Channel] = w.indexes[m.Channel].u64(w.last).u64(uint64(len(w.records)))
	w.record = w.record[:0].u16(m.Channel).u32(uint32(w.messages)).u64(w.last).u64(w.last)
	if w.records = w.records.record(opMessage, w.record, m.Data); len(w.records) >= chunkSize {
		w.Flush()
	}
}

// Flush writes the open chunk, if it holds anything, so that the next message begins one.
func (w *Writer) Flush() {
	if len(w.records) == 0 || w.err != nil {
		return
	}
	w.packed = w.packer.EncodeAll(w.records, w.packed[:0])
	size, packedSize := uint64(len(w.records)), uint64(len(w.packed))
	head := fields{}.u64(w.start).u64(w.end).u64(size).u32(crc32.ChecksumIEEE(w.records)).text(compression).u64(packedSize)
	out := w.record[:0].record(opChunk, head, w.packed)
	length := uint64(len(out))
	var offsets fields
	for id, index := range w.indexes {
		if len(index) > 0 {
			offsets = offsets.u16(uint16(id)).u64(w.written + uint64(len(out)))
			out, w.indexes[id] = out.record(opMessageIndex, fields{}.u16(uint16(id)).sized(index)), index[:0]
		}
	}
	w.chunkIndexes = w.chunkIndexes.record(opChunkIndex, fields{}.u64(w.start).u64(w.end).u64(w.written).u64(length).
		sized(offsets).u64(uint64(len(out))-length).text(compression).u64(packedSize).u64(size))
	w.write(out)
	w.record, w.records, w.chunks = out, w.records[:0], w.chunks+1
}

// Finish writes the summary, and returns the first failure.
func (w *Writer) Finish() error {
	w.Flush()
	w.write(fields{}.record(opDataEnd, fields{}.u32(w.crc)))

	var counts, offsets fields
	for id, count := range w.counts {
		counts = counts.u16(uint16(id)).u64(count)
	}
	statistics := fields{}.record(opStatistics, fields{}.u64(w.messages).u16(uint16(len(w.counts))).u32(uint32(len(w.counts))).
		u32(0).u32(0).u32(w.chunks).u64(w.first).u64(w.last).sized(counts))
	summaryStart := w.written
	w.crc = 0
	for _, group := range []fields{w.schemas, w.channels, statistics, w.chunkIndexes} {
		if len(group) > 0 {
			offsets = offsets.record(opSummaryOffset, fields{group[0]}.u64(w.written).u64(uint64(len(group))))
			w.write(group)
		}
	}
	w.write(append(offsets, opFooter).u64(footerSize - prefixSize).u64(summaryStart).u64(w.written))
	w.write(append(fields{}.u32(w.crc), Magic...))
	return w.err
}
