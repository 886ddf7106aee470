package source

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// InputsVariable is an environment variable that makes a run name each of its inputs on standard
// error. A sweep sets it, to learn which files its results depend on.
const InputsVariable = "MYRIAD_NAME_INPUTS"

const inputMark = "input: "

// NoteInput reports that a run depends on a file, or on its absence. Open calls it for each file that it opens.
func NoteInput(path string) {
	if os.Getenv(InputsVariable) != "" {
		fmt.Fprintf(os.Stderr, "%s%q\n", inputMark, path)
	}
}

// InputIn returns the file that a line of standard error names, if it is such a line.
func InputIn(line string) (path string, isThere bool) {
	quoted, isThere := strings.CutPrefix(line, inputMark)
	path, err := strconv.Unquote(quoted)
	return path, isThere && err == nil
}
