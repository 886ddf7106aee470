package mcap

import "encoding/binary"

// fields holds encoded fields or records. Each method appends one, and returns the longer slice.
type fields []byte

func (f fields) u16(n uint16) fields { return binary.LittleEndian.AppendUint16(f, n) }
func (f fields) u32(n uint32) fields { return binary.LittleEndian.AppendUint32(f, n) }
func (f fields) u64(n uint64) fields { return binary.LittleEndian.AppendUint64(f, n) }

// bytes appends data after its 32-bit length. MCAP stores strings, arrays and maps in this way.
func (f fields) bytes(data []byte) fields { return append(f.u32(uint32(len(data))), data...) }
func (f fields) text(s string) fields     { return f.bytes([]byte(s)) }

// record appends a record whose content is the given parts, joined.
func (f fields) record(opcode byte, parts ...[]byte) fields {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	f = append(f, opcode).u64(uint64(length))
	for _, part := range parts {
		f = append(f, part...)
	}
	return f
}

// A cursor reads fields from the front of a byte slice. Past the end it returns zeros and sets
// isTruncated, so a caller can read a whole record and check once.
type cursor struct {
	rest        []byte
	isTruncated bool
}

func (c *cursor) hasMore() bool { return len(c.rest) > 0 }

func (c *cursor) take(n uint64) []byte {
	if n > uint64(len(c.rest)) {
		c.rest = nil
		c.isTruncated = true
		return nil
	}
	taken := c.rest[:n:n]
	c.rest = c.rest[n:]
	return taken
}

// unsigned reads an integer of the given size in bytes.
func (c *cursor) unsigned(size uint64) uint64 {
	var padded [8]byte
	copy(padded[:], c.take(size))
	return binary.LittleEndian.Uint64(padded[:])
}

func (c *cursor) u8() byte      { return byte(c.unsigned(1)) }
func (c *cursor) u16() uint16   { return uint16(c.unsigned(2)) }
func (c *cursor) u32() uint32   { return uint32(c.unsigned(4)) }
func (c *cursor) u64() uint64   { return c.unsigned(8) }
func (c *cursor) bytes() []byte { return c.take(uint64(c.u32())) }
func (c *cursor) text() string  { return string(c.bytes()) }

// record reads one record, and returns a cursor over its content.
func (c *cursor) record() (opcode byte, content *cursor) {
	opcode = c.u8()
	length := c.u64()
	return opcode, &cursor{rest: c.take(length)}
}
