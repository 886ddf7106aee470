package ssllog

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// maxPacketSize is the size of the largest datagram.
const maxPacketSize = 1 << 16

// A Reader reads the vision packets of a log.
type Reader struct {
	// Records counts the whole records of all types that have been read.
	Records int

	in     *bufio.Reader
	buffer []byte
}

// NewReader reads the start of a log, which begins with Magic.
func NewReader(in *bufio.Reader) (*Reader, error) {
	var header struct {
		Magic   [len(Magic)]byte
		Version int32
	}
	if err := binary.Read(in, binary.BigEndian, &header); err != nil {
		return nil, fmt.Errorf("cannot read the log's header: %w", err)
	}
	if header.Version != version {
		return nil, fmt.Errorf("the log has format version %d, and this Myriad reads %d", header.Version, version)
	}
	return &Reader{in: in, buffer: make([]byte, maxPacketSize)}, nil
}

// NextVisionPacket returns a packet that is valid until the next call. At the end of a whole log, the error is io.EOF.
func (r *Reader) NextVisionPacket() ([]byte, error) {
	for {
		var header recordHeader
		err := binary.Read(r.in, binary.BigEndian, &header)
		switch {
		case err != nil:
			return nil, err
		case header.Type == indexRecord:
			return nil, r.skipIndex(int(header.Size))
		case header.Size > maxPacketSize:
			return nil, errors.New("a message is longer than any datagram")
		}

		payload := r.buffer[:header.Size]
		if _, err := io.ReadFull(r.in, payload); errors.Is(err, io.EOF) {
			return nil, io.ErrUnexpectedEOF
		} else if err != nil {
			return nil, err
		}
		r.Records++
		if header.Type == oldVisionRecord || header.Type == visionRecord {
			return payload, nil
		}
	}
}

// skipIndex returns io.EOF, unless something follows the index, as it does where two logs have been joined.
func (r *Reader) skipIndex(size int) error {
	_, _ = r.in.Discard(size) // No packet is lost with a part of the index.
	if _, err := r.in.Peek(1); err != nil {
		return io.EOF
	}
	return errors.New("more follows its index; give each log as a file of its own")
}
