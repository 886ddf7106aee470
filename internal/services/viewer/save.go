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
	"sync"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// largestWindow is the most pixels a side that a configuration file may ask for.
const largestWindow = 100_000

func (t *tab) save(view scene.View) error {
	if w := view.Window; w != [2]int{} && (min(w[0], w[1]) < 1 || max(w[0], w[1]) > largestWindow) {
		return fmt.Errorf("cannot save a window of %d by %d pixels", w[0], w[1])
	}
	t.look(t.ctx, func(w world.World, err error) {
		var paths []string
		if err == nil {
			paths, err = t.saves.write(w, view, filepath.Join(t.options.Folder, t.source.SavedAs))
		} else {
			err = fmt.Errorf("cannot save: %w", err)
		}
		t.post(func() { t.notify("saved as "+strings.Join(paths, ", "), err) })
	})
	return nil
}

// download sends the page the main file that save would write.
func (t *tab) download() {
	t.look(t.ctx, func(w world.World, err error) {
		var text strings.Builder
		if saver, can := world.As[world.Saver](w); err == nil && can {
			err = saver.Save(&text, scene.View{})
		}
		t.post(func() {
			if err != nil {
				t.notify("", fmt.Errorf("cannot save: %w", err))
			} else {
				name := strings.Replace(t.source.SavedAs, "_*", "", 1)
				t.send(map[string]string{"type": "file", "name": name, "text": text.String()})
			}
		})
	})
}

// A companionSaver is a world.Saver that needs further files beside its main one.
type companionSaver interface {
	// CompanionFiles returns their texts. Each key replaces the extension of the main file's name.
	CompanionFiles() map[string]string
}

// saves writes one world at a time.
type saves struct{ mutex sync.Mutex }

// write saves a world under an automatic name, as atomicfile.Reserve picks it, and returns the
// paths of all its files.
func (s *saves) write(w world.World, view scene.View, pattern string) ([]string, error) {
	saver, can := world.As[world.Saver](w)
	if !can {
		return nil, errors.New("this world cannot be saved")
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	pattern, err := filepath.Abs(pattern)
	if err != nil {
		return nil, err
	}
	path, err := atomicfile.WriteNew(pattern, func(out io.Writer) error { return saver.Save(out, view) })
	if err != nil {
		return nil, err
	}

	paths := []string{path}
	companions, hasCompanions := world.As[companionSaver](w)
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
