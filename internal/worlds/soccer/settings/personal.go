package settings

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// Personal holds a user's lasting settings. They are grSim's own file, which is never written,
// and on top of it a file of ours with the edits that were made in the viewer.
type Personal struct {
	Settings
	// Paths lists the files that were found.
	Paths []string

	// grSim holds the settings before the edits.
	grSim Settings
	// editsPath is empty if the user has no configuration folder.
	editsPath string
}

// LoadPersonal reads ~/.grsim.xml, and myriad/soccer.conf in the user's configuration folder, if they exist.
func LoadPersonal(files source.Opener, note func(error)) (*Personal, error) {
	p := &Personal{Settings: Default()}
	if home, err := os.UserHomeDir(); err == nil {
		if err := p.loadIfPresent(filepath.Join(home, ".grsim.xml"), files, note); err != nil {
			return nil, err
		}
	}
	p.grSim = p.Settings

	if folder, err := os.UserConfigDir(); err == nil {
		p.editsPath = filepath.Join(folder, "myriad", "soccer.conf")
		if err := p.loadIfPresent(p.editsPath, files, note); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Personal) loadIfPresent(path string, files source.Opener, note func(error)) error {
	if !exists(path) {
		// A sweep must notice if the file appears later. Opening a file notes it too.
		source.NoteInput(path)
		return nil
	}
	p.Paths = append(p.Paths, path)
	return p.Load(path, files, note)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// SaveEdit adds one edit to the user's file. It reads the file again under a lock, so the edits
// that other processes have saved in the meantime are kept.
func (p *Personal) SaveEdit(name, value string) error {
	if p.editsPath == "" {
		return source.Errorf("there is no home folder to save the settings in")
	}
	if err := os.MkdirAll(filepath.Dir(p.editsPath), 0o777); err != nil {
		return err
	}
	lock := flock.New(p.editsPath + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Close() }() // The lock file holds no data.

	saved := p.grSim
	if exists(p.editsPath) {
		if err := saved.Load(p.editsPath, nil, func(error) {}); err != nil {
			return err
		}
	}
	if strings.HasPrefix(strings.ToLower(name), "field.") {
		// The edit is meant for the field that this run shows, whichever division the file chooses.
		chosen := saved.Division
		saved.Division = p.Division
		if err := saved.Set(name, value); err != nil {
			return err
		}
		saved.Division = chosen
	} else if err := saved.Set(name, value); err != nil {
		return err
	}
	if err := p.Set(name, value); err != nil {
		return err
	}

	return atomicfile.Write(p.editsPath, func(out io.Writer) error {
		_, err := io.WriteString(out, saved.Text(p.grSim))
		return err
	})
}
