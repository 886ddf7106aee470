package wire

import (
	"errors"
	"reflect"
	"testing"
	"unsafe"
)

func TestAMailboxTakesAFrameOnlyWhileItIsOpen(t *testing.T) {
	var box Mailbox
	frame := []Entry{{Port: 2, At: 3, Data: make([]byte, len(box.frame)-2*headerSize)}}
	box.Open()
	if box.Close() || box.Put(5, frame) {
		t.Error("a closed mailbox takes a frame")
	}

	box.Open()
	if !box.Put(5, frame) || !box.Close() {
		t.Fatal("an open mailbox refuses a frame that just fits")
	}
	if at, got, err := box.Read(nil); at != 5 || err != nil || !reflect.DeepEqual(got, frame) {
		t.Errorf("got another frame, at %v: %v", at, err)
	}
	box.frame[7] = 1
	if _, _, err := box.Read(nil); !errors.Is(err, ErrGarbled) {
		t.Errorf("a size past the mailbox's end gives %v", err)
	}

	box.Open()
	if box.Put(5, append(frame, Entry{})) || box.state.Load() != closed {
		t.Error("a frame that is too long does not send the receiver to the pipe")
	}
}

// Modules that users have built rely on these offsets, which sdk/README.md gives.
func TestTheSharedMemoryKeepsItsLayout(t *testing.T) {
	var s Shared
	got := [...]uintptr{
		unsafe.Offsetof(s.HasJoined), unsafe.Offsetof(s.Polls), unsafe.Offsetof(s.ToModule), unsafe.Offsetof(s.ToBus),
		unsafe.Sizeof(s),
	}
	if got != [...]uintptr{56, 60, 64, 32_832, 65_600} {
		t.Errorf("got %v", got)
	}
}

func TestAModuleBehindARelayDoesNotJoin(t *testing.T) {
	var s Shared
	s.Offer("/dev/fd/3")
	if s.Join("/dev/fd/") || s.Join("/dev/fd/33") || s.HasJoined.Load() != 0 || !s.Join("/dev/fd/3") {
		t.Error("only the pipe that was offered may join")
	}
}
