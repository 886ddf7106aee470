package mcap

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
)

var (
	errChunkTooLarge      = fmt.Errorf("a chunk passes the limit of %d bytes", MaxChunk)
	errUnknownCompression = errors.New("compress the file with zstd or lz4")
)

// Read returns the messages of a chunk, in the order of the file.
func (r *Reader) Read(chunk *Chunk) ([]Message, error) {
	var messages []Message
	ignore := func(byte, *cursor) error { return nil }
	err := r.walk(chunk, ignore, func(m Message) { messages = append(messages, m) })
	if err != nil {
		return nil, damageAt(chunk.offset, err)
	}
	return messages, nil
}

// walk passes each message of a chunk to onMessage, and then each record of any kind to onRecord.
func (r *Reader) walk(chunk *Chunk, onRecord func(opcode byte, content *cursor) error, onMessage func(Message)) error {
	data, err := r.recordsOf(chunk)
	if err != nil {
		return err
	}
	records := cursor{rest: data}
	for records.hasMore() {
		opcode, content := records.record()
		if opcode == opMessage {
			onMessage(parseMessage(content))
		}
		if err := onRecord(opcode, content); err != nil {
			return err
		}
		if records.isTruncated || content.isTruncated || len(content.rest) > MaxMessage {
			return errMalformed
		}
	}
	return nil
}

func parseMessage(content *cursor) Message {
	channel := content.u16()
	content.u32() // The sequence number is not used.
	logTime := content.u64()
	content.u64() // Nor is the time of publishing.
	return Message{Channel: channel, Time: logTime, Data: content.rest}
}

// recordsOf reads a chunk, decompresses it, and checks it.
func (r *Reader) recordsOf(chunk *Chunk) ([]byte, error) {
	if chunk.length > MaxChunk {
		return nil, errChunkTooLarge
	}
	raw, err := r.bytesAt(chunk.offset, chunk.length)
	if err != nil {
		return nil, err
	}

	opcode, content := (&cursor{rest: raw}).record()
	content.take(8 + 8) // The start and end times are in the index.
	size := content.u64()
	wantCRC := content.u32()
	method := content.text()
	compressed := content.take(content.u64())
	if opcode != opChunk || content.isTruncated {
		return nil, errMalformed
	}
	if size > MaxChunk {
		return nil, errChunkTooLarge
	}

	records, err := decompress(method, compressed, size)
	if err != nil {
		return nil, err
	}
	// A checksum of zero means that there is none.
	if uint64(len(records)) != size || wantCRC != 0 && wantCRC != crc32.ChecksumIEEE(records) {
		return nil, errors.New("a chunk fails its checksum")
	}
	return records, nil
}

// decompress returns a chunk's records. It never produces more than size bytes from compressed data.
func decompress(method string, compressed []byte, size uint64) (records []byte, err error) {
	switch method {
	case uncompressed:
		return compressed, nil
	case zstdCompression:
		records, err = decompressZstd(compressed, size)
	case lz4Compression:
		records = make([]byte, size)
		_, err = io.ReadFull(lz4.NewReader(bytes.NewReader(compressed)), records)
	default:
		return nil, fmt.Errorf("a chunk uses the unknown compression %.20q; %w", method, errUnknownCompression)
	}
	if err != nil {
		return nil, fmt.Errorf("a chunk does not unpack: %w", err)
	}
	return records, nil
}

var sharedZstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(MaxChunk), zstd.WithDecodeAllCapLimit(true))
})

func decompressZstd(compressed []byte, size uint64) ([]byte, error) {
	decoder, err := sharedZstdDecoder()
	if err != nil {
		return nil, err
	}
	return decoder.DecodeAll(compressed, make([]byte, 0, size))
}
