//go:build !linux

package child

// Resident returns 0, since the current memory of a process is read only on Linux.
func (p *Process) Resident() int64 { return 0 }
