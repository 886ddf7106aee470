package source

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns r as UTF-8 with \n line ends and no byte-order mark. It takes UTF-8,
// UTF-16 of either byte order, and Windows-1252 (so Latin-1), with any kind of line end.
func Decode(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, 64<<10)
	r = buffered
	// A failed read surfaces again when the caller reads.
	if head, _ := buffered.Peek(2); len(head) == 2 {
		switch {
		case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0:
			r = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(r)
		case head[0] == 0xFE && head[1] == 0xFF, head[0] == 0 && head[1] != 0:
			r = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(r)
		}
	}
	return transform.NewReader(r, &cleaner{})
}

// cleaner passes UTF-8 through and reads any other byte as Windows-1252.
type cleaner struct{ afterCR bool }

func (c *cleaner) Reset() { c.afterCR = false }

func (c *cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		b := src[read]
		if b < utf8.RuneSelf {
			read++
			secondHalf := c.afterCR && b == '\n'
			if c.afterCR = b == '\r'; c.afterCR {
				b = '\n'
			}
			if !secondHalf {
				dst[written] = b
				written++
			}
			continue
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		if size == 1 {
			r = charmap.Windows1252.DecodeByte(b)
		}
		read, c.afterCR = read+size, false
		switch r {
		case '\uFEFF':
			continue
		case '\u00A0': // pasted from a web page, it looks like a space and is meant as one
			r = ' '
		}
		written += utf8.EncodeRune(dst[written:], r)
	}
	return written, read, nil
}
