package mcap

import (
	"bytes"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/pierrec/lz4/v4"
)

// fileWithOneChunk returns a file without a summary, whose only message is "hello".
func fileWithOneChunk(method string, compress func([]byte) []byte) []byte {
	records := fields{}.record(opMessage, fields{}.u16(0).u32(1).u64(7).u64(7), []byte("hello"))
	compressed := compress(records)
	header := fields{}.u64(7).u64(7).u64(uint64(len(records))).u32(crc32.ChecksumIEEE(records)).
		text(method).u64(uint64(len(compressed)))
	return fields(Magic).record(opHeader, fields{}.text("").text("test")).record(opChunk, header, compressed)
}

func compressLZ4(data []byte) []byte {
	var out bytes.Buffer
	w := lz4.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

func TestEveryCompressionOfTheSpecificationIsRead(t *testing.T) {
	for method, compress := range map[string]func([]byte) []byte{"": bytes.Clone, "lz4": compressLZ4} {
		file := fileWithOneChunk(method, compress)
		r, err := Open(bytes.NewReader(file), int64(len(file)))
		if err != nil || len(r.Chunks) != 1 {
			t.Fatalf("%q: got %+v, %v", method, r, err)
		}
		messages, err := r.Read(&r.Chunks[0])
		if err != nil || len(messages) != 1 || string(messages[0].Data) != "hello" {
			t.Errorf("%q: got %v, %v", method, messages, err)
		}
	}
}

func TestAnUnknownCompressionIsNotCalledDamage(t *testing.T) {
	for method, want := range map[string]string{"brotli": "a chunk uses the unknown", "lz4": "it is damaged at byte"} {
		file := fileWithOneChunk(method, bytes.Clone)
		r, err := Open(bytes.NewReader(file), int64(len(file)))
		if err != nil || !strings.HasPrefix(r.Damage.Error(), want) {
			t.Errorf("%s: got %+v, %v", method, r, err)
		}
	}
}
