package blockcode

import (
	"bufio"
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// A request is what this side asks of the child. sdk/cpp/src/channel.h describes the encoding, and
// lists the requests and the records in the same order.
type request int

const (
	advanceRequest request = iota
	commandRequest
	watchRequest
	modulesRequest
	countsRequest
	digestRequest
	inspectRequest
	captionRequest
	flightsRequest
	traceRequest
	explainRequest
	finishRequest
	closeRequest
)

// A record is what the child sends. The first three end a request, and the last five are questions.
type record int

const (
	replyRecord record = iota
	failureRecord
	refusalRecord
	warningRecord
	placeRecord
	paintRecord
	numberRecord
	lineRecord
	highlightRecord
	mayMoveRecord
	hasLandedRecord
	isInsideRecord
	loadXMLRecord
	saveWorldRecord
)

// maxLength limits a text or a list from the child, whose memory a faulty program may have overwritten.
const maxLength = 1 << 27

var errGarbled = errors.New("it sent a garbled record, so it has probably overwritten memory that is not its own")

// An encoder collects values for the child.
type encoder struct{ bytes []byte }

func (e *encoder) int(value int64) { e.bytes = binary.AppendVarint(e.bytes, value) }

func (e *encoder) count(value int) { e.int(int64(value)) }

func (e *encoder) real(value float64) { e.int(int64(math.Float64bits(value))) }

func (e *encoder) time(at time.Duration) { e.int(at.Microseconds()) }

func (e *encoder) bool(value bool) {
	if value {
		e.int(1)
	} else {
		e.int(0)
	}
}

func (e *encoder) text(text string) {
	e.count(len(text))
	e.bytes = append(e.bytes, text...)
}

func (e *encoder) cell(c grid.Cell) {
	e.int(int64(c.X))
	e.int(int64(c.Y))
	e.int(int64(c.Z))
}

func (e *encoder) vector(v portable.Vec) {
	for _, coordinate := range v {
		e.real(coordinate)
	}
}

// A decoder reads the child's values. After the first error, which it keeps, all values are zero.
type decoder struct {
	reader *bufio.Reader
	err    error
}

func (d *decoder) int() int64 {
	if d.err != nil {
		return 0
	}
	value, err := binary.ReadVarint(d.reader)
	if err != nil {
		d.err = err
		return 0
	}
	return value
}

// index reads a number that must be below a limit.
func (d *decoder) index(limit int) int {
	value := d.int()
	if d.err == nil && (value < 0 || value >= int64(limit)) {
		d.err = errGarbled
		return 0
	}
	return int(value)
}

func (d *decoder) count() int { return d.index(maxLength) }

// items reads a list's length, and yields once for each item. It stops at an error, so a wrong length costs nothing.
func (d *decoder) items(yield func() bool) {
	for range d.count() {
		if d.err != nil || !yield() {
			return
		}
	}
}

func (d *decoder) bool() bool { return d.int() != 0 }

func (d *decoder) real() float64 { return math.Float64frombits(uint64(d.int())) }

func (d *decoder) time() time.Duration { return durationOf(d.int()) }

func (d *decoder) text() string {
	var text strings.Builder
	for left := d.count(); left > 0 && d.err == nil; {
		var piece []byte
		piece, d.err = d.reader.Peek(min(left, d.reader.Size()))
		text.Write(piece)
		_, _ = d.reader.Discard(len(piece)) // the piece is in the buffer
		left -= len(piece)
	}
	return text.String()
}

// cell reads three coordinates, each of which the child holds in 16 bits.
func (d *decoder) cell() grid.Cell {
	return grid.Cell{X: int32(int16(d.int())), Y: int32(int16(d.int())), Z: int32(int16(d.int()))}
}

// durationOf converts microseconds. A program may schedule an event for a date that a Duration cannot hold.
func durationOf(microseconds int64) time.Duration {
	const latest = math.MaxInt64 / int64(time.Microsecond)
	return time.Duration(min(microseconds, latest)) * time.Microsecond
}
