//go:build unix

package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestBlockCodes runs all tests that need a C++ compiler. They share one cache, so that the runtime is compiled once.
func TestBlockCodes(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles C++")
	}
	cache := cmp.Or(os.Getenv("MYRIAD_CACHE"), t.TempDir())
	t.Run("AgreeWithVisibleSim", func(t *testing.T) { checkVisibleSimsResults(t, cache) })
	t.Run("Scripts", func(t *testing.T) {
		examples, err := filepath.Abs("../../examples")
		check(t, err)
		frozen, err := filepath.Abs("testdata/blockcodes/hops-v2.mcap")
		check(t, err)
		testscript.Run(t, testscript.Params{
			Dir:  "testdata/blockcodes",
			Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
			Condition: func(name string) (bool, error) {
				return name == "thorough" && os.Getenv("MYRIAD_THOROUGH") != "", nil
			},
			Setup: func(env *testscript.Env) error {
				env.Setenv("MYRIAD_CACHE", cache)
				env.Setenv("EXAMPLES", examples)
				env.Setenv("FROZEN", frozen)
				return nil
			},
		})
	})
}

// checkVisibleSimsResults runs each row of expected.tsv, which holds what VisibleSim gives for the same sources.
func checkVisibleSimsResults(t *testing.T, cache string) {
	folder, err := filepath.Abs("testdata/blockcodes")
	check(t, err)
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	check(t, err)

	for _, want := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Fields(want)
		program := columns[0]
		seed := columns[1]
		args := []string{"lattice", "-t", "-g", "--json", "-a", seed, "-p", filepath.Join(folder, program)}
		cmd := exec.CommandContext(t.Context(), "myriad", args...)
		cmd.Dir = t.TempDir()
		cmd.Env = append(os.Environ(), "MYRIAD_CACHE="+cache)
		cmd.Stderr = t.Output()
		output, err := cmd.Output()
		check(t, err)

		var report struct {
			Seconds                    float64 `json:"sim_time_s"`
			Modules, Messages, Motions int
		}
		check(t, json.Unmarshal(output, &report))
		got := fmt.Sprintf("%s\t%s\t%d\t%.0f\t%d\t%d\t%s", program, seed, report.Modules,
			math.Round(report.Seconds*1e6), report.Messages, report.Motions,
			hashOfModules(t, filepath.Join(cmd.Dir, ".confCheck.xml")))
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// hashOfModules hashes a saved world's modules, as lines "x,y,z #RRGGBB" in order of cell.
func hashOfModules(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	check(t, err)
	type module struct {
		cell [3]int
		line string
	}
	listColor := regexp.MustCompile(`<blockList[^>]* color="([^"]*)"`).FindStringSubmatch(string(text))[1]
	var modules []module
	pattern := regexp.MustCompile(`<block position="([^"]*)"(?:[^>]* color="([^"]*)")?`)
	for _, match := range pattern.FindAllStringSubmatch(string(text), -1) {
		m := module{line: match[1] + " " + hexColor(cmp.Or(match[2], listColor)) + "\n"}
		_, err := fmt.Sscanf(match[1], "%d,%d,%d", &m.cell[0], &m.cell[1], &m.cell[2])
		check(t, err)
		modules = append(modules, m)
	}
	slices.SortFunc(modules, func(a, b module) int { return slices.Compare(a.cell[:], b.cell[:]) })

	var lines []byte
	for _, m := range modules {
		lines = append(lines, m.line...)
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(lines))
}

// hexColor writes a colour of the form "r,g,b" as "#RRGGBB", and leaves any other alone.
func hexColor(color string) string {
	var red, green, blue int
	if _, err := fmt.Sscanf(color, "%d,%d,%d", &red, &green, &blue); err != nil {
		return color
	}
	return fmt.Sprintf("#%02X%02X%02X", red, green, blue)
}
