package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/term"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/screen"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

// heldBack keeps what is said while the screen is the game's.
type heldBack struct {
	sync.Mutex
	text bytes.Buffer
}

func (h *heldBack) Write(text []byte) (int, error) {
	h.Lock()
	defer h.Unlock()
	return h.text.Write(text)
}

// numbered returns the name of a file for the n-th game.
func numbered(path string, n int) string {
	if ending := filepath.Ext(path); n > 1 && path != "" && path != unnamedReplay {
		return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ending), n, ending)
	}
	return path
}

func (a *App) playInTerminal(ctx context.Context, f *droneFlags, s settings.Settings, hasSeed bool) error {
	if out, isFile := a.Stdout.(*os.File); !isFile || !term.IsTerminal(int(out.Fd())) || !term.IsTerminal(int(os.Stdin.Fd())) {
		return source.Errorf("the game needs a terminal; without one, try: myriad drone -t --autopilot")
	}
	if f.apart, f.headless = true, true; f.logs == "" && os.MkdirAll("logs", 0o777) != nil {
		f.logs = filepath.Join(filepath.Dir(f.file), "logs")
	}
	if f.isPiloted() {
		s.Name = "Autopilot"
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	var (
		said    heldBack
		playing sync.Mutex
		last    *report.Run
		games   int
	)
	quiet := App{Stdout: &said, Stderr: &said, Source: a.Source}
	play := func(s settings.Settings, ready func(*runner.Control), show func(drone.View)) (result screen.Result) {
		playing.Lock()
		defer playing.Unlock()
		games++
		own := *f
		if own.recording, own.series = numbered(f.recording, games), numbered(f.series, games); !hasSeed {
			own.seed = seed{uint64(rand.Int32()), "picked at random"}
		}
		j := &job{plan: &runner.Plan{Speed: 1}, isTalkative: true, attach: func(c *runner.Control) (func(), error) {
			ready(c)
			return func() {}, nil
		}}
		var view drone.View
		if last, view, result.Err = quiet.playDrone(ctx, &own, s, j, show); view.Level > 0 {
			fmt.Fprintf(&said, "%s: %d points at level %d, with the seed %d\n", s.Name, view.Score, view.Level, own.seed.value)
		}
		if result.Place = -1; !f.isPiloted() && view.Score > 0 {
			var unsaved error
			result.Players, result.Place, unsaved = settings.Enter(f.file, settings.Player{Name: s.Name, Score: int(view.Score), Level: int(view.Level)})
			result.Err = errors.Join(result.Err, unsaved)
		}
		return result
	}
	err := screen.Run(ctx, a.Stdout, screen.Options{Settings: s, IsPiloted: f.isPiloted(), Play: play})
	stop()
	playing.Lock() // a game that has lost its screen still saves its score
	defer playing.Unlock()
	if _, _ = a.Stderr.Write(said.text.Bytes()); f.json && last != nil {
		return cmp.Or(err, a.print(last, true))
	}
	return err
}
