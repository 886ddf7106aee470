package wire

// This file passes short frames through shared memory, which spares both sides their system calls.
//
// Each direction has a mailbox for one frame. Its receiver opens it before the frame is due, and
// polls it for a moment. If nothing comes, the receiver closes it, and sleeps on the pipe. A sender
// uses the pipe unless it finds the mailbox open. So the pipes alone carry long frames, wake a
// sleeper, and show that the other side has gone. A module that knows nothing of this just works.

import (
	"bytes"
	"sync/atomic"
	"time"
	"unsafe"
)

// MailboxesVariable is the environment variable that names the file of the shared memory.
const MailboxesVariable = "MYRIAD_MAILBOXES"

// Shared is the layout of the memory that the bus shares with one module.
type Shared struct {
	// inPath is the value that the bus gave to InVariable, padded with zeros. A module that sees
	// another value is behind a relay, and must leave the memory alone.
	inPath [56]byte
	// HasJoined is 1 once the module looks at the mailboxes. Before that, the bus does not open its own.
	HasJoined atomic.Uint32
	// Polls is how often the module may yield the CPU before it closes its mailbox. The bus sets it.
	Polls           atomic.Uint32
	ToModule, ToBus Mailbox
}

// SharedSize is the size of the file, in bytes.
const SharedSize = int(unsafe.Sizeof(Shared{}))

// A Mailbox holds one frame.
type Mailbox struct {
	state atomic.Uint32
	frame [1<<15 - 4]byte
}

// These are the states of a mailbox.
const (
	closed uint32 = iota
	open
	full
)

// Open invites the next frame. It must come before the frame to which that one replies is sent.
func (b *Mailbox) Open() { b.state.Store(open) }

// Put delivers a frame, and reports whether it could. If not, the frame must go through the pipe.
func (b *Mailbox) Put(at time.Duration, entries []Entry) bool {
	size := bodySize(entries)
	if headerSize+size > len(b.frame) {
		b.state.Store(closed)
		return false
	}
	if b.state.Load() != open {
		return false
	}
	frame := frameHeader(at, size).appendTo(b.frame[:0])
	for i := range entries {
		frame = append(entries[i].header().appendTo(frame), entries[i].Data...)
	}
	return b.state.CompareAndSwap(open, full)
}

// Poll yields the CPU while the mailbox is open, but no more than some times.
func (b *Mailbox) Poll(times uint32) {
	for ; times > 0 && b.state.Load() == open; times-- {
		Yield()
	}
}

// Close stops the wait, and reports whether a frame has come. If none has, it will come through the pipe.
func (b *Mailbox) Close() (isFull bool) {
	b.state.CompareAndSwap(open, closed)
	return b.state.Load() == full
}

// Read is the package's Read for the frame in a full mailbox. It checks a copy, which the sender cannot change.
func (b *Mailbox) Read(entries []Entry) (time.Duration, []Entry, error) {
	frame := decodeHeader(b.frame[:])
	if frame.tag != magicTag || frame.size > uint32(len(b.frame)-headerSize) {
		return 0, nil, ErrGarbled
	}
	body := make([]byte, frame.size)
	copy(body, b.frame[headerSize:])
	entries, err := appendEntries(entries, body)
	return frame.at, entries, err
}

// Offer marks new memory as belonging to the pipe that the module knows by a path.
func (s *Shared) Offer(inPath string) { copy(s.inPath[:], inPath) }

// Join tells the bus that the module will use the mailboxes, unless they belong to another pipe than inPath.
func (s *Shared) Join(inPath string) bool {
	if !bytes.HasPrefix(s.inPath[:], []byte(inPath+"\x00")) {
		return false
	}
	s.HasJoined.Store(1)
	return true
}
