package child

import (
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
)

// Launcher returns the words with which the user started this binary, for a message that says how to repeat a run.
func Launcher() []string {
	// The go run command builds into a folder whose name starts like this.
	isBuildFolder := func(name string) bool { return strings.HasPrefix(name, "go-build") }
	if slices.ContainsFunc(strings.Split(filepath.ToSlash(os.Args[0]), "/"), isBuildFolder) {
		return []string{"go", "run", mainPackage()}
	}
	return []string{os.Args[0]}
}

// mainPackage returns the main package as go run takes it from the working folder.
func mainPackage() string {
	info, hasInfo := debug.ReadBuildInfo()
	if !hasInfo || info.Path == info.Main.Path {
		return "."
	}
	if here, _ := os.Getwd(); filepath.Base(here) == path.Base(info.Path) {
		return "."
	}
	return info.Path
}
