package memory

import (
	"syscall"
	"unsafe"
)

func adviseHugePages(bytes []byte) {
	skip := int(-uintptr(unsafe.Pointer(unsafe.SliceData(bytes))) % hugePage)
	if whole := (len(bytes) - skip) / hugePage * hugePage; whole > 0 {
		_ = syscall.Madvise(bytes[skip:skip+whole], syscall.MADV_HUGEPAGE) // only advice
	}
}
