package viewer

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// OpenBrowser shows an address in the browser that $BROWSER names, or else in the system's.
// It does not wait for the browser.
func OpenBrowser(address string) error {
	words, err := browserCommand()
	if err != nil {
		return err
	}
	browser := exec.Command(words[0], append(words[1:], address)...)
	if err := browser.Start(); err != nil {
		return err
	}
	// The address is also printed, so it does not matter what becomes of the browser.
	go func() { _ = browser.Wait() }()
	return nil
}

// browserCommand returns the program and arguments to which an address can be appended.
func browserCommand() ([]string, error) {
	if words := userBrowser(); len(words) > 0 {
		return words, nil
	}
	switch {
	case runtime.GOOS == "darwin":
		return []string{"open"}, nil
	case runtime.GOOS == "windows":
		return []string{"rundll32", "url.dll,FileProtocolHandler"}, nil
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return nil, errors.New("there is no display here")
	default:
		return []string{"xdg-open"}, nil
	}
}

// userBrowser returns the first command in $BROWSER, if there is one.
func userBrowser() []string {
	choices := filepath.SplitList(os.Getenv("BROWSER"))
	if len(choices) == 0 {
		return nil
	}
	// A program's path may hold spaces, so the whole entry is tried before it is split into words.
	if _, err := exec.LookPath(choices[0]); err == nil {
		return choices[:1]
	}
	return strings.Fields(strings.ReplaceAll(choices[0], "%s", ""))
}
