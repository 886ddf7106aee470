package xmlscan

import (
	"errors"
	"io"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

// end is what peek returns when the input is over.
const end = -1

// A cursor reads decoded text byte by byte, and keeps track of its position.
type cursor struct {
	in     io.Reader
	buffer []byte
	// unread is the part of buffer that lies ahead.
	unread []byte
	pos    source.Pos
	// failure is the error that ended the input, which is io.EOF if all went well.
	failure error
}

// has reports whether n more bytes exist, reading them if need be.
func (c *cursor) has(n int) bool {
	for len(c.unread) < n && c.failure == nil {
		kept := copy(c.buffer, c.unread)
		var read int
		read, c.failure = c.in.Read(c.buffer[kept:])
		c.unread = c.buffer[:kept+read]
	}
	return len(c.unread) >= n
}

// peek returns the next byte, or end.
func (c *cursor) peek() int {
	if len(c.unread) == 0 && !c.has(1) {
		return end
	}
	return int(c.unread[0])
}

// skip moves past n bytes, which must already be in unread.
func (c *cursor) skip(n int) {
	for _, b := range c.unread[:n] {
		switch {
		case b == '\n':
			c.pos.Line++
			c.pos.Col = 1
		case utf8.RuneStart(b):
			c.pos.Col++
		}
	}
	c.unread = c.unread[n:]
}

// startsWith reports whether a text comes next.
func (c *cursor) startsWith(text string) bool {
	return c.has(len(text)) && string(c.unread[:len(text)]) == text
}

// accept moves past a text if it comes next, and reports whether it did.
func (c *cursor) accept(text string) bool {
	if !c.startsWith(text) {
		return false
	}
	c.skip(len(text))
	return true
}

// take appends bytes to into while they belong to class, or until into passes MaxText.
func (c *cursor) take(into []byte, class *byteClass) []byte {
	for c.has(1) && len(into) <= MaxText {
		n := 0
		for n < len(c.unread) && class[c.unread[n]] {
			n++
		}
		into = append(into, c.unread[:n]...)
		c.skip(n)
		if len(c.unread) > 0 {
			break
		}
	}
	return into
}

func (c *cursor) skipSpace() {
	for b := c.peek(); b == ' ' || b == '\t' || b == '\n'; b = c.peek() {
		c.skip(1)
	}
}

// readError returns the fault that ended the input early, if any.
func (c *cursor) readError() error {
	if c.failure == nil || errors.Is(c.failure, io.EOF) {
		return nil
	}
	return source.Unreadable(c.pos.File, c.failure)
}

// A byteClass is a set of bytes.
type byteClass [256]bool

// allBut returns the class of every byte but the given ones and NUL, which no text holds.
func allBut(excluded string) *byteClass {
	var class byteClass
	for b := 1; b < len(class); b++ {
		class[b] = true
	}
	for i := range len(excluded) {
		class[excluded[i]] = false
	}
	return &class
}
