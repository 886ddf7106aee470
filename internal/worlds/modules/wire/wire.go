// Package wire reads and writes the frames that pass between the bus and a module.
//
// The bus sends one frame for each step, and the module answers with one. A frame is a header and
// some entries, each of which is a header and data. sdk/README.md is the specification. This package
// is copied into users' projects as part of the Go SDK, so it imports only the standard library.
package wire

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"
)

// magic begins every frame, and holds the protocol's version.
const magic = "MYB1"

var magicTag = binary.LittleEndian.Uint32([]byte(magic))

// maxFrameSize limits what a module sends or receives in one step, in bytes.
const maxFrameSize = 1 << 30

// These environment variables name the files from which a module reads frames, and to which it answers.
const (
	InVariable  = "MYRIAD_IN"
	OutVariable = "MYRIAD_OUT"
)

// These ports belong to no topic. Hello and Parameters go to a module, and the others come from it.
const (
	Hello uint32 = 1<<32 - 1 - iota
	Parameters
	Metric
	Finish
)

// Entry is a message at a port. A module's ports are its subscriptions and then its topics, in the manifest's order.
type Entry struct {
	Port uint32
	// At is when the message was published. It is 0 in a module's answer.
	At   time.Duration
	Data []byte
}

// ErrGarbled is the error for bytes that are not a frame. Its text follows a module's name.
var ErrGarbled = errors.New("sent bytes that are not Myriad's protocol")

// A header begins a frame or an entry.
type header struct {
	// tag is the magic of a frame, or the port of an entry.
	tag uint32
	// size counts the bytes that follow the header.
	size uint32
	at   time.Duration
}

const headerSize = 16

func decodeHeader(data []byte) header {
	return header{
		tag:  binary.LittleEndian.Uint32(data),
		size: binary.LittleEndian.Uint32(data[4:]),
		at:   time.Duration(binary.LittleEndian.Uint64(data[8:])),
	}
}

func (h header) appendTo(data []byte) []byte {
	data = binary.LittleEndian.AppendUint32(data, h.tag)
	data = binary.LittleEndian.AppendUint32(data, h.size)
	return binary.LittleEndian.AppendUint64(data, uint64(h.at))
}

func frameHeader(at time.Duration, size int) header {
	return header{tag: magicTag, size: uint32(size), at: at}
}

func (e *Entry) header() header { return header{tag: e.Port, size: uint32(len(e.Data)), at: e.At} }

// bodySize returns the size of a frame without its own header.
func bodySize(entries []Entry) (size int) {
	for i := range entries {
		size += headerSize + len(entries[i].Data)
	}
	return size
}

// Write sends one frame, and flushes it.
func Write(out *bufio.Writer, at time.Duration, entries []Entry) error {
	size := bodySize(entries)
	if size > maxFrameSize {
		return fmt.Errorf("has messages of %d bytes in one step, which is past the limit of %d", size, maxFrameSize)
	}

	// Any error is left to Flush.
	_, _ = out.Write(frameHeader(at, size).appendTo(out.AvailableBuffer()))
	for _, entry := range entries {
		_, _ = out.Write(entry.header().appendTo(out.AvailableBuffer()))
		_, _ = out.Write(entry.Data)
	}
	return out.Flush()
}

// Read reads one frame. It returns the frame's time, and appends its entries. Their data is never reused.
func Read(in *bufio.Reader, entries []Entry) (time.Duration, []Entry, error) {
	frame, err := readFrameHeader(in)
	if err != nil {
		return 0, nil, err
	}
	body := make([]byte, frame.size)
	if _, err := io.ReadFull(in, body); err != nil {
		return 0, nil, err
	}
	entries, err = appendEntries(entries, body)
	return frame.at, entries, err
}

// appendEntries appends the entries of a frame's body. Their data is part of the body.
func appendEntries(entries []Entry, body []byte) ([]Entry, error) {
	for len(body) > 0 {
		if len(body) < headerSize {
			return nil, ErrGarbled
		}
		h := decodeHeader(body)
		body = body[headerSize:]
		if int64(h.size) > int64(len(body)) {
			return nil, ErrGarbled
		}
		entries = append(entries, Entry{Port: h.tag, At: h.at, Data: body[:h.size:h.size]})
		body = body[h.size:]
	}
	return entries, nil
}

// readFrameHeader consumes a frame's header, and checks its magic and its size.
func readFrameHeader(in *bufio.Reader) (header, error) {
	if _, err := in.Peek(1); err != nil {
		return header{}, err
	}
	// The bytes that have come are checked at once, since stray text may be shorter than a header.
	start, _ := in.Peek(min(in.Buffered(), len(magic)))
	if string(start) != magic[:len(start)] {
		return header{}, ErrGarbled
	}

	data, err := in.Peek(headerSize)
	if err != nil {
		return header{}, err
	}
	frame := decodeHeader(data)
	if frame.tag != magicTag || frame.size > maxFrameSize {
		return header{}, ErrGarbled
	}
	_, err = in.Discard(headerSize)
	return frame, err
}
