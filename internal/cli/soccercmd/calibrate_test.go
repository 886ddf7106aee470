package soccercmd

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
)

func TestNoCalibrationOutputReplacesAnInput(t *testing.T) {
	const track = "t_s,x_m,y_m\n0,0,0\n0.1,0.1,0\n0.2,0.2,0\n0.3,0.3,0\n"
	const settings = "ball.roll = 0.4\n"
	commands := map[string]func(*command.Context) *cobra.Command{
		"shot": shotCommand, "compare": compareCommand, "fit": fitCommand,
	}
	for _, c := range []struct{ input, text, line string }{
		{input: "field.conf", text: settings, line: "shot --settings field.conf -o field.conf"},
		{input: "field.conf", text: settings, line: "shot --settings field.conf -o link.png"},
		{input: "f.png", text: settings, line: "compare --settings f.png --measured-csv track.csv --plot ./f.png"},
		{input: "kick.csv", text: track, line: "compare --measured-csv kick.csv --plot link.png"},
		{input: "shot.json", text: "{}", line: "compare shot.json --measured-csv track.csv --plot link.png"},
		{input: "paper.json", text: "{}", line: "compare --reference-json paper.json --plot link.png"},
		{input: "field.xml", text: settings, line: "fit track.csv --settings field.xml -o ."},
		{input: "fit.png", text: track, line: "fit fit.png -o ."},
		{input: "Fitted-Blue.ini", text: track, line: "fit track.csv Fitted-Blue.ini -o ."},
	} {
		t.Run(c.line, func(t *testing.T) {
			folder := t.TempDir()
			t.Chdir(folder)
			t.Setenv("HOME", folder)
			t.Setenv("XDG_CONFIG_HOME", filepath.Join(folder, "config"))
			for _, err := range []error{
				os.WriteFile("track.csv", []byte(track), 0o600),
				os.WriteFile(c.input, []byte(c.text), 0o600),
				os.Link(c.input, "link.png"),
			} {
				if err != nil {
					t.Fatal(err)
				}
			}

			words := strings.Fields(c.line)
			cmd := commands[words[0]](&command.Context{Stdout: io.Discard, Stderr: io.Discard})
			cmd.SetArgs(words[1:])
			cmd.SetOut(io.Discard)
			cmd.SetErr(io.Discard)
			err := cmd.ExecuteContext(t.Context())
			if !source.IsBadInput(err) || !strings.Contains(err.Error(), c.input+", which is an input") {
				t.Errorf("got %v", err)
			}
			if text, _ := os.ReadFile(c.input); string(text) != c.text {
				t.Errorf("the input now holds %q", text)
			}
		})
	}
}
