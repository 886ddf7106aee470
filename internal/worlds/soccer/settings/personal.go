package settings

import (
	"io"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// Personal is a user's lasting settings: grSim's own file, which is never written, and over it the edits made here.
type Personal struct {
	Settings
	// Read lists the files that there were.
	Read []string

	base Settings
	path string // of the edits; empty if the user has no folder for them
}

// LoadPersonal reads ~/.grsim.xml and myriad/soccer.conf in the user's configuration folder, where they exist.
func LoadPersonal(note func(error)) (*Personal, error) {
	p := &Personal{Settings: Default()}
	load := func(folder string, noFolder error, name string) (path string, err error) {
		if noFolder != nil {
			return "", nil
		}
		path = filepath.Join(folder, name)
		if _, absent := os.Stat(path); absent == nil {
			p.Read, err = append(p.Read, path), p.Load(path, nil, note)
		}
		return path, err
	}
	home, noHome := os.UserHomeDir()
	_, err := load(home, noHome, ".grsim.xml")
	if p.base = p.Settings; err == nil {
		folder, noFolder := os.UserConfigDir()
		p.path, err = load(folder, noFolder, filepath.Join("myriad", "soccer.conf"))
	}
	return p, err
}

// Keep makes an edit, and saves it.
func (p *Personal) Keep(name, value string) error {
	if err := p.Set(name, value); err != nil {
		return err
	} else if p.path == "" {
		return source.Errorf("there is no home folder to save the settings in")
	}
	if err := os.MkdirAll(filepath.Dir(p.path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(p.path, func(out io.Writer) error {
		_, err := io.WriteString(out, p.Text(p.base))
		return err
	})
}
