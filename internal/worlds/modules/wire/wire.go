// Package wire is the frames between the bus and a module. sdk/README.md describes them.
package wire

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"
)

// Magic begins every frame, and holds the protocol's version.
const Magic = "MYB1"

// MaxFrame limits what a module sends or gets in one step, in bytes.
const MaxFrame = 1 << 30

// The environment's variables that name a module's two files.
const (
	InVariable  = "MYRIAD_IN"
	OutVariable = "MYRIAD_OUT"
)

// The ports that are no topic's.
const (
	Hello uint32 = 1<<32 - 1 - iota
	Parameters
	Metric
	Finish
)

// Entry is a message at a port. A module's ports are its subscriptions and then its topics, in the manifest's order.
type Entry struct {
	Port uint32
	At   time.Duration
	Data []byte
}

const headSize = 16

// ErrGarbled tells of bytes that are no frame.
var ErrGarbled = errors.New("sent bytes that are not Myriad's protocol")

var order = binary.LittleEndian

// Write sends a frame.
func Write(out *bufio.Writer, at time.Duration, entries []Entry) error {
	size := 0
	for i := range entries {
		size += headSize + len(entries[i].Data)
	}
	if size > MaxFrame {
		return fmt.Errorf("has messages of %d bytes in one step, which is past the limit of %d", size, MaxFrame)
	}
	put := func(first uint32, size int, at time.Duration) { // a fault shows at Flush
		_, _ = out.Write(order.AppendUint64(order.AppendUint32(order.AppendUint32(out.AvailableBuffer(), first), uint32(size)), uint64(at)))
	}
	put(order.Uint32([]byte(Magic)), size, at)
	for _, e := range entries {
		put(e.Port, len(e.Data), e.At)
		_, _ = out.Write(e.Data)
	}
	return out.Flush()
}

// Read appends the entries of the next frame. Their data is theirs to keep.
func Read(in *bufio.Reader, to []Entry) (time.Duration, []Entry, error) {
	if _, err := in.Peek(1); err != nil {
		return 0, nil, err
	} else if magic, _ := in.Peek(min(in.Buffered(), len(Magic))); string(magic) != Magic[:len(magic)] {
		return 0, nil, ErrGarbled
	}
	head, err := in.Peek(headSize)
	if err != nil {
		return 0, nil, err
	}
	size, at := order.Uint32(head[4:]), time.Duration(order.Uint64(head[8:]))
	if size > MaxFrame {
		return 0, nil, ErrGarbled
	}
	_, _ = in.Discard(headSize) // it has been peeked at
	body := make([]byte, size)
	if _, err := io.ReadFull(in, body); err != nil {
		return 0, nil, err
	}
	for len(body) > 0 {
		if len(body) < headSize || int64(order.Uint32(body[4:])) > int64(len(body)-headSize) {
			return 0, nil, ErrGarbled
		}
		end := headSize + order.Uint32(body[4:])
		to, body = append(to, Entry{order.Uint32(body), time.Duration(order.Uint64(body[8:])), body[headSize:end:end]}), body[end:]
	}
	return at, to, nil
}
