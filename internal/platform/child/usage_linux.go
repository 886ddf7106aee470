package child

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Resident returns the bytes of memory that the process and its descendants hold now.
func (p *Process) Resident() int64 { return resident(fmt.Sprint(p.Process.Pid)) }

// resident ignores errors, so a process that has just ended counts as 0 bytes.
func resident(pid string) (bytes int64) {
	var size, pages int64
	text, _ := os.ReadFile("/proc/" + pid + "/statm")
	_, _ = fmt.Sscan(string(text), &size, &pages)
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			bytes += resident(child)
		}
	}
	return bytes + pages*int64(os.Getpagesize())
}
