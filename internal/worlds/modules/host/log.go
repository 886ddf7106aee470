package host

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// watchdogName names the watchdog's own log. A module of that name gets an underscore after it.
const watchdogName = "watchdog"

// Logs holds the log files of one run: one for each module with code, and one for the watchdog.
// A process gets its file as its standard output, so it writes there with no help from Myriad.
type Logs struct {
	// folder is empty if the logs are temporary files that last only as long as the run.
	folder string
	// files holds the logs by their names, without the extension.
	files map[string]*os.File
}

// OpenLogs starts the logs of some modules in a folder. It declares them all as outputs before it
// empties any. With an empty folder name, the logs are not kept.
func OpenLogs(folder string, modules []*manifest.Module, files *world.Files) (*Logs, error) {
	logs := &Logs{folder: folder, files: map[string]*os.File{}}
	names := []string{watchdogName}
	for _, m := range modules {
		names = append(names, logName(m))
	}

	if folder != "" {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return nil, cannotKeepLogs(err)
		}
		for _, name := range names {
			if err := files.WillWrite("the log of "+name, logs.path(name)); err != nil {
				return nil, err
			}
		}
	}
	for _, name := range names {
		file, err := logs.create(name)
		if err != nil {
			return nil, errors.Join(cannotKeepLogs(err), logs.Close())
		}
		logs.files[name] = file
	}
	return logs, nil
}

func cannotKeepLogs(cause error) error {
	return source.Errorf("cannot keep logs: %v; choose another folder with --logs", cause)
}

func logName(m *manifest.Module) string {
	if m.Identifier == watchdogName {
		return watchdogName + "_"
	}
	return m.Identifier
}

func (l *Logs) path(name string) string { return filepath.Join(l.folder, name+".log") }

func (l *Logs) create(name string) (*os.File, error) {
	if l.folder != "" {
		return os.OpenFile(l.path(name), os.O_RDWR|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o666)
	}
	file, err := os.CreateTemp("", "myriad-log")
	if err == nil {
		// Windows cannot remove an open file, and then the system clears it later.
		_ = os.Remove(file.Name())
	}
	return file, err
}

// Close closes all the logs.
func (l *Logs) Close() (err error) {
	for _, file := range l.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

func (l *Logs) fileOf(m *manifest.Module) *os.File { return l.files[logName(m)] }

// notef adds a line to the watchdog's log, stamped with the time of day.
func (l *Logs) notef(format string, args ...any) {
	stamp := time.Now().Format("2006-01-02 15:04:05.000")
	fmt.Fprintf(l.files[watchdogName], "%s %s\n", stamp, fmt.Sprintf(format, args...))
}

// describeLastOutput returns the end of a module's log, as a clause of an error message.
func (l *Logs) describeLastOutput(m *manifest.Module) string {
	file := l.fileOf(m)
	lines := lastLines(file)
	if len(lines) == 0 {
		return "it has printed nothing"
	}
	heading := "its last output"
	if l.folder != "" {
		heading += ", from " + file.Name()
	}
	return heading + ":\n  " + strings.Join(lines, "\n  ")
}

// lastLines returns the last few lines of a file, made safe for a terminal.
func lastLines(file *os.File) []string {
	const maxBytes, maxLines = 2000, 12
	info, err := file.Stat()
	if err != nil {
		return nil
	}
	tail := make([]byte, min(info.Size(), maxBytes))
	// After a short read, the part that was read will do.
	n, _ := file.ReadAt(tail, info.Size()-int64(len(tail)))
	text := strings.TrimSpace(strings.ReplaceAll(string(tail[:n]), "\t", "  "))

	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, source.Printable(strings.TrimRight(line, "\r\n")))
	}
	return lines[max(0, len(lines)-maxLines):]
}
