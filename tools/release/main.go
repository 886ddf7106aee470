// Command release builds the packages of a release from the checkout: an archive for each platform,
// a .deb and an .rpm for each Linux platform, and the Python wheel. With the same tools, one commit
// always gives the same archives and the same wheel.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/project/version"
)

const allPlatforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	out := flag.String("out", "dist", "write into this `FOLDER`")
	platforms := flag.String("platforms", allPlatforms, "build for these `PLATFORMS`")
	flag.Parse()
	if err := release(*out, strings.Fields(*platforms)); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// run runs a command with further environment variables, and returns its output.
func run(env []string, words ...string) ([]byte, error) {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", strings.Join(words, " "), err)
	}
	return output, nil
}

// A builder collects the packages in memory, so that a failure leaves no partial release.
type builder struct {
	scratch string
	// manual lists the files that every package has beside its binary.
	manual []file
	// packages holds each package's contents by its file name.
	packages map[string][]byte
}

// release builds all packages, and writes them into a folder.
func release(out string, platforms []string) error {
	scratch, err := os.MkdirTemp("", "myriad-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // The system clears what is left.

	b := builder{scratch: scratch, packages: map[string][]byte{}}
	for _, step := range []func() error{b.buildWheel, b.readManual, b.generateCompletions} {
		if err := step(); err != nil {
			return err
		}
	}
	for _, platform := range platforms {
		if err := b.buildPlatform(platform); err != nil {
			return err
		}
	}
	return b.write(out)
}

// write writes the packages and their checksums, and prints each package's path.
func (b *builder) write(out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(b.packages)) {
		path := filepath.Join(out, name)
		if err := os.WriteFile(path, b.packages[name], 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(b.packages[name]), name)
		fmt.Println(path)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// buildWheel works on a copy of the Python package, since the build leaves files behind.
func (b *builder) buildWheel() error {
	folder := filepath.Join(b.scratch, "python")
	if err := os.CopyFS(folder, os.DirFS("sdk/python")); err != nil {
		return err
	}
	// Setuptools gives this time to the wheel's files.
	env := []string{fmt.Sprint("SOURCE_DATE_EPOCH=", fileTime.Unix())}
	_, err := run(env, ".tools/venv/bin/pip", "wheel", "--quiet", "--disable-pip-version-check", "--no-deps",
		"--wheel-dir", b.scratch, folder)
	if err != nil {
		return err
	}
	name := "myriad_robots-" + version.Number + "-py3-none-any.whl"
	b.packages[name], err = os.ReadFile(filepath.Join(b.scratch, name))
	return err
}

// readManual reads the manual and the examples, as far as git tracks them.
func (b *builder) readManual() error {
	tracked, err := run(nil, "git", "ls-files", "-z", "README.md", "docs", "examples", "sdk/README.md")
	if err != nil {
		return err
	}
	for name := range strings.FieldsFuncSeq(string(tracked), func(r rune) bool { return r == 0 }) {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		b.manual = append(b.manual, file{name: name, content: content, mode: 0o644})
	}
	return nil
}

func (b *builder) generateCompletions() error {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		script, err := run([]string{"CGO_ENABLED=0"}, "go", "run", "-trimpath", "./cmd/myriad", "completion", shell)
		if err != nil {
			return err
		}
		b.manual = append(b.manual, file{name: "completions/myriad." + shell, content: script, mode: 0o644})
	}
	return nil
}

// buildPlatform builds the packages of a platform such as linux/amd64.
func (b *builder) buildPlatform(platform string) error {
	system, architecture, _ := strings.Cut(platform, "/")
	files, err := b.filesFor(system, architecture)
	if err != nil {
		return err
	}
	stem := fmt.Sprintf("myriad_%s_%s_%s", version.Number, system, architecture)
	if system == "windows" {
		b.packages[stem+".zip"], err = zipOf(stem+"/", files)
		return err
	}
	b.packages[stem+".tar.gz"], err = tarOf(stem+"/", files)
	if err != nil || system != "linux" {
		return err
	}
	return b.buildLinuxPackages(architecture, files)
}

// filesFor compiles a platform's binary, and returns it with its notices and the manual.
func (b *builder) filesFor(system, architecture string) ([]file, error) {
	name := "myriad"
	if system == "windows" {
		name += ".exe"
	}
	path := filepath.Join(b.scratch, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + architecture}
	if _, err := run(env, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./cmd/myriad"); err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	notices, err := noticesOf(env)
	if err != nil {
		return nil, err
	}
	files := []file{{name: name, content: binary, mode: 0o755}, {name: "NOTICES.txt", content: notices, mode: 0o644}}
	return append(files, b.manual...), nil
}
