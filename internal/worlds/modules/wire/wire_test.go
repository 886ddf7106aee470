package wire

import (
	"bufio"
	"bytes"
	"testing"
)

func FuzzAFrameThatIsReadIsWrittenTheSame(f *testing.F) {
	f.Add([]byte("MYB1\x11\x00\x00\x00\x05\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x00\x01\x00\x00\x00\x03\x00\x00\x00\x00\x00\x00\x00x"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var again bytes.Buffer
		at, entries, err := Read(bufio.NewReader(bytes.NewReader(data)), nil)
		if err == nil && (Write(bufio.NewWriter(&again), at, entries) != nil || !bytes.HasPrefix(data, again.Bytes())) {
			t.Errorf("got %x", &again)
		}
	})
}
