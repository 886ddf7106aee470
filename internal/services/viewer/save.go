package viewer

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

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
		path := ""
		if err == nil {
			path, err = t.saves.write(w, view, filepath.Join(t.options.Folder, t.source.SavedAs))
		} else {
			err = fmt.Errorf("cannot save: %w", err)
		}
		t.post(func() { t.notify("saved as "+path, err) })
	})
	return nil
}

// download sends the page what save would write.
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
				t.send(map[string]string{"type": "file", "name": strings.Replace(t.source.SavedAs, "_*", "", 1), "text": text.String()})
			}
		})
	})
}

// saves writes one file at a time, so that two tabs cannot pick the same name.
type saves struct{ mutex sync.Mutex }

// write saves a world under a name with hh_mm_ss in place of its *. A count is added if that is taken.
func (s *saves) write(w world.World, view scene.View, pattern string) (string, error) {
	saver, can := world.As[world.Saver](w)
	if !can {
		return "", errors.New("this world cannot be saved")
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	name, ending, _ := strings.Cut(pattern, "*")
	stem, err := filepath.Abs(name + time.Now().Format("15_04_05"))
	if err != nil {
		return "", err
	}
	path := stem + ending
	for count := 2; exists(path); count++ {
		path = fmt.Sprintf("%s_%d%s", stem, count, ending)
	}
	return path, atomicfile.Write(path, func(out io.Writer) error { return saver.Save(out, view) })
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
