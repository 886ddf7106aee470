package viewer

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// OpenBrowser shows an address in the browser that $BROWSER names, or else in the system's. It does not wait.
func OpenBrowser(address string) error {
	var words []string
	if choices := filepath.SplitList(os.Getenv("BROWSER")); len(choices) > 0 {
		if _, err := exec.LookPath(choices[0]); err == nil { // a path may hold spaces
			words = choices[:1]
		} else {
			words = strings.Fields(strings.ReplaceAll(choices[0], "%s", ""))
		}
	}
	switch {
	case len(words) > 0:
	case runtime.GOOS == "darwin":
		words = []string{"open"}
	case runtime.GOOS == "windows":
		words = []string{"rundll32", "url.dll,FileProtocolHandler"}
	case os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "":
		return errors.New("there is no display here")
	default:
		words = []string{"xdg-open"}
	}
	cmd := exec.Command(words[0], append(words[1:], address)...)
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // the address is printed, whatever becomes of the browser
	return nil
}
