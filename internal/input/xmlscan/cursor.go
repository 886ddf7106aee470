package xmlscan

import (
	"errors"
	"io"

	"github.com/myriad/myriad/internal/input/source"
)

// end is what peek returns when the input is over.
const end = -1

// cursor reads decoded text byte by byte, and knows its place.
type cursor struct {
	in      io.Reader
	buffer  []byte
	unread  []byte
	pos     source.Pos
	failure error // why reading stopped: io.EOF or worse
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

func (c *cursor) peek() int {
	if len(c.unread) == 0 && !c.has(1) {
		return end
	}
	return int(c.unread[0])
}

// skip passes n bytes that has or peek has seen.
func (c *cursor) skip(n int) {
	for _, b := range c.unread[:n] {
		switch {
		case b == '\n':
			c.pos.Line, c.pos.Col = c.pos.Line+1, 1
		case b&0xC0 != 0x80: // not the tail of a character
			c.pos.Col++
		}
	}
	c.unread = c.unread[n:]
}

func (c *cursor) sees(text string) bool {
	return c.has(len(text)) && string(c.unread[:len(text)]) == text
}

// accept passes text if it comes next.
func (c *cursor) accept(text string) bool {
	if !c.sees(text) {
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
		if c.skip(n); len(c.unread) > 0 {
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
