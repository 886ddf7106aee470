package host

import (
	"os"

	"golang.org/x/sys/unix"
)

// widen lets a long message through a pipe in fewer turns, if the system allows that.
func widen(pipe *os.File) {
	if conn, err := pipe.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, 1<<20) })
	}
}
