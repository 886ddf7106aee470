package hunt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/platform/child"
)

// A saved finding has these files, beside worldFile and faultsFile.
const (
	recordingFile = "run.mcap"
	commandFile   = "repeat.txt"
)

// Saved says where a finding is on the disk.
type Saved struct {
	// World and Recording are paths.
	World     string
	Recording string
	// Command repeats the failure.
	Command []string
}

// save writes a finding's files into a folder of their own, and records its run.
func (h *hunter) save(ctx context.Context, f *Finding) (Saved, error) {
	folder, err := claimFolder(h.Folder)
	if err != nil {
		return Saved{}, fmt.Errorf("cannot save the case: %w", err)
	}
	saved := Saved{World: filepath.Join(folder, worldFile), Recording: filepath.Join(folder, recordingFile)}
	err = writeText(saved.World, f.World)

	flags := slices.Concat([]string{"-c", saved.World, "-p", h.Setup.Program}, h.flagsOf(f))
	if len(f.Faults) > 0 {
		path := filepath.Join(folder, faultsFile)
		text := fmt.Sprintf("version %d\n%s\n", scenario.FormatVersion, strings.Join(f.Faults, "\n"))
		err = errors.Join(err, writeText(path, text))
		flags = append(flags, "--scenario", path)
	}

	subcommand := []string{"lattice", "-t"}
	if f.Kind == SharedState {
		// Shared state shows only when two runs are compared, which the hunt does.
		subcommand = []string{"hunt", "--exactly"}
	}
	saved.Command = slices.Concat(child.Launcher(), subcommand, flags)
	err = errors.Join(err, writeText(filepath.Join(folder, commandFile), source.ShellLine(saved.Command...)+"\n"))
	return saved, errors.Join(err, h.record(ctx, flags, saved.Recording))
}

func writeText(path, text string) error {
	return atomicfile.Write(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}

// claimFolder returns the first of NAME, NAME-2, NAME-3… that is new or empty,
// so a finding never replaces an input or an earlier finding.
func claimFolder(name string) (string, error) {
	name = filepath.Clean(name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return "", err
	}
	folder := name
	for count := 2; ; count++ {
		err := claimIfEmpty(folder)
		if !errors.Is(err, fs.ErrExist) {
			return folder, err
		}
		folder = fmt.Sprintf("%s-%d", name, count)
	}
}

// claimIfEmpty claims a folder by creating its world file, which only one of several hunts can do.
// It returns fs.ErrExist if the name is taken.
func claimIfEmpty(folder string) error {
	if err := os.Mkdir(folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if entries, err := os.ReadDir(folder); err != nil || len(entries) > 0 {
		return fs.ErrExist
	}
	file, err := os.OpenFile(filepath.Join(folder, worldFile), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

// flagsOf returns the flags of the lattice command that make a case, apart from its files and its program.
func (h *hunter) flagsOf(f *Finding) []string {
	setup := *h.Setup
	setup.Params = h.rules.Params
	setup.Jitter = f.Jitter
	setup.Loss = f.Loss
	flags := append([]string{"-a", fmt.Sprint(f.Seed)}, setup.RunFlags()...)

	until := h.rules.Until
	if f.Kind == Unsettled {
		// Without a limit, the command would never end.
		until = f.EndedAt
	}
	if until != world.Forever {
		flags = append(flags, "-s", fmt.Sprintf("%dus", until.Microseconds()))
	}
	return flags
}

// record runs the saved case with the lattice command, in another process since it may hang or exit.
func (h *hunter) record(ctx context.Context, flags []string, path string) error {
	args := slices.Concat([]string{"lattice", "-t", "--threads=1", "--record", path}, flags)
	cmd := exec.Command(h.workerCommand[0], args...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	process, err := child.Start(cmd, false)
	if err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, h.Timeout)
	defer cancel()
	select {
	case <-process.Ended:
	case <-ctx.Done():
		process.Kill()
	}

	// The run is meant to fail, so only the file shows whether recording worked.
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("the case could not be recorded: %s", strings.TrimSpace(stderr.String()))
	}
	return nil
}
