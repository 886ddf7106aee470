//go:build !windows

package report

import "os"

// enableEscapes reports whether a terminal takes escape sequences. Outside Windows they all do.
func enableEscapes(*os.File) bool { return true }
