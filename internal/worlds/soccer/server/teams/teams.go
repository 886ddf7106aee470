// Package teams runs the software of a match's two teams, and makes one that crashes or hangs forfeit.
//
// A forfeit is a command to the match like any other. So it is recorded, and the recording repeats
// without the teams' software.
package teams

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
)

// An Entry says who plays for a team. The zero value is a team whose software someone else starts.
type Entry struct {
	IsScripted bool
	// Words are the program and its arguments, if Myriad starts it.
	Words []string
}

// ParseEntry reads "scripted", "external" or a command line.
func ParseEntry(text string) (Entry, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "scripted":
		return Entry{IsScripted: true}, nil
	case "external":
		return Entry{}, nil
	case "":
		return Entry{}, errors.New("want scripted, external or a command")
	}
	words, err := source.SplitWords(text)
	if err != nil {
		return Entry{}, err
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		hint := source.DidYouMean(words[0], []string{"scripted", "external"})
		return Entry{}, fmt.Errorf("cannot run %s: %w%s", source.Quote(words[0]), errors.Unwrap(err), hint)
	}
	return Entry{Words: words}, nil
}

// scriptExtensions end the names of files that an interpreter runs.
var scriptExtensions = []string{".py", ".sh", ".jar", ".js", ".jl", ".lua", ".rb"}

// CodeFiles returns the files of the team's code that its command names: the program, unless it is
// found on the PATH, and any script. Other arguments are left out, since the team may write those files.
func (e Entry) CodeFiles() []string {
	var paths []string
	for i, word := range e.Words {
		isProgram := i == 0 && filepath.Base(word) != word
		isScript := i > 0 && slices.Contains(scriptExtensions, filepath.Ext(word))
		if info, err := os.Stat(word); (isProgram || isScript) && err == nil && info.Mode().IsRegular() {
			paths = append(paths, word)
		}
	}
	return paths
}

// namesTracker reports whether the team's command has {tracker} or {tracker_port}.
func (e Entry) namesTracker() bool {
	return slices.ContainsFunc(e.Words, func(word string) bool {
		return strings.Contains(word, "{tracker}") || strings.Contains(word, "{tracker_port}")
	})
}

// Facts are what a team's program is told, by name. Each replaces {name} in its command, and is in
// its environment as MYRIAD_NAME.
type Facts map[string]string

// AddAddress adds a HOST:PORT under a name, and its port alone under NAME_port.
func (f Facts) AddAddress(name, address string) {
	_, port, _ := net.SplitHostPort(address) // The server has accepted the address.
	f[name] = address
	f[name+"_port"] = port
}

// FreeAddress returns a UDP address on loopback at which nothing listens now.
func FreeAddress() (string, error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return "", err
	}
	return conn.LocalAddr().String(), conn.Close()
}

// A program is a team's running software.
type program struct {
	*child.Process
	output *child.Lines
}

// start runs a command. Its output goes to log, with the team's name before each line.
func start(words []string, facts Facts, log io.Writer) (*program, error) {
	var replacements []string
	environment := os.Environ()
	for name, value := range facts {
		replacements = append(replacements, "{"+name+"}", value)
		environment = append(environment, "MYRIAD_"+strings.ToUpper(name)+"="+value)
	}
	replacer := strings.NewReplacer(replacements...)
	cmd := exec.Command(words[0])
	for _, word := range words[1:] {
		cmd.Args = append(cmd.Args, replacer.Replace(word))
	}

	output := &child.Lines{Take: func(line string) { fmt.Fprintf(log, "%s: %s\n", facts["team"], line) }}
	cmd.Env = environment
	cmd.Stdout = output
	cmd.Stderr = output
	// A process that the program has left behind may keep its output open.
	cmd.WaitDelay = 100 * time.Millisecond
	process, err := child.Start(cmd, false)
	if err != nil {
		return nil, source.Errorf("--%s: %v", facts["team"], err)
	}
	return &program{Process: process, output: output}, nil
}

// endsWithin reports whether the program has ended, or does so within a time.
func (p *program) endsWithin(timeout time.Duration) bool {
	select {
	case <-p.Ended:
		return true
	case <-time.After(timeout):
		return false
	}
}

// stop lets the program end by itself, then asks it to, and then kills it and all that it has started.
func (p *program) stop() {
	const timeToNotice, timeToCleanUp = 300 * time.Millisecond, time.Second
	if !p.endsWithin(timeToNotice) && p.Process.Process.Signal(syscall.SIGTERM) == nil {
		p.endsWithin(timeToCleanUp)
	}
	p.Kill()
	p.output.Flush()
}

// ending says how the program, which has ended, did so.
func (p *program) ending() error { return fmt.Errorf("its program ended (%v)", p.ProcessState) }
