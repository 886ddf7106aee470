// Package version says which Myriad this is.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Number is the version of this release. The Python package and the Rust crate have the same one.
const Number = "1.1.0"

// String returns the version with the Go release and the platform. It includes the commit if
// Myriad itself was built from a checkout.
func String() string {
	commit := ""
	info, hasInfo := debug.ReadBuildInfo()
	if hasInfo && info.Main.Path == "github.com/myriad/myriad" {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = fmt.Sprintf("%.12s, ", setting.Value)
			}
		}
	}
	return fmt.Sprintf("%s (%s%s, %s/%s)", Number, commit, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
