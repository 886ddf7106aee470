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
	fused = regexp.MustCompile(`\(([^()]*\.go:\d+)\)\tFN?M(?:ADD|SUB)[DS]\b`)
	// Pacing, pictures and statistics decide nothing in a run.
	outsideWorlds = regexp.MustCompile(`/internal/(cli|services|worlds/(drone/screen|soccer/server|soccer/calibrate))/`)
)

// wantUnfused also covers the lines that no run of the table reaches.
func wantUnfused(t *testing.T, listing []byte) {
	found := fused.FindAllSubmatch(listing, -1)
	if found == nil {
		t.Error("nothing is fused even outside the worlds, so the compiler's listing is not understood")
	}
	for _, line := range found {
		if !outsideWorlds.Match(line[1]) {
			t.Errorf("%s is fused, and so rounds differently; write x + float64(a*b)", line[1])
		}
	}
}

// Each target rounds, or may fuse, in its own way.
func TestDigestsHoldOnEveryProcessor(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/digests.list")
	check(t, err)
	isAMD64 := runtime.GOARCH == "amd64"
	for _, target := range []struct {
		env, emulator string
		isNative      bool
	}{
		{"GOARCH=amd64 GOAMD64=v1", "qemu-x86_64", isAMD64},
		{"GOARCH=amd64 GOAMD64=v3", "qemu-x86_64 -cpu max", isAMD64 && cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI2},
		{"GOARCH=arm64", "qemu-aarch64", runtime.GOARCH == "arm64"},
	} {
		t.Run(target.env, func(t *testing.T) {
			if strings.HasSuffix(target.env, "v3") {
				onlyIfThorough(t)
			}
			command := []string{filepath.Join(t.TempDir(), "myriad")}
			build := exec.CommandContext(t.Context(), "go", "build", "-o", command[0], ".")
			isARM := strings.HasSuffix(target.env, "arm64")
			if isARM {
				build.Args = slices.Insert(build.Args, 2, "-gcflags="+module+"/...=-S")
			}
			if !target.isNative {
				command = append(strings.Fields(target.emulator), command[0])
				if _, err := exec.LookPath(command[0]); err != nil && os.Getenv("CI") == "" {
					t.Skip(err)
				}
			}
			build.Env = append(os.Environ(), strings.Fields("CGO_ENABLED=0 "+target.env)...)
			listing, err := build.CombinedOutput()
			if check(t, err); isARM {
				wantUnfused(t, listing)
			}
			folder := t.TempDir()
			for _, inputs := range []string{"testdata/inputs", "../../examples/lattice", "../../examples/swarm"} {
				check(t, os.CopyFS(folder, os.DirFS(inputs)))
			}
			for line := range strings.Lines(string(table)) {
				words := strings.Fields(line)
				if words[0] == "#" {
					continue
				}
				if got := outputOf(t, folder, slices.Concat(command, words[1:], []string{"-t", "--json"})...); !strings.Contains(got, `"digest":"`+words[0]+`"`) {
					t.Errorf("%sgives %.30s", line, got)
				}
			}
		})
	}
}
