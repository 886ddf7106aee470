package blockcode

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/platform/child"
)

// childEnvironment tells the runtime that its pipes are open. A sanitizer's finding aborts, so that the runtime
// can name the module. Leaks are not reported, since nothing frees the world. The program's own
// heap gets huge pages, as the runtime's has.
var childEnvironment = []string{
	"MYRIAD_BLOCK_CODE=1",
	"ASAN_OPTIONS=abort_on_error=1:detect_leaks=0",
	"GLIBC_TUNABLES=glibc.malloc.hugetlb=1",
}

// A childProcess is one running copy of a program, with the pipes to it. They are apart from its standard output,
// so nothing that it prints can disturb them.
type childProcess struct {
	process  *child.Process
	requests *os.File
	records  *os.File
	in       decoder
	// out collects the next request or answer.
	out encoder
}

// startChild starts the executable, or gdb on it, with the two pipes as its files 3 and 4.
func (p *Program) startChild(stdout, stderr io.Writer, isDebugged bool) (*childProcess, error) {
	cmd := exec.Command(p.executable, p.args...)
	cmd.Args[0] = p.Name
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	if isDebugged {
		gdbArgs := []string{"--quiet", "--directory", p.dir, "-ex", "catch throw", "-ex", "run", "--args", p.executable}
		cmd = exec.Command("gdb", slices.Concat(gdbArgs, p.args)...)
		cmd.Stdin = os.Stdin
		cmd.Stdout = stdout
		cmd.Stderr = stderr
	}
	// The user's own ASAN_OPTIONS come later, and so win.
	cmd.Env = slices.Concat(childEnvironment, os.Environ())
	// A process that the program has started may keep its output open.
	cmd.WaitDelay = time.Second

	childRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childRequests.Close()
	records, childRecords, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, requests.Close())
	}
	defer childRecords.Close()
	cmd.ExtraFiles = []*os.File{childRequests, childRecords}

	process, err := child.Start(cmd, isDebugged)
	if err != nil {
		return nil, errors.Join(err, requests.Close(), records.Close())
	}
	const bufferSize = 64 << 10
	return &childProcess{
		process:  process,
		requests: requests,
		records:  records,
		in:       decoder{reader: bufio.NewReaderSize(records, bufferSize)},
	}, nil
}

// readGreeting returns the family's tag, which the child sends first. A timeout of 0 waits for ever.
func (c *childProcess) readGreeting(timeout time.Duration) string {
	if timeout > 0 {
		_ = c.records.SetReadDeadline(time.Now().Add(timeout)) //nolint:forbidigo // this is no part of a run
		defer func() { _ = c.records.SetReadDeadline(time.Time{}) }()
	}
	if record(c.in.int()) != replyRecord {
		c.in.err = errGarbled
	}
	return c.in.text()
}

// send writes what out has collected.
func (c *childProcess) send() {
	// If the child has ended, its last record says why.
	_, _ = c.requests.Write(c.out.bytes)
	c.out.bytes = c.out.bytes[:0]
}

// wait lets the child end by itself, for a limited time if that is not 0.
func (c *childProcess) wait(timeout time.Duration) {
	var timedOut <-chan time.Time
	if timeout > 0 {
		timedOut = time.After(timeout) //nolint:forbidigo // this is no part of a run
	}
	select {
	case <-c.process.Ended:
	case <-timedOut:
	}
}

func (c *childProcess) kill() {
	if errors.Is(c.in.err, io.EOF) {
		// It is on its way out, and its own exit status says more than ours.
		c.wait(time.Second)
	}
	c.process.Kill()
	c.requests.Close()
	c.records.Close()
}

// describeEnd says why the channel to a killed child failed.
func (c *childProcess) describeEnd() string {
	switch {
	case errors.Is(c.in.err, os.ErrDeadlineExceeded):
		return "it took longer than --handler-timeout"
	case errors.Is(c.in.err, errGarbled):
		return errGarbled.Error()
	default:
		return "its process ended with " + c.process.ProcessState.String()
	}
}
