package wire

import (
	"bufio"
	"bytes"
	"testing"
)

func FuzzAFrameThatIsReadIsWrittenTheSame(f *testing.F) {
	const (
		frameHeader = "MYB1" + "\x11\x00\x00\x00" + "\x05\x00\x00\x00\x00\x00\x00\x00"
		entryHeader = "\x02\x00\x00\x00" + "\x01\x00\x00\x00" + "\x03\x00\x00\x00\x00\x00\x00\x00"
	)
	f.Add([]byte(frameHeader + entryHeader + "x"))
	f.Fuzz(func(t *testing.T, data []byte) {
		at, entries, err := Read(bufio.NewReader(bytes.NewReader(data)), nil)
		if err != nil {
			return
		}
		var written bytes.Buffer
		err = Write(bufio.NewWriter(&written), at, entries)
		if err != nil || !bytes.HasPrefix(data, written.Bytes()) {
			t.Errorf("got %x, %v", &written, err)
		}
	})
}
