package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"
)

var (
	// fusedInstruction matches a fused multiply-add in the compiler's listing for arm64, and captures its source line.
	fusedInstruction = regexp.MustCompile(`\(([^()]*\.go:\d+)\)\tFN?M(?:ADD|SUB)[DS]\b`)
	// Pacing, pictures and statistics decide nothing in a run.
	outsideWorlds = regexp.MustCompile(`/internal/(cli|services|worlds/(drone/screen|soccer/server|soccer/calibrate))/|^gonum`)
)

// checkNothingIsFused reads the compiler's listing, and so also covers the lines that no run of the table reaches.
func checkNothingIsFused(t *testing.T, listing []byte) {
	found := fusedInstruction.FindAllSubmatch(listing, -1)
	if found == nil {
		t.Error("nothing is fused even outside the worlds, so the compiler's listing is not understood")
	}
	for _, line := range found {
		if !outsideWorlds.Match(line[1]) {
			t.Errorf("%s is fused, and so rounds differently; write x + float64(a*b)", line[1])
		}
	}
}

// A processor is a build target that rounds, or may fuse, in its own way.
type processor struct {
	goEnv string
	// emulator is the command that runs its binaries, unless this machine can.
	emulator string
	isNative bool
}

func processors() []processor {
	isAMD64 := runtime.GOARCH == "amd64"
	hasV3 := isAMD64 && cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI2
	return []processor{
		{"GOARCH=amd64 GOAMD64=v1", "qemu-x86_64", isAMD64},
		{"GOARCH=amd64 GOAMD64=v3", "qemu-x86_64 -cpu max", hasV3},
		{"GOARCH=arm64", "qemu-aarch64", runtime.GOARCH == "arm64"},
	}
}

// build compiles Myriad for the processor, and returns the command that runs it.
func (p processor) build(t *testing.T) []string {
	binary := filepath.Join(t.TempDir(), "myriad")
	command := []string{binary}
	if !p.isNative {
		command = append(strings.Fields(p.emulator), binary)
		if _, err := exec.LookPath(command[0]); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}

	isARM := strings.HasSuffix(p.goEnv, "arm64")
	args := []string{"build", "-o", binary}
	if isARM {
		args = append(args, "-gcflags="+module+"/...=-S")
	}
	build := exec.CommandContext(t.Context(), "go", append(args, ".")...)
	build.Env = append(os.Environ(), strings.Fields("CGO_ENABLED=0 "+p.goEnv)...)
	listing, err := build.CombinedOutput()
	check(t, err)
	if isARM {
		checkNothingIsFused(t, listing)
	}
	return command
}

// checkDigests does each run of digests.list with a command.
func checkDigests(t *testing.T, command []string) {
	table, err := os.ReadFile("testdata/digests.list")
	check(t, err)
	folder := t.TempDir()
	for _, inputs := range []string{"testdata/inputs", "../../examples/lattice", "../../examples/swarm"} {
		check(t, os.CopyFS(folder, os.DirFS(inputs)))
	}
	for line := range strings.Lines(string(table)) {
		words := strings.Fields(line)
		if words[0] == "#" {
			continue
		}
		got := outputOf(t, folder, slices.Concat(command, words[1:], []string{"-t", "--json"})...)
		if !strings.Contains(got, `"digest":"`+words[0]+`"`) {
			t.Errorf("%sgives %.30s", line, got)
		}
	}
}

func TestDigestsHold(t *testing.T) {
	t.Parallel()
	checkDigests(t, []string{"myriad"})
}

func TestDigestsHoldOnEveryProcessor(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles for other processors")
	}
	t.Parallel()
	for _, p := range processors() {
		t.Run(p.goEnv, func(t *testing.T) {
			if strings.HasSuffix(p.goEnv, "v3") {
				onlyIfThorough(t)
			}
			checkDigests(t, p.build(t))
		})
	}
}
