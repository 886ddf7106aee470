package child

import (
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
)

// Launcher returns how the user has started this binary. One in Go's own folders was built by go run.
func Launcher() []string {
	if slices.ContainsFunc(strings.Split(filepath.ToSlash(os.Args[0]), "/"), func(part string) bool { return strings.HasPrefix(part, "go-build") }) {
		return []string{"go", "run", goPackage()}
	}
	return []string{os.Args[0]}
}

// goPackage returns the main package as go run takes it.
func goPackage() string {
	if info, isThere := debug.ReadBuildInfo(); isThere {
		if here, _ := os.Getwd(); info.Path != info.Main.Path && filepath.Base(here) != path.Base(info.Path) {
			return info.Path
		}
	}
	return "."
}
