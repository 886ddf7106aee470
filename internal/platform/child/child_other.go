//go:build !unix

package child

import "os"

// Here a child ends with any orderly exit, but not when this process is killed.
func (p *Process) start(bool) error { return p.Cmd.Start() }
func (p *Process) kill()            { _ = p.Process.Kill() } // it may be gone
func (p *Process) release()         {}

// Peak would return the most memory that a process held, but only Unix tells.
func Peak(*os.ProcessState) int64 { return 0 }
