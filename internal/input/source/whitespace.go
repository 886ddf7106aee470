package source

import (
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// A whitespaceNormalizer gives the readers one kind of line end and one kind of space.
// It turns CR LF and CR into LF, and a no-break space, as pasted from a web page, into a space.
// It drops a byte-order mark in mid-text, where two files were joined.
type whitespaceNormalizer struct{ isAfterCR bool }

func (n *whitespaceNormalizer) Reset() { n.isAfterCR = false }

// Transform implements transform.Transformer. It copies runs of plain ASCII in one go.
func (n *whitespaceNormalizer) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if plain := plainPrefix(src[read:]); plain > 0 && !n.isAfterCR {
			copied := copy(dst[written:], src[read:read+plain])
			written += copied
			read += copied
			continue
		}
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}

		r, size := utf8.DecodeRune(src[read:])
		read += size
		isDropped := r == '\uFEFF' || r == '\n' && n.isAfterCR
		n.isAfterCR = r == '\r'
		switch r {
		case '\r':
			r = '\n'
		case '\u00A0':
			r = ' '
		}
		if !isDropped {
			written += utf8.EncodeRune(dst[written:], r)
		}
	}
	return written, read, nil
}

// plainPrefix returns the number of leading bytes that are ASCII and not CR, and so need no change.
func plainPrefix(text []byte) int {
	for i, b := range text {
		if b >= utf8.RuneSelf || b == '\r' {
			return i
		}
	}
	return len(text)
}
