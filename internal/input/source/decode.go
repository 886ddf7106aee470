package source

import (
	"bufio"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns r as UTF-8, with \n for every kind of line end and with no byte-order mark.
// It reads UTF-8, UTF-16 of either byte order, and Windows-1252, which includes Latin-1.
func Decode(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, 64<<10)
	// If the read fails, it fails again for the caller.
	head, _ := buffered.Peek(2)
	decoder := unicode.BOMOverride(unmarkedDecoder(head))
	return transform.NewReader(buffered, transform.Chain(decoder, &whitespaceNormalizer{}))
}

// unmarkedDecoder returns the decoder for a text that has no byte-order mark. The libraries that
// guess an encoding judge by a sample, and misread a long file whose first accent comes late.
func unmarkedDecoder(head []byte) transform.Transformer {
	switch {
	case len(head) < 2 || (head[0] == 0) == (head[1] == 0):
		return utf8OrWindows1252{}
	case head[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	default:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
}

// utf8OrWindows1252 passes valid UTF-8 through, and decodes any other byte as Windows-1252.
type utf8OrWindows1252 struct{ transform.NopResetter }

// Transform implements transform.Transformer.
func (utf8OrWindows1252) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for {
		valid, _, err := encoding.UTF8Validator.Transform(dst[written:], src[read:], atEOF)
		written += valid
		read += valid
		if !errors.Is(err, encoding.ErrInvalidUTF8) {
			return written, read, err
		}
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		written += utf8.EncodeRune(dst[written:], charmap.Windows1252.DecodeByte(src[read]))
		read++
	}
}
