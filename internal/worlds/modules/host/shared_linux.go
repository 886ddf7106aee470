package host

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// newSharedFile returns a file in memory for the mailboxes. It is sealed, because a module that
// truncated it would crash Myriad.
func newSharedFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("myriad", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "mailboxes")
	err = file.Truncate(int64(wire.SharedSize))
	if err == nil {
		_, err = unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, unix.F_SEAL_SHRINK)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
