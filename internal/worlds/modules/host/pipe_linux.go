package host

import (
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// An answer mostly comes within so many turns given to other processes. To sleep and be woken takes several times as long.
	turns = 100
	// Data this long is lent to a pipe, and not copied. That is safe, since a message is never written again.
	lentFrom = 1 << 16
)

// A pipe waits by itself, since the way through Go's poller and its timers costs more than a whole step.
type pipe struct {
	file     *os.File
	fd       int
	deadline time.Time
}

// quicken takes one end of a pipe. One that is wide lets a long message through in fewer turns, if the system allows that.
func quicken(f *os.File, isWide bool) (end, error) {
	defer f.Close() // which takes it from the poller
	fd, err := unix.FcntlInt(f.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	if isWide {
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETPIPE_SZ, 1<<20)
	}
	p := &pipe{file: os.NewFile(uintptr(fd), f.Name()), fd: fd}
	return p, unix.SetNonblock(fd, true)
}

func (p *pipe) SetDeadline(t time.Time) error {
	p.deadline = t
	return nil
}

// try repeats a call for as long as it would block.
func (p *pipe) try(event int16, call func() (int, error)) (int, error) {
	for turn := 0; ; turn++ {
		n, err := call()
		wait := -1
		switch {
		case err == nil:
			return n, nil
		case !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR):
			return 0, &os.PathError{Op: "use", Path: p.file.Name(), Err: err}
		case turn < turns:
			_, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0)
			continue
		case !p.deadline.IsZero():
			if wait = int(min(time.Until(p.deadline), time.Hour).Milliseconds()); wait < 0 {
				return 0, os.ErrDeadlineExceeded
			}
			wait++
		}
		_, _ = unix.Poll([]unix.PollFd{{Fd: int32(p.fd), Events: event}}, wait) // the call tells of any fault
	}
}

func (p *pipe) Read(data []byte) (int, error) {
	n, err := p.try(unix.POLLIN, func() (int, error) { return unix.Read(p.fd, data) })
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (p *pipe) Write(data []byte) (done int, err error) {
	call := func() (int, error) {
		if len(data) < lentFrom {
			return unix.Write(p.fd, data[done:])
		}
		rest := []unix.Iovec{{Base: &data[done]}}
		rest[0].SetLen(len(data) - done)
		return unix.Vmsplice(p.fd, rest, unix.SPLICE_F_NONBLOCK)
	}
	for n := 0; done < len(data) && err == nil; done += n {
		n, err = p.try(unix.POLLOUT, call)
	}
	return done, err
}

func (p *pipe) Close() error {
	p.fd = -1
	return p.file.Close()
}
