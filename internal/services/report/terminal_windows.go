package report

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes switches a console to virtual-terminal mode, and reports whether that worked.
// Without that mode, a console prints escape sequences as text.
func enableEscapes(terminal *os.File) bool {
	console := windows.Handle(terminal.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return false
	}
	mode |= windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return windows.SetConsoleMode(console, mode) == nil
}
