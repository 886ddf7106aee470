package host

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// WatchdogLog is the name of the watchdog's own, which no module's can be.
const WatchdogLog = "watchdog"

// Logs are the files of one run, one for each module and one for the watchdog.
type Logs struct {
	folder   string
	files    []*os.File
	watchdog *Log
}

// Log is one of them.
type Log struct {
	logs *Logs
	file *os.File
}

// OpenLogs begins them in a folder. With "", they have no names, and last only as long as the run.
func OpenLogs(folder string) (l *Logs, err error) {
	if l = (&Logs{folder: folder}); folder != "" {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return nil, source.Errorf("cannot keep logs: %v; choose another folder with --logs", err)
		}
	}
	l.watchdog, err = l.open(WatchdogLog)
	return l, err
}

// Of begins a module's.
func (l *Logs) Of(identifier string) (*Log, error) {
	if identifier == WatchdogLog {
		identifier += "_"
	}
	return l.open(identifier)
}

func (l *Logs) open(name string) (_ *Log, err error) {
	var file *os.File
	if l.folder == "" {
		if file, err = os.CreateTemp("", "myriad-log"); err == nil {
			_ = os.Remove(file.Name()) // where that fails, the system clears it
		}
	} else {
		file, err = os.OpenFile(filepath.Join(l.folder, name+".log"), os.O_RDWR|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o666)
	}
	if err != nil {
		return nil, source.Errorf("cannot keep logs: %v; choose another folder with --logs", err)
	}
	l.files = append(l.files, file)
	return &Log{l, file}, nil
}

// Notef adds a line to the watchdog's.
func (l *Logs) Notef(format string, args ...any) {
	fmt.Fprintf(l.watchdog.file, "%s %s\n", time.Now().Format("2006-01-02 15:04:05.000"), fmt.Sprintf(format, args...))
}

// Close closes all.
func (l *Logs) Close() (err error) {
	for _, file := range l.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

// output is the file itself, so that a process writes to it with no help from this one.
func (l *Log) output() io.Writer { return l.file }

func (l *Log) place() string {
	if l.logs.folder == "" {
		return ""
	}
	return ", from " + l.file.Name()
}

func (l *Log) tail() string {
	const mostBytes, mostLines = 2000, 12
	info, err := l.file.Stat()
	if err != nil {
		return ""
	}
	text := make([]byte, min(info.Size(), mostBytes))
	n, _ := l.file.ReadAt(text, info.Size()-int64(len(text))) // what there is will do
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text[:n]), "\t", "  ")), "\n")
	lines = lines[max(0, len(lines)-mostLines):]
	for i := range lines {
		lines[i] = source.Printable(strings.TrimRight(lines[i], "\r"))
	}
	return strings.Join(lines, "\n")
}
