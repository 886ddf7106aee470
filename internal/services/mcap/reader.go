package mcap

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// ErrNotMCAP is the fault of a file that does not begin as MCAP does.
var ErrNotMCAP = errors.New("not an MCAP file")

var errMalformed = errors.New("a record is malformed")

// Reader finds the chunks of a file. Read may be called from several goroutines.
type Reader struct {
	// Library names the program that wrote the file.
	Library  string
	Channels map[uint16]Channel
	// Chunks are in the order of the file.
	Chunks []Chunk
	// Damage is set if the summary could not be used. It says why the scan for chunks ended.
	Damage error

	in              io.ReaderAt
	size, dataStart uint64
	schemas         map[uint16]Schema
	declared        int // bytes of schemas and channels
}

// Open reads a file's summary, or else scans it.
func Open(in io.ReaderAt, size int64) (*Reader, error) {
	r := &Reader{in: in, size: uint64(size)}
	if magic, err := r.bytesAt(0, uint64(len(Magic))); err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	} else if string(magic) != Magic {
		return nil, ErrNotMCAP
	}
	op, length, err := r.prefixAt(uint64(len(Magic)))
	if err != nil || op != opHeader || length > MaxMessage {
		return nil, errors.New("its MCAP header is cut or damaged")
	}
	content, err := r.bytesAt(uint64(len(Magic))+prefixSize, length)
	if err != nil {
		return nil, err
	}
	header := cursor{rest: content}
	header.sized() // the profile
	r.Library, r.dataStart = header.text(), uint64(len(Magic))+prefixSize+length
	if !r.readSummary() {
		r.Scan()
	}
	return r, nil
}

func (r *Reader) holds(offset, length uint64) bool {
	return offset <= r.size && length <= r.size-offset
}

func (r *Reader) bytesAt(offset, length uint64) ([]byte, error) {
	if !r.holds(offset, length) {
		return nil, io.ErrUnexpectedEOF
	}
	b := make([]byte, length)
	if n, err := r.in.ReadAt(b, int64(offset)); n < len(b) {
		return nil, err
	}
	return b, nil
}

// prefixAt returns the kind and length of a record that lies wholly in the file.
func (r *Reader) prefixAt(offset uint64) (op byte, length uint64, err error) {
	prefix, err := r.bytesAt(offset, prefixSize)
	if err != nil {
		return 0, 0, err
	}
	if op, length = prefix[0], order.Uint64(prefix[1:]); !r.holds(offset+prefixSize, length) {
		err = io.ErrUnexpectedEOF
	}
	return op, length, err
}

func (r *Reader) forget() {
	r.Channels, r.schemas, r.Chunks, r.declared = map[uint16]Channel{}, map[uint16]Schema{}, nil, 0
}

// readSummary reports whether the file has a sound one that lists chunks.
func (r *Reader) readSummary() bool {
	r.forget()
	footerAt := r.size - footerSize - uint64(len(Magic))
	tail, err := r.bytesAt(footerAt, footerSize+uint64(len(Magic)))
	if err != nil || string(tail[footerSize:]) != Magic {
		return false
	}
	op, footer := (&cursor{rest: tail}).record()
	start, _, crc := footer.u64(), footer.u64(), footer.u32()
	if op != opFooter || start < r.dataStart || footerAt-start > MaxSummary {
		return false
	}
	summary, err := r.bytesAt(start, footerAt-start)
	if err != nil || crc != 0 && crc != crc32.Update(crc32.ChecksumIEEE(summary), crc32.IEEETable, tail[:footerSize-4]) {
		return false
	}
	free := r.dataStart // chunks may not overlap, or a small file could pass for a vast one
	for records := (cursor{rest: summary}); len(records.rest) > 0; {
		op, content := records.record()
		if op == opChunkIndex {
			c := Chunk{Start: content.u64(), End: content.u64(), offset: content.u64(), length: content.u64()}
			for offsets := (cursor{rest: content.sized()}); len(offsets.rest) > 0; offsets.u64() {
				c.channels = append(c.channels, offsets.u16())
			}
			if c.offset < free || !r.holds(c.offset, c.length) || len(r.Chunks) == MaxChunks {
				return false
			}
			r.Chunks, free = append(r.Chunks, c), c.offset+c.length
		}
		if r.declare(op, content) != nil || records.isShort {
			return false
		}
	}
	return slices.ContainsFunc(r.Chunks, func(c Chunk) bool { return len(c.channels) > 0 })
}

// declare takes note of a record if it is a schema or a channel, and checks that it was whole.
func (r *Reader) declare(op byte, content *cursor) error {
	size := len(content.rest)
	switch op {
	case opSchema:
		id := content.u16()
		r.schemas[id], r.declared = Schema{content.text(), content.text(), slices.Clone(content.sized())}, r.declared+size
	case opChannel:
		id, schema := content.u16(), content.u16()
		r.Channels[id], r.declared = Channel{content.text(), content.text(), r.schemas[schema]}, r.declared+size
	}
	if content.isShort || r.declared > MaxChunk {
		return errMalformed
	}
	return nil
}

// Scan sets the summary aside, reads the file from its start, and keeps the chunks before the first fault.
func (r *Reader) Scan() {
	r.forget()
	for offset := r.dataStart; ; {
		op, length, err := r.prefixAt(offset)
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			r.Damage = errors.New("it is cut short")
			return
		case err != nil:
		case op == opDataEnd:
			r.Damage = errors.New("its index is missing or damaged")
			return
		case op == opChunk:
			err = r.survey(Chunk{offset: offset, length: prefixSize + length})
		case op == 0:
			err = errMalformed
		}
		if err != nil {
			r.Damage = damageAt(offset, err)
			return
		}
		offset += prefixSize + length
	}
}

func damageAt(offset uint64, cause error) error {
	return fmt.Errorf("it is damaged at byte %d: %w", offset, cause)
}

// survey reads a chunk, and lists it as the summary would have.
func (r *Reader) survey(c Chunk) error {
	if len(r.Chunks) == MaxChunks {
		return fmt.Errorf("more chunks than the limit of %d", MaxChunks)
	}
	seen := map[uint16]bool{}
	err := r.walk(&c, r.declare, func(m Message) {
		if len(seen) == 0 {
			c.Start = m.Time
		}
		if c.Start, c.End = min(c.Start, m.Time), max(c.End, m.Time); !seen[m.Channel] {
			c.channels, seen[m.Channel] = append(c.channels, m.Channel), true
		}
	})
	if err == nil {
		r.Chunks = append(r.Chunks, c)
	}
	return err
}

// Read returns the messages of a chunk, in the order of the file.
func (r *Reader) Read(c *Chunk) (messages []Message, err error) {
	ignore := func(byte, *cursor) error { return nil }
	if err := r.walk(c, ignore, func(m Message) { messages = append(messages, m) }); err != nil {
		return nil, damageAt(c.offset, err)
	}
	return messages, nil
}

func (r *Reader) walk(c *Chunk, other func(byte, *cursor) error, visit func(Message)) error {
	unpacked, err := r.unpack(c)
	for records := (cursor{rest: unpacked}); err == nil && len(records.rest) > 0; {
		op, content := records.record()
		if op == opMessage {
			channel, _, time, _ := content.u16(), content.u32(), content.u64(), content.u64()
			visit(Message{channel, time, content.rest})
		}
		if err = other(op, content); records.isShort || content.isShort || len(content.rest) > MaxMessage {
			err = errMalformed
		}
	}
	return err
}

var unpacker = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(MaxChunk), zstd.WithDecodeAllCapLimit(true))
})

func (r *Reader) unpack(c *Chunk) ([]byte, error) {
	tooLarge := fmt.Errorf("a chunk passes the limit of %d bytes", MaxChunk)
	if c.length > MaxChunk {
		return nil, tooLarge
	}
	raw, err := r.bytesAt(c.offset, c.length)
	if err != nil {
		return nil, err
	}
	op, content := (&cursor{rest: raw}).record()
	content.take(16) // the times
	size, crc, method, records := content.u64(), content.u32(), content.text(), content.take(content.u64())
	switch {
	case op != opChunk || content.isShort:
		return nil, errMalformed
	case size > MaxChunk:
		return nil, tooLarge
	case method == compression:
		decoder, err := unpacker()
		if err != nil {
			return nil, err
		}
		if records, err = decoder.DecodeAll(records, make([]byte, 0, size)); err != nil {
			return nil, fmt.Errorf("a chunk does not unpack: %w", err)
		}
	case method != "":
		return nil, fmt.Errorf("a chunk is packed with %.20q, and not with zstd", method)
	}
	if uint64(len(records)) != size || crc != 0 && crc != crc32.ChecksumIEEE(records) {
		return nil, errors.New("a chunk fails its checksum")
	}
	return records, nil
}
