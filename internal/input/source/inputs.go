package source

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// InputsVariable is set in the environment to have each input named on standard error. So a sweep learns what its results rest on.
const InputsVariable = "MYRIAD_NAME_INPUTS"

const inputMark = "input: "

// NoteInput says that a run depends on a file. Open does so for all that it opens.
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
