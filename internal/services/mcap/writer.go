package mcap

import (
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zstd"
)

// chunkSize is the size in bytes at which a chunk is written without waiting for Flush.
const chunkSize = 1 << 20

// Writer appends to a file, and never seeks in it. After its first error it writes nothing more.
type Writer struct {
	out io.Writer
	err error
	// offset is the number of bytes written, and crc the checksum of the current section.
	offset uint64
	crc    uint32

	compressor *zstd.Encoder
	// compressed and scratch are buffers that are used again and again.
	compressed []byte
	scratch    fields

	chunk   openChunk
	summary summary
}

// An openChunk collects messages until it is written.
type openChunk struct {
	records fields
	// indexes holds, for each channel, the time and offset of each of its messages.
	indexes            []fields
	startTime, endTime uint64
}

// A summary collects what the end of the file says about the rest.
type summary struct {
	schemas, channels, chunkIndexes fields
	messagesByChannel               []uint64
	messages                        uint64
	chunks                          uint32
	startTime, endTime              uint64
}

// NewWriter begins a file. A channel's id is its index in the list.
func NewWriter(out io.Writer, library string, channels []Channel) *Writer {
	w := &Writer{
		out:     out,
		chunk:   openChunk{indexes: make([]fields, len(channels))},
		summary: summary{messagesByChannel: make([]uint64, len(channels))},
	}
	w.compressor, w.err = zstd.NewWriter(nil,
		zstd.WithEncoderLevel(zstd.SpeedFastest),
		zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(chunkSize),
		zstd.WithEncoderCRC(false),
	)
	for i, c := range channels {
		id := uint16(i)
		schemaID := id + 1 // A schema's id must not be 0.
		schema := fields{}.u16(schemaID).text(c.Schema.Name).text(c.Schema.Encoding).bytes(c.Schema.Data)
		channel := fields{}.u16(id).u16(schemaID).text(c.Topic).text(c.Encoding).bytes(nil)
		w.summary.schemas = w.summary.schemas.record(opSchema, schema)
		w.summary.channels = w.summary.channels.record(opChannel, channel)
	}
	// The first chunk declares them too, for a file that never gets its summary.
	w.chunk.records = append(w.chunk.records, w.summary.schemas...)
	w.chunk.records = append(w.chunk.records, w.summary.channels...)

	const profile = ""
	w.write(fields(Magic).record(opHeader, fields{}.text(profile).text(library)))
	return w
}

// Err returns the first error.
func (w *Writer) Err() error { return w.err }

func (w *Writer) write(data []byte) {
	if w.err != nil {
		return
	}
	_, w.err = w.out.Write(data)
	w.offset += uint64(len(data))
	w.crc = crc32.Update(w.crc, crc32.IEEETable, data)
}

// Add puts a message in the open chunk. A time that is earlier than the last is raised to it,
// so that readers who sort by time keep the order of writing.
func (w *Writer) Add(m Message) {
	if w.err != nil {
		return
	}
	if len(m.Data) > MaxMessage {
		w.err = fmt.Errorf("a message of %d bytes passes the limit of %d", len(m.Data), MaxMessage)
		return
	}

	time := max(w.summary.endTime, m.Time)
	isFirst := w.summary.messages == 0
	if isFirst {
		w.summary.startTime = time
	}
	w.summary.endTime = time
	w.summary.messages++
	w.summary.messagesByChannel[m.Channel]++

	chunk := &w.chunk
	if isFirst || len(chunk.records) == 0 {
		chunk.startTime = time
	}
	chunk.endTime = time
	chunk.indexes[m.Channel] = chunk.indexes[m.Channel].u64(time).u64(uint64(len(chunk.records)))
	sequence := uint32(w.summary.messages)
	w.scratch = w.scratch[:0].u16(m.Channel).u32(sequence).u64(time).u64(time)
	chunk.records = chunk.records.record(opMessage, w.scratch, m.Data)
	if len(chunk.records) >= chunkSize {
		w.Flush()
	}
}

// Flush writes the open chunk, if it holds anything, so that the next message begins a new one.
func (w *Writer) Flush() {
	chunk := &w.chunk
	if len(chunk.records) == 0 || w.err != nil {
		return
	}
	w.compressed = w.compressor.EncodeAll(chunk.records, w.compressed[:0])
	size := uint64(len(chunk.records))
	compressedSize := uint64(len(w.compressed))
	header := fields{}.u64(chunk.startTime).u64(chunk.endTime).
		u64(size).u32(crc32.ChecksumIEEE(chunk.records)).
		text(zstdCompression).u64(compressedSize)
	out := w.scratch[:0].record(opChunk, header, w.compressed)
	chunkLength := uint64(len(out))

	var indexOffsets fields
	for id, index := range chunk.indexes {
		if len(index) == 0 {
			continue
		}
		indexOffsets = indexOffsets.u16(uint16(id)).u64(w.offset + uint64(len(out)))
		out = out.record(opMessageIndex, fields{}.u16(uint16(id)).bytes(index))
		chunk.indexes[id] = index[:0]
	}
	indexesLength := uint64(len(out)) - chunkLength

	chunkIndex := fields{}.u64(chunk.startTime).u64(chunk.endTime).
		u64(w.offset).u64(chunkLength).
		bytes(indexOffsets).u64(indexesLength).
		text(zstdCompression).u64(compressedSize).u64(size)
	w.summary.chunkIndexes = w.summary.chunkIndexes.record(opChunkIndex, chunkIndex)
	w.summary.chunks++

	w.write(out)
	w.scratch = out
	chunk.records = chunk.records[:0]
}

// Finish writes the summary and the footer, and returns the first error.
func (w *Writer) Finish() error {
	w.Flush()
	w.write(fields{}.record(opDataEnd, fields{}.u32(w.crc)))

	summaryStart := w.offset
	w.crc = 0
	var groupOffsets fields
	groups := []fields{w.summary.schemas, w.summary.channels, w.summary.statistics(), w.summary.chunkIndexes}
	for _, group := range groups {
		if len(group) == 0 {
			continue
		}
		opcode := group[0]
		groupOffsets = groupOffsets.record(opSummaryOffset, fields{opcode}.u64(w.offset).u64(uint64(len(group))))
		w.write(group)
	}
	groupOffsetsStart := w.offset
	w.write(groupOffsets)

	// The footer goes in two parts, since its checksum covers its own beginning.
	w.write(fields{opFooter}.u64(footerSize - prefixSize).u64(summaryStart).u64(groupOffsetsStart))
	w.write(append(fields{}.u32(w.crc), Magic...))
	return w.err
}

// statistics returns the statistics record.
func (s *summary) statistics() fields {
	var counts fields
	for id, count := range s.messagesByChannel {
		counts = counts.u16(uint16(id)).u64(count)
	}
	const attachments, metadata = 0, 0
	channels := len(s.messagesByChannel) // Each channel has a schema of its own.
	content := fields{}.u64(s.messages).u16(uint16(channels)).u32(uint32(channels)).
		u32(attachments).u32(metadata).u32(s.chunks).
		u64(s.startTime).u64(s.endTime).bytes(counts)
	return fields{}.record(opStatistics, content)
}
