// Package version says which Myriad this is.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Number is the release's. The Python package and the Rust crate have the same.
const Number = "1.0.0"

// String adds the commit, if Myriad itself was built from a checkout, and the platform.
func String() string {
	commit := ""
	if info, isThere := debug.ReadBuildInfo(); isThere && info.Main.Path == "github.com/myriad/myriad" {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				commit = fmt.Sprintf("%.12s, ", s.Value)
			}
		}
	}
	return fmt.Sprintf("%s (%s%s, %s/%s)", Number, commit, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
