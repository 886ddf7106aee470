package bytecode

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// An image holds the bytes of a program.
type image struct {
	bytes []byte
	// positions holds each byte's place in the file's text.
	positions      []source.Pos
	predicateNames []string
	predicates     []*vm.Predicate
}

// A bailout is the panic that ends the reading of a damaged image.
type bailout struct{ err error }

// fail reports damage at a byte, and does not return.
func (im *image) fail(offset int, format string, args ...any) {
	pos := im.positions[min(offset, len(im.positions)-1)]
	panic(bailout{err: pos.Errorf("the byte code is damaged at byte %d: %s", offset, fmt.Sprintf(format, args...))})
}

// cTokenPattern matches a comment, a string, a word, or any other character of C but a comma.
var cTokenPattern = regexp.MustCompile(`/\*(?s:.*?)\*/|//.*|"(?:\\.|[^"\\])*"|\w+|[^\s,]`)

// The file's first array holds the bytes, and its second the names of the predicates.
const (
	byteArray = iota
	nameArray
)

// parseImage reads the arrays from the text of a .bb file, which is C source.
func parseImage(path, text string) (*image, error) {
	if !strings.Contains(text, "meld_prog") {
		return nil, source.Pos{File: path}.Errorf("this is no Meld byte code, since it has no meld_prog; " +
			"C for Blinky Blocks firmware has the same ending, and cannot be run")
	}
	im := &image{}
	pos := source.Pos{File: path, Line: 1, Col: 1}
	offset := 0
	array := byteArray
	isInArray := false
	for _, span := range cTokenPattern.FindAllStringIndex(text, -1) {
		pos = pos.After(text[offset:span[0]])
		offset = span[0]
		switch token := text[span[0]:span[1]]; {
		case strings.HasPrefix(token, "/*"), strings.HasPrefix(token, "//"):
		case !isInArray:
			isInArray = token == "{"
		case token == "}" && array == nameArray && im.bytes != nil:
			return im, nil
		case token == "}":
			array++
			isInArray = false
		default:
			if err := im.addElement(array, token, pos); err != nil {
				return nil, err
			}
		}
	}
	return nil, pos.Errorf("the byte code is damaged: it lacks its bytes, or the names of its predicates")
}

// addElement reads one element of an array.
func (im *image) addElement(array int, token string, pos source.Pos) error {
	switch array {
	case byteArray:
		value, err := strconv.ParseUint(token, 0, 8)
		if err != nil {
			return pos.Errorf("the byte code is damaged: got %s, want a byte", source.Quote(token))
		}
		im.bytes = append(im.bytes, byte(value))
		im.positions = append(im.positions, pos)
	case nameArray:
		if len(token) <= len(`""`) || token[0] != '"' {
			return pos.Errorf("the byte code is damaged: got %s, want a predicate's name", source.Quote(token))
		}
		im.predicateNames = append(im.predicateNames, token[1:len(token)-1])
	}
	return nil
}

// A cursor reads an image from an offset on. Numbers are little-endian.
type cursor struct {
	*image
	offset int
}

func (im *image) cursorAt(offset int) *cursor { return &cursor{image: im, offset: offset} }

func (c *cursor) take(size int) []byte {
	if c.offset+size > len(c.bytes) {
		c.fail(c.offset, "it ends too soon")
	}
	c.offset += size
	return c.bytes[c.offset-size : c.offset]
}

func (c *cursor) uint8() int  { return int(c.take(1)[0]) }
func (c *cursor) uint16() int { return int(binary.LittleEndian.Uint16(c.take(2))) }
func (c *cursor) uint32() int { return int(binary.LittleEndian.Uint32(c.take(4))) }

// predicate reads the number of a predicate.
func (c *cursor) predicate() *vm.Predicate {
	number := c.uint8()
	if number >= len(c.predicates) {
		c.fail(c.offset-1, "there is no predicate %d", number)
	}
	return c.predicates[number]
}
