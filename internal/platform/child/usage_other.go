//go:build !linux

package child

// Resident would return the bytes of memory that it holds now, but only Linux tells.
func (p *Process) Resident() int64 { return 0 }
