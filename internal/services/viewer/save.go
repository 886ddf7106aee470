package viewer

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// maxWindowPixels is the longest side that a configuration file may give its window.
const maxWindowPixels = 100_000

type fileReport struct {
	Type string `json:"type"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// save writes the world, as it is at the tab's time, into the viewer's folder.
func (t *tab) save(view scene.View) error {
	width := view.Window[0]
	height := view.Window[1]
	isInRange := min(width, height) >= 1 && max(width, height) <= maxWindowPixels
	if view.Window != [2]int{} && !isInRange {
		return fmt.Errorf("cannot save a window of %d by %d pixels", width, height)
	}

	edits := t.editsShown()
	t.look(t.ctx, func(w world.World, err error) {
		var paths []string
		if err == nil {
			paths, err = t.writeWorld(w, view)
		}
		if err != nil {
			t.post(func() { t.notify("", fmt.Errorf("cannot save: %w", err)) })
			return
		}
		t.markSaved(edits)
		t.post(func() { t.notify("saved as "+strings.Join(paths, ", "), nil) })
	})
	return nil
}

// SaveEdits saves a world whose run is over, if it has edits that the user has neither saved nor
// given up, as after Ctrl-C in the terminal. It returns the paths of the files, if any.
func (v *Viewer) SaveEdits(w world.World) ([]string, error) {
	if v.snapshot().edits.unsaved() == 0 {
		return nil, nil
	}
	return v.writeWorld(w, scene.View{})
}

// download sends the page the main file that save would write.
func (t *tab) download() {
	t.look(t.ctx, func(w world.World, err error) {
		var text strings.Builder
		if err == nil {
			err = saveTo(&text, w, scene.View{})
		}
		if err != nil {
			t.post(func() { t.notify("", fmt.Errorf("cannot save: %w", err)) })
			return
		}
		name := strings.Replace(t.source.SavedAs, "_*", "", 1)
		t.post(func() { t.send(fileReport{Type: "file", Name: name, Text: text.String()}) })
	})
}

var errNoFileFormat = errors.New("this world has no file format")

func saveTo(out io.Writer, w world.World, view scene.View) error {
	saver, isSaver := world.As[world.Saver](w)
	if !isSaver {
		return errNoFileFormat
	}
	return saver.Save(out, view)
}

// writeWorld saves a world under an automatic name, as atomicfile.Reserve picks it, and returns
// the paths of all its files.
func (v *Viewer) writeWorld(w world.World, view scene.View) ([]string, error) {
	if v.source.SavedAs == "" {
		return nil, errNoFileFormat
	}
	pattern, err := filepath.Abs(filepath.Join(v.options.Folder, v.source.SavedAs))
	if err != nil {
		return nil, err
	}
	path, err := atomicfile.WriteNew(pattern, func(out io.Writer) error { return saveTo(out, w, view) })
	if err != nil {
		return nil, err
	}

	paths := []string{path}
	companions, hasCompanions := world.As[world.CompanionSaver](w)
	if !hasCompanions {
		return paths, nil
	}
	texts := companions.CompanionFiles()
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	for _, ending := range slices.Sorted(maps.Keys(texts)) {
		companion, err := writeCompanion(stem, ending, texts[ending])
		if err != nil {
			return nil, fmt.Errorf("saved only %s: %w", strings.Join(paths, ", "), err)
		}
		paths = append(paths, companion)
	}
	return paths, nil
}

// writeCompanion writes a text to stem+ending. If an older file has that name, it picks another.
func writeCompanion(stem, ending, text string) (string, error) {
	write := func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	}
	if exists(stem + ending) {
		return atomicfile.WriteNew(stem+"_*"+ending, write)
	}
	return stem + ending, atomicfile.Write(stem+ending, write)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
