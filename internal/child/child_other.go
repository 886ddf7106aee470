//go:build !unix

package child

// Here a child ends with any orderly exit, but not when this process is killed.
func (p *Process) start(bool) error { return p.Cmd.Start() }
func (p *Process) kill()            { _ = p.Process.Kill() } // it may be gone
func (p *Process) release()         {}
