//go:build !linux

package host

import "os"

func widen(*os.File) {}
