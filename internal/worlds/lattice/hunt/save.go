package hunt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/platform/child"
)

// Saved is a finding on the disk.
type Saved struct {
	World, Recording string
	// Command repeats it.
	Command []string
}

// flagsOf returns those of the lattice command that make a case, but for its files.
func (h *Hunt) flagsOf(f *Finding) []string {
	flags := []string{"-a", fmt.Sprint(f.Seed)}
	add := func(isSet bool, words ...string) {
		if isSet {
			flags = append(flags, words...)
		}
	}
	add(f.Jitter > 0, "--jitter", strings.Replace(f.Jitter.String(), "µ", "u", 1))
	add(f.Loss > 0, "--loss", strconv.FormatFloat(f.Loss, 'g', -1, 64))
	add(h.KeepConnected, "--keep-connected")
	add(h.RadioRange > 0, "--radio-range", strconv.FormatFloat(h.RadioRange, 'g', -1, 64))
	add(f.Kind == Unsettled, "-s", fmt.Sprint(f.At.Microseconds(), "us"))
	add(f.Kind != Unsettled && h.Until != world.Forever, "-s", fmt.Sprint(h.Until.Microseconds(), "us"))
	for _, param := range h.Params {
		add(true, "--set", param)
	}
	return flags
}

// newFolder returns the first of NAME, NAME-2 and so on that holds nothing, so that no finding replaces another.
func newFolder(name string) (string, error) {
	folder := filepath.Clean(name)
	for count := 2; ; count++ {
		if entries, _ := os.ReadDir(folder); len(entries) == 0 {
			return folder, os.MkdirAll(folder, 0o777)
		}
		folder = fmt.Sprint(filepath.Clean(name), "-", count)
	}
}

// Save writes a finding's files, and records its run. launcher is how the user starts this binary.
func (h *Hunt) Save(ctx context.Context, f *Finding, folder string, launcher []string, program string) (s Saved, err error) {
	if folder, err = newFolder(folder); err != nil {
		return s, err
	}
	write := func(name, text string) string {
		path := filepath.Join(folder, name)
		err = errors.Join(err, atomicfile.Write(path, func(out io.Writer) error {
			_, err := io.WriteString(out, text)
			return err
		}))
		return path
	}
	s.World, s.Recording = write("world.xml", f.World), filepath.Join(folder, "run.mcap")
	flags := append([]string{"-c", s.World, "-p", program}, h.flagsOf(f)...)
	if len(f.Faults) > 0 {
		flags = append(flags, "--scenario", write("faults.txt", fmt.Sprintf("version %d\n%s\n", scenario.FormatVersion, strings.Join(f.Faults, "\n"))))
	}
	if s.Command = slices.Concat(launcher, []string{"lattice", "-t"}, flags); f.Kind == Shared { // one run alone would show nothing
		s.Command = slices.Concat(launcher, []string{"hunt", "--exactly"}, flags)
	}
	write("repeat.txt", source.ShellLine(s.Command...)+"\n")
	return s, errors.Join(err, h.record(ctx, slices.Concat([]string{"lattice", "-t", "--threads=1", "--record", s.Recording}, flags), s.Recording))
}

func (h *Hunt) record(ctx context.Context, args []string, path string) error {
	var complaints strings.Builder
	cmd := exec.Command(h.Worker[0], args...)
	cmd.Stderr = &complaints
	process, err := child.Start(cmd, false)
	if err != nil {
		return err
	}
	limit, cancel := context.WithTimeout(ctx, h.Patience)
	defer cancel()
	defer context.AfterFunc(limit, process.Kill)()
	<-process.Ended // with a failure, as it should
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("the case could not be recorded: %s", strings.TrimSpace(complaints.String()))
	}
	return nil
}
