package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"
)

// Each target rounds, or may fuse, in its own way.
func TestDigestsHoldOnEveryProcessor(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile("testdata/digests.txt")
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
			command := []string{filepath.Join(t.TempDir(), "myriad")}
			build := exec.CommandContext(t.Context(), "go", "build", "-o", command[0], ".")
			if !target.isNative {
				command = append(strings.Fields(target.emulator), command[0])
				if _, err := exec.LookPath(command[0]); err != nil && os.Getenv("CI") == "" {
					t.Skip(err)
				}
			}
			build.Env = append(os.Environ(), strings.Fields(target.env)...)
			check(t, build.Run())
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
