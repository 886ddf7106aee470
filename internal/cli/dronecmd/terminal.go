package dronecmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/term"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/screen"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

// A session is a series of games on the terminal screen.
type session struct {
	// quiet prints into held, because the screen belongs to the game until the session ends.
	quiet   *command.Context
	held    command.Buffer
	flags   *runFlags
	hasSeed bool

	// playing is locked while a game runs, and guards the fields below.
	playing    sync.Mutex
	games      int
	lastResult *report.Run
}

// playInTerminal shows the game's own screen, and prints what was held back once that is gone.
func playInTerminal(
	ctx context.Context, c *command.Context, f *runFlags, chosen settings.Settings, hasSeed bool,
) error {
	if !isTerminal(c.Stdout) || !isTerminal(os.Stdin) {
		return source.Errorf("the game needs a terminal; without one, try: myriad drone -t --autopilot")
	}
	f.asProcesses = true
	f.Headless = true
	if f.logs == "" && os.MkdirAll("logs", 0o777) != nil {
		// The current folder is not writable, so the logs go beside the settings.
		f.logs = filepath.Join(filepath.Dir(f.settingsFile), "logs")
	}
	isPiloted := f.player() != drone.Keys
	if isPiloted {
		chosen.Name = "Autopilot"
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	s := &session{flags: f, hasSeed: hasSeed}
	s.quiet = c.WithOutput(&s.held, &s.held)
	err := screen.Run(ctx, c.Stdout, screen.Options{
		Settings:  chosen,
		IsPiloted: isPiloted,
		Play: func(chosen settings.Settings, ready func(*runner.Control), show func(drone.View)) screen.Result {
			return s.playOne(ctx, chosen, ready, show)
		},
	})

	// A game that has lost its screen must still save its score, so this waits for it to end.
	stop()
	s.playing.Lock()
	defer s.playing.Unlock()
	fmt.Fprint(c.Stderr, s.held.String())
	if f.JSON {
		return cmp.Or(err, c.Print(s.lastResult, true))
	}
	return err
}

func isTerminal(stream io.Writer) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// playOne runs the next game, and enters a person's score in the leaderboard.
func (s *session) playOne(
	ctx context.Context, chosen settings.Settings, ready func(*runner.Control), show func(drone.View),
) screen.Result {
	s.playing.Lock()
	defer s.playing.Unlock()
	s.games++
	f := *s.flags
	f.Recording = numbered(f.Recording, s.games)
	f.Series = numbered(f.Series, s.games)
	if !s.hasSeed {
		f.Seed = command.RandomSeed("picked at random")
	}
	setup := f.setup(s.quiet, chosen)
	setup.Show = show

	result, view, err := play(ctx, s.quiet, &f, setup, command.Job{
		Plan:         &runner.Plan{Speed: 1},
		PrintsOutput: true,
		Attach: func(control *runner.Control) (func(), error) {
			ready(control)
			return func() {}, nil
		},
	})
	s.lastResult = result
	if view.Level > 0 {
		const summary = "%s: %d points at level %d, with the seed %d\n"
		fmt.Fprintf(&s.held, summary, chosen.Name, view.Score, view.Level, f.Seed.Value)
	}
	if f.player() != drone.Keys || view.Score <= 0 {
		return screen.Result{Rank: settings.Unranked, Err: err}
	}
	entry := settings.Player{Name: chosen.Name, Score: int(view.Score), Level: int(view.Level)}
	players, rank, saveErr := settings.SaveScore(f.settingsFile, entry)
	return screen.Result{Players: players, Rank: rank, Err: errors.Join(err, saveErr)}
}

// numbered returns the name of an output file for the n-th game of a session, counting from 1.
func numbered(path string, n int) string {
	if n == 1 || path == "" || path == command.UnnamedRecording {
		return path
	}
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
}
