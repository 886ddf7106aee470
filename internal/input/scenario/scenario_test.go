package scenario

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/world"
)

// lines joins commands into one text, or returns the error.
func lines(commands []world.TimedCommand, err error) string {
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, c := range commands {
		all = append(all, fmt.Sprint(c.At, " ", c.Command))
	}
	return strings.Join(all, "; ")
}

func TestVersion1Opens(t *testing.T) {
	const want = "0s add 3 0 0 #FF8800; 250µs tap 1 2; 10ms cut 1 2; " +
		"1.5s restore 1 2; 2s roll 2 cw; 1m0s crash 2; 1h0m0s remove 1"
	if got := lines(Load("testdata/v1.txt", nil)); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestAScenarioAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{
		"1.5s cut 1 2\n2s tap 3",
		"\ufeff  1.5 s:  cut 1, 2\r\n\r\n2000\ttap\t3\r\n",
		"time,command,first,second\n1500ms,cut,1,2\n\"2s\",\"tap\",3,\n,,,",
		"Time;Command;;\n1,5s;cut;1;2\n2s;tap;3;",
		"\xff\xfe" + strings.Join(strings.Split("1.5s cut 1 2\n2s tap 3", ""), "\x00") + "\x00",
	} {
		if got := lines(Read(strings.NewReader(text), "f")); got != "1.5s cut 1 2; 2s tap 3" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestABadLineNamesItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"1s tap 1\n  tap 2": "f:2:3: ", "1s": "f:1:1: want a command after the time", "-1s tap 1": "f:1:1: ",
		"1s tap " + strings.Repeat("1", 2<<20): "f:1:",
	} {
		if got := lines(Read(strings.NewReader(text), "f")); !strings.HasPrefix(got, want) {
			t.Errorf("got %.80s, want %s", got, want)
		}
	}
}
