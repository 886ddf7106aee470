// Release builds the packages of a release from the checkout: an archive for each platform, a .deb for each Linux one, and the Python wheel.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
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

const platforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	out := flag.String("out", "dist", "write into this `FOLDER`")
	only := flag.String("platforms", platforms, "build for these `PLATFORMS`")
	flag.Parse()
	if err := release(*out, strings.Fields(*only)); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(env []string, words ...string) ([]byte, error) {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", strings.Join(words, " "), err)
	}
	return output, nil
}

func release(out string, platforms []string) error {
	scratch, err := os.MkdirTemp("", "myriad-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	made := map[string][]byte{}
	if err := buildWheel(scratch, made); err != nil {
		return err
	}
	manual, err := manualFiles()
	for i := 0; i < len(platforms) && err == nil; i++ {
		err = pack(platforms[i], scratch, manual, made)
	}
	if err = errors.Join(err, os.MkdirAll(out, 0o777)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(made)) {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(made[name]), name)
		err = errors.Join(err, os.WriteFile(filepath.Join(out, name), made[name], 0o666))
		fmt.Println(filepath.Join(out, name))
	}
	return errors.Join(err, os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666))
}

// buildWheel works on a copy, since the build leaves files behind.
func buildWheel(scratch string, made map[string][]byte) error {
	folder, name := filepath.Join(scratch, "python"), "myriad_robots-"+version.Number+"-py3-none-any.whl"
	if err := os.CopyFS(folder, os.DirFS("sdk/python")); err != nil {
		return err
	}
	_, err := run(nil, ".tools/venv/bin/pip", "wheel", "--quiet", "--disable-pip-version-check", "--no-deps", "--wheel-dir", scratch, folder)
	if err == nil {
		made[name], err = os.ReadFile(filepath.Join(scratch, name))
	}
	return err
}

// manualFiles returns what every package has beside its binary: the manual with its examples, and the shells' completions.
func manualFiles() (files []file, err error) {
	tracked, err := run(nil, "git", "ls-files", "-z", "README.md", "docs", "examples", "sdk/README.md")
	for name := range strings.FieldsFuncSeq(string(tracked), func(r rune) bool { return r == 0 }) {
		content, unread := os.ReadFile(name)
		files, err = append(files, file{name, content, 0o644}), errors.Join(err, unread)
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		script, failed := run([]string{"CGO_ENABLED=0"}, "go", "run", "-trimpath", "./cmd/myriad", "completion", shell)
		files, err = append(files, file{"completions/myriad." + shell, script, 0o644}), errors.Join(err, failed)
	}
	return files, err
}

func pack(platform, scratch string, manual []file, made map[string][]byte) error {
	system, architecture, _ := strings.Cut(platform, "/")
	env, binary := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + architecture}, file{name: "myriad", mode: 0o755}
	stem, archive, ending := fmt.Sprintf("myriad_%s_%s_%s", version.Number, system, architecture), tarOf, ".tar.gz"
	if system == "windows" {
		binary.name, archive, ending = "myriad.exe", zipOf, ".zip"
	}
	built := filepath.Join(scratch, binary.name)
	if _, err := run(env, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", built, "./cmd/myriad"); err != nil {
		return err
	}
	notices, err := noticesOf(env)
	if err != nil {
		return err
	} else if binary.content, err = os.ReadFile(built); err != nil {
		return err
	}
	files := append([]file{binary, {"NOTICES.txt", notices, 0o644}}, manual...)
	if made[stem+ending], err = archive(stem+"/", files); err != nil || system != "linux" {
		return err
	}
	made[fmt.Sprintf("myriad_%s_%s.deb", version.Number, architecture)], err = debOf(architecture, files, scratch)
	return err
}
