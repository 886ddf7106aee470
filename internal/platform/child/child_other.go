//go:build !unix

package child

import "os"

// On these systems a child ends with any orderly exit, but not when this process is killed.

func (p *Process) start(bool) error { return p.Cmd.Start() }

// kill ignores its error, since the process may have ended already.
func (p *Process) kill() { _ = p.Process.Kill() }

func (p *Process) release() {}

// Peak returns 0, since only Unix reports the peak memory of a process.
func Peak(*os.ProcessState) int64 { return 0 }
