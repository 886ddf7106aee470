package report

import (
	"io"
	"os"

	"golang.org/x/term"
)

// Text styles, as the parameters of an SGR escape sequence.
const (
	bold    = "1"
	dim     = "2"
	heading = "1;36"
	accent  = "36"
)

const (
	eraseToLineEnd = "\x1b[K"
	// defaultWidth is assumed for a terminal that does not tell its width.
	defaultWidth = 80
)

// styled returns text in a style if colored is set, and otherwise as it is.
func styled(colored bool, style, text string) string {
	if !colored || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// terminalWidth returns the columns of out, or 0 if it is not a terminal that takes escape sequences.
func terminalWidth(out io.Writer) int {
	file, isFile := out.(*os.File)
	if !isFile || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(file.Fd())) || !enableEscapes(file) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return defaultWidth
}

func wantsColor(out io.Writer) bool { return os.Getenv("NO_COLOR") == "" && terminalWidth(out) > 0 }
