package soccercmd

import (
	"strings"
)

// qtFlags lists the flags that every Qt program takes, and whether each has a value.
var qtFlags = map[string]bool{
	"platform":           true,
	"platformpluginpath": true,
	"platformtheme":      true,
	"plugin":             true,
	"qmljsdebugger":      true,
	"qwindowgeometry":    true,
	"qwindowicon":        true,
	"qwindowtitle":       true,
	"display":            true,
	"geometry":           true,
	"title":              true,
	"icon":               true,
	"name":               true,
	"session":            true,
	"style":              true,
	"stylesheet":         true,
	"reverse":            false,
	"widgetcount":        false,
	"nograb":             false,
	"dograb":             false,
}

// WithoutQtFlags removes Qt's flags, such as "-platform offscreen", from the arguments of "myriad soccer",
// so that a script which starts grSim works unchanged. It must run before the flags are parsed,
// because the parser would read a long name after one dash as several short flags.
func WithoutQtFlags(args []string) []string {
	if len(args) == 0 || args[0] != "soccer" {
		return args
	}
	var kept []string
	for i := 0; i < len(args); i++ {
		name, _, hasInlineValue := strings.Cut(strings.TrimPrefix(args[i], "-"), "=")
		takesValue, isQtName := qtFlags[name]
		if !isQtName || !strings.HasPrefix(args[i], "-") {
			kept = append(kept, args[i])
		} else if takesValue && !hasInlineValue {
			i++
		}
	}
	return kept
}
