package mcap

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// ErrNotMCAP is the error for a file that does not begin with Magic.
var ErrNotMCAP = errors.New("not an MCAP file")

var errMalformed = errors.New("a record is malformed")

// Reader holds the index of a file. Read may be called from several goroutines.
type Reader struct {
	// Library names the program that wrote the file.
	Library  string
	Channels map[uint16]Channel
	// Chunks are in the order of the file.
	Chunks []Chunk
	// Damage is set if the summary could not be used. It says why the scan for chunks ended.
	Damage error

	in   io.ReaderAt
	size uint64
	// dataStart is the offset of the first record after the header.
	dataStart uint64
	schemas   map[uint16]Schema
	// declaredBytes is the size of all schemas and channels so far.
	declaredBytes int
}

// Open reads a file's index from its summary. If there is no sound summary, it scans the file.
func Open(in io.ReaderAt, size int64) (*Reader, error) {
	r := &Reader{in: in, size: uint64(size)}
	if err := r.readHeader(); err != nil {
		return nil, err
	}
	if !r.readSummary() {
		r.Scan()
	}
	return r, nil
}

// readHeader checks the magic bytes, and sets Library and dataStart.
func (r *Reader) readHeader() error {
	magic, err := r.bytesAt(0, magicSize)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return err
	}
	if string(magic) != Magic {
		return ErrNotMCAP
	}

	opcode, length, err := r.prefixAt(magicSize)
	if err != nil || opcode != opHeader || length > MaxMessage {
		return errors.New("its MCAP header is cut or damaged")
	}
	content, err := r.bytesAt(magicSize+prefixSize, length)
	if err != nil {
		return err
	}
	header := cursor{rest: content}
	header.text() // The profile is not used.
	r.Library = header.text()
	r.dataStart = magicSize + prefixSize + length
	return nil
}

// contains reports whether a range of bytes lies inside the file. It is safe against overflow.
func (r *Reader) contains(offset, length uint64) bool {
	return offset <= r.size && length <= r.size-offset
}

func (r *Reader) bytesAt(offset, length uint64) ([]byte, error) {
	if !r.contains(offset, length) {
		return nil, io.ErrUnexpectedEOF
	}
	data := make([]byte, length)
	if n, err := r.in.ReadAt(data, int64(offset)); n < len(data) {
		return nil, err
	}
	return data, nil
}

// prefixAt returns a record's opcode and length. It is an error if the file ends inside the record.
func (r *Reader) prefixAt(offset uint64) (opcode byte, length uint64, err error) {
	data, err := r.bytesAt(offset, prefixSize)
	if err != nil {
		return 0, 0, err
	}
	prefix := cursor{rest: data}
	opcode = prefix.u8()
	length = prefix.u64()
	if !r.contains(offset+prefixSize, length) {
		return 0, 0, io.ErrUnexpectedEOF
	}
	return opcode, length, nil
}

func (r *Reader) resetIndex() {
	r.Channels = map[uint16]Channel{}
	r.Chunks = nil
	r.schemas = map[uint16]Schema{}
	r.declaredBytes = 0
}

// summaryBytes returns the summary section, if the footer and the checksum are sound.
func (r *Reader) summaryBytes() (summary []byte, ok bool) {
	footerStart := r.size - footerSize - magicSize
	tail, err := r.bytesAt(footerStart, footerSize+magicSize)
	if err != nil || string(tail[footerSize:]) != Magic {
		return nil, false
	}
	opcode, footer := (&cursor{rest: tail}).record()
	start := footer.u64()
	footer.u64() // The summary offsets are not used.
	wantCRC := footer.u32()
	if opcode != opFooter || start < r.dataStart || footerStart-start > MaxSummary {
		return nil, false
	}

	summary, err = r.bytesAt(start, footerStart-start)
	if err != nil {
		return nil, false
	}
	// The checksum also covers the footer up to the checksum itself. Zero means that there is none.
	crc := crc32.Update(crc32.ChecksumIEEE(summary), crc32.IEEETable, tail[:footerSize-crcSize])
	return summary, wantCRC == 0 || wantCRC == crc
}

// readSummary fills the index, and reports whether the summary is sound and lists any messages.
func (r *Reader) readSummary() bool {
	r.resetIndex()
	summary, ok := r.summaryBytes()
	if !ok {
		return false
	}
	// Chunks must not overlap, or a small file could pass for a vast one.
	previousEnd := r.dataStart
	records := cursor{rest: summary}
	for records.hasMore() {
		opcode, content := records.record()
		if opcode == opChunkIndex {
			chunk := parseChunkIndex(content)
			if chunk.offset < previousEnd || !r.contains(chunk.offset, chunk.length) || len(r.Chunks) == MaxChunks {
				return false
			}
			r.Chunks = append(r.Chunks, chunk)
			previousEnd = chunk.offset + chunk.length
		}
		if r.declare(opcode, content) != nil || records.isTruncated {
			return false
		}
	}
	return slices.ContainsFunc(r.Chunks, func(c Chunk) bool { return len(c.channels) > 0 })
}

func parseChunkIndex(content *cursor) Chunk {
	var chunk Chunk
	chunk.Start = content.u64()
	chunk.End = content.u64()
	chunk.offset = content.u64()
	chunk.length = content.u64()
	messageIndexes := cursor{rest: content.bytes()}
	for messageIndexes.hasMore() {
		chunk.channels = append(chunk.channels, messageIndexes.u16())
		messageIndexes.u64() // The offset of the channel's message index is not used.
	}
	return chunk
}

// declare stores a record if it is a schema or a channel. Any record that was truncated is an error.
func (r *Reader) declare(opcode byte, content *cursor) error {
	size := len(content.rest)
	switch opcode {
	case opSchema:
		id := content.u16()
		r.schemas[id] = Schema{Name: content.text(), Encoding: content.text(), Data: slices.Clone(content.bytes())}
		r.declaredBytes += size
	case opChannel:
		id := content.u16()
		schemaID := content.u16()
		r.Channels[id] = Channel{Topic: content.text(), Encoding: content.text(), Schema: r.schemas[schemaID]}
		r.declaredBytes += size
	}
	if content.isTruncated || r.declaredBytes > MaxChunk {
		return errMalformed
	}
	return nil
}

// Scan builds the index anew by reading the file from its start. It keeps the chunks before the
// first fault, and sets Damage.
func (r *Reader) Scan() {
	r.resetIndex()
	offset := r.dataStart
	for {
		opcode, length, err := r.prefixAt(offset)
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			r.Damage = errors.New("it is cut short")
			return
		case err != nil:
		case opcode == opDataEnd:
			r.Damage = errors.New("its index is missing or damaged")
			return
		case opcode == opChunk:
			err = r.indexChunk(Chunk{offset: offset, length: prefixSize + length})
		case opcode == opInvalid:
			err = errMalformed
		}
		if err != nil {
			r.Damage = damageAt(offset, err)
			return
		}
		offset += prefixSize + length
	}
}

// damageAt places an error in the file. An unknown compression method is no damage, and passes as it is.
func damageAt(offset uint64, cause error) error {
	if errors.Is(cause, errUnknownCompression) {
		return cause
	}
	return fmt.Errorf("it is damaged at byte %d: %w", offset, cause)
}

// indexChunk reads a chunk, and adds the entry that a summary would have for it.
func (r *Reader) indexChunk(chunk Chunk) error {
	if len(r.Chunks) == MaxChunks {
		return fmt.Errorf("more chunks than the limit of %d", MaxChunks)
	}
	seen := map[uint16]bool{}
	err := r.walk(&chunk, r.declare, func(m Message) {
		if len(seen) == 0 {
			chunk.Start = m.Time
		}
		chunk.Start = min(chunk.Start, m.Time)
		chunk.End = max(chunk.End, m.Time)
		if !seen[m.Channel] {
			seen[m.Channel] = true
			chunk.channels = append(chunk.channels, m.Channel)
		}
	})
	if err != nil {
		return err
	}
	r.Chunks = append(r.Chunks, chunk)
	return nil
}
