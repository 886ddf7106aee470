package soccercmd

import (
	"strings"
	"testing"
)

func TestQtFlagsAreIgnored(t *testing.T) {
	for line, want := range map[string]string{
		"soccer -H -platform offscreen --ticks 1":     "soccer -H --ticks 1",
		"soccer -style=fusion -reverse -s 1s":         "soccer -s 1s",
		"soccer -qmljsdebugger=port:1 -platformtheme": "soccer",
		"soccer fit --name style":                     "soccer fit --name style",
		"lattice -platform offscreen":                 "lattice -platform offscreen",
	} {
		if got := strings.Join(WithoutQtFlags(strings.Fields(line)), " "); got != want {
			t.Errorf("%s becomes %s, want %s", line, got, want)
		}
	}
}
