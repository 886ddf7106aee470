package memory

import (
	"syscall"
	"unsafe"
)

// adviseHugePages asks the kernel to back the whole huge pages within a slice as such.
func adviseHugePages(bytes []byte) {
	address := uintptr(unsafe.Pointer(unsafe.SliceData(bytes)))
	toBoundary := int(-address % hugePage)
	length := (len(bytes) - toBoundary) / hugePage * hugePage
	if length > 0 {
		// This is only advice, so a refusal does not matter.
		_ = syscall.Madvise(bytes[toBoundary:toBoundary+length], syscall.MADV_HUGEPAGE)
	}
}
