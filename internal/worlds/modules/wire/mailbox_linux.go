package wire

import (
	"os"
	"syscall"
	"unsafe"
)

// Map maps a file of shared memory, which may then be closed. It returns nil if that fails.
func Map(file *os.File) *Shared {
	if info, err := file.Stat(); err != nil || info.Size() != int64(SharedSize) {
		return nil
	}
	memory, err := syscall.Mmap(int(file.Fd()), 0, SharedSize, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	if err != nil {
		return nil
	}
	return (*Shared)(unsafe.Pointer(&memory[0]))
}

// Unmap gives the memory back.
func (s *Shared) Unmap() {
	// This fails only for memory that Map did not return.
	_ = syscall.Munmap(unsafe.Slice((*byte)(unsafe.Pointer(s)), SharedSize))
}

// Yield lets another process have the CPU, if one is waiting for it.
func Yield() { _, _, _ = syscall.RawSyscall(syscall.SYS_SCHED_YIELD, 0, 0, 0) }
