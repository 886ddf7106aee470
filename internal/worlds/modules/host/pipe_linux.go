package host

import (
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

const (
	// Data of zeroCopySize bytes or more is mapped into the pipe with vmsplice, and not copied.
	// That is safe because a message is never modified after it is published.
	zeroCopySize = 1 << 16
	// largePipeSize is the capacity, in bytes, that is requested for a pipe that carries long messages.
	largePipeSize = 1 << 20
)

// A pipe is a non-blocking descriptor that does its own waiting. Going through Go's poller and its
// timers would cost more than a whole step of a small module.
type pipe struct {
	file     *os.File
	fd       int
	deadline time.Time
}

// newStream takes over one end of a pipe.
func newStream(file *os.File, hasLongMessages bool) (stream, error) {
	// Go's poller does not know the duplicate, and forgets the original once that is closed.
	defer file.Close()
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	if hasLongMessages {
		// The system may refuse, and then long messages are only slower.
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETPIPE_SZ, largePipeSize)
	}
	p := &pipe{file: os.NewFile(uintptr(fd), file.Name()), fd: fd}
	return p, unix.SetNonblock(fd, true)
}

func (p *pipe) SetDeadline(deadline time.Time) error {
	p.deadline = deadline
	return nil
}

// retry repeats a system call for as long as it would block, until the deadline. The event is what it waits for.
func (p *pipe) retry(event int16, call func() (int, error)) (int, error) {
	for attempt := 0; ; attempt++ {
		n, err := call()
		if err == nil {
			return n, nil
		}
		if !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR) {
			return 0, &os.PathError{Op: "use", Path: p.file.Name(), Err: err}
		}

		if attempt < maxPolls {
			wire.Yield()
		} else if err := p.sleepUntil(event); err != nil {
			return 0, err
		}
	}
}

// sleepUntil sleeps until an event or the deadline. It fails only if the deadline had already passed.
func (p *pipe) sleepUntil(event int16) error {
	const noTimeout = -1
	timeoutMillis := noTimeout
	if !p.deadline.IsZero() {
		left := min(time.Until(p.deadline), time.Hour).Milliseconds()
		if left < 0 {
			return os.ErrDeadlineExceeded
		}
		timeoutMillis = int(left) + 1
	}
	// Any fault shows when the call is repeated.
	_, _ = unix.Poll([]unix.PollFd{{Fd: int32(p.fd), Events: event}}, timeoutMillis)
	return nil
}

func (p *pipe) Read(data []byte) (int, error) {
	n, err := p.retry(unix.POLLIN, func() (int, error) { return unix.Read(p.fd, data) })
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

// Write sends all of data, unless the deadline passes or the module has gone.
func (p *pipe) Write(data []byte) (int, error) {
	written := 0
	writeRest := func() (int, error) {
		if len(data) < zeroCopySize {
			return unix.Write(p.fd, data[written:])
		}
		rest := []unix.Iovec{{Base: &data[written]}}
		rest[0].SetLen(len(data) - written)
		return unix.Vmsplice(p.fd, rest, unix.SPLICE_F_NONBLOCK)
	}
	for written < len(data) {
		n, err := p.retry(unix.POLLOUT, writeRest)
		if err != nil {
			return written, err
		}
		written += n
	}
	return written, nil
}

func (p *pipe) Close() error {
	// The number may be given to another file, so it must not be used again.
	p.fd = -1
	return p.file.Close()
}
