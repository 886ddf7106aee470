//go:build !linux

package host

import "os"

func quicken(f *os.File, _ bool) (end, error) { return f, nil }
