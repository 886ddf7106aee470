package blockcode

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// maxCalls is how many of the program's calls a failure lists.
const maxCalls = 8

// A Failure is a crash, an uncaught exception, a failed assertion or an endless loop in a block code.
type Failure struct {
	// IsTimeout says that a handler did not return.
	IsTimeout bool

	at time.Duration
	// id is that of the running module, or 0 if none was running.
	id    int64
	cell  grid.Cell
	cause string
	// calls are the program's own, the innermost first.
	calls        []string
	debugCommand string
}

// Error says what failed, then lists the calls, and then the command for gdb.
func (f *Failure) Error() string {
	var text strings.Builder
	if f.id == 0 {
		fmt.Fprintf(&text, "the program failed at %v: %s", f.at, f.cause)
	} else {
		fmt.Fprintf(&text, "module %d in cell %v failed at %v: %s", f.id, f.cell, f.at, f.cause)
	}
	for _, call := range f.calls {
		text.WriteString("\n    in " + call)
	}
	if f.debugCommand != "" {
		text.WriteString("\nto repeat it under gdb: " + f.debugCommand)
	}
	return text.String()
}

// readFailure decodes the child's last record.
func (w *World) readFailure(in *decoder) error {
	f := &Failure{
		at:           in.time(),
		id:           in.int(),
		cell:         in.cell(),
		cause:        strings.TrimSpace(in.text()),
		IsTimeout:    in.bool(),
		debugCommand: w.settings.DebugCommand,
	}
	var addresses []int64
	for range in.items {
		addresses = append(addresses, in.int())
	}
	f.calls = findCalls(w.program.executable, addresses)
	w.lastDate = max(w.lastDate, f.at)
	return f
}

var (
	// ownPlace matches a place in the program's own sources, whose names start from its folder.
	// The runtime and the standard library have absolute paths.
	ownPlace = regexp.MustCompile(`^(?:\./)+([^?]+:\d+)`)
	// parameterList matches all of a function's name from its parameters on.
	parameterList = regexp.MustCompile(`\(.*`)
)

// findCalls returns the function and the line of each return address that lies in the program's own code.
// It needs addr2line, which comes with g++. Without that, a failure just lists no calls.
func findCalls(executable string, addresses []int64) (calls []string) {
	const maxExecutableSize = 1 << 31
	args := []string{"--functions", "--inlines", "--demangle", "--exe", executable}
	flagCount := len(args)
	for _, address := range addresses {
		if address > 0 && address < maxExecutableSize {
			args = append(args, fmt.Sprintf("%#x", address))
		}
	}
	if len(args) == flagCount {
		return nil
	}
	output, _ := exec.Command("addr2line", args...).Output()

	// It prints two lines for each call: the function, and then the place.
	lines := strings.Split(string(output), "\n")
	for i := 0; i+1 < len(lines) && len(calls) < maxCalls; i += 2 {
		function := parameterList.ReplaceAllString(lines[i], "")
		if place := ownPlace.FindStringSubmatch(lines[i+1]); place != nil && function != "main" {
			calls = append(calls, function+", "+place[1])
		}
	}
	return calls
}
