// Package screen shows the drone game in a terminal.
//
// It is a Bubble Tea program: a model, an Update that applies one event to it, and a View that draws
// it. A game runs on a goroutine of its own. Its views arrive as events, and keys go back to it as commands.
package screen

import (
	"context"
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"

	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

const (
	// framesPerSecond is high so that a key lights up with no visible delay.
	framesPerSecond = 120
	// trailTicks is the length of the drone's trail, and popupTicks is how long a target's points stay on the map.
	trailTicks = 12
	popupTicks = 8
	// noKey stands for no key of the pad.
	noKey = -1
)

// Options say what the screen plays.
type Options struct {
	Settings settings.Settings
	// IsPiloted says that a program flies. There are then no menus, and the keys do not steer.
	IsPiloted bool
	// Play runs one game to its end. It passes the game's control to ready, and each tick's view to show.
	Play func(s settings.Settings, ready func(*runner.Control), show func(drone.View)) Result
}

// Result says how a game has ended.
type Result struct {
	// Players is the new leaderboard, or nil if it was not read. Rank is the game's place on it.
	Players []settings.Player
	Rank    int
	Err     error
}

// Run shows games until the player quits, ctx ends or a game fails. It leaves the terminal as it was.
func Run(ctx context.Context, out io.Writer, options Options) error {
	m := newModel(options)
	m.program = tea.NewProgram(m, tea.WithOutput(out), tea.WithoutSignalHandler(), tea.WithFPS(framesPerSecond))
	// The end of ctx acts as Ctrl-C does, so that a running game ends properly and its score is saved.
	stopWatching := context.AfterFunc(ctx, func() { m.program.Send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}) })
	defer stopWatching()
	_, err := m.program.Run()
	return errors.Join(m.err, err)
}

// A page is one state of the screen. The menus come first, in the order in which they are shown.
type page int

const (
	namePage page = iota
	confirmPadPage
	customPadPage
	difficultyPage
	gamePage
	gameOverPage
)

func (p page) isMenu() bool { return p < gamePage }

type model struct {
	Options
	program *tea.Program
	// width and height are the terminal's size in cells. They are 0 until it is known.
	width, height int
	page          page
	menu          menu
	game          game

	// litKey is the key of the pad that is highlighted. keyPresses counts presses, to match them with their timers.
	litKey     int
	keyPresses int
	// isQuitting says that the player has quit, and the screen waits for the game to end.
	isQuitting bool
	err        error
}

// game is the screen's state for one game.
type game struct {
	// control is nil until the game is ready, and after its end.
	control  *runner.Control
	view     drone.View
	trail    []rules.Vec
	popup    popup
	isPaused bool
	rank     int
}

// A popup shows the points of the last target for a moment, where it was taken.
type popup struct {
	points    int32
	position  rules.Vec
	ticksLeft int
}

// highlightExpired is the event that ends the highlight of the key press with that number.
type highlightExpired int

func newModel(options Options) *model {
	m := &model{Options: options, game: game{rank: settings.Unranked}, litKey: noKey}
	m.openMenu(namePage)
	return m
}

func (m *model) Init() tea.Cmd {
	if m.IsPiloted {
		return m.startGame()
	}
	return nil
}

// startGame returns the command that plays a game. Its Result comes back as an event.
func (m *model) startGame() tea.Cmd {
	m.page = gamePage
	m.game = game{rank: settings.Unranked}
	chosen := m.Settings
	ready := func(control *runner.Control) { m.program.Send(control) }
	show := func(view drone.View) { m.program.Send(view) }
	return func() tea.Msg { return m.Play(chosen, ready, show) }
}

// Update implements tea.Model.
func (m *model) Update(event tea.Msg) (tea.Model, tea.Cmd) {
	switch event := event.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = event.Width, event.Height
		if m.isTooSmall() {
			m.setPaused(true)
		}
	case tea.PasteMsg:
		if m.page == namePage {
			m.editName(event, true)
		}
	case tea.KeyPressMsg:
		return m, m.handleKey(event)
	case highlightExpired:
		if int(event) == m.keyPresses {
			m.litKey = noKey
		}
	case *runner.Control:
		m.handleReady(event)
	case drone.View:
		m.handleTick(event)
	case Result:
		return m, m.handleResult(event)
	}
	return m, nil
}

// handleReady passes on what the player asked for while the game was starting.
func (m *model) handleReady(control *runner.Control) {
	m.game.control = control
	if m.isQuitting {
		control.Quit()
	}
	m.setPaused(m.game.isPaused || m.isTooSmall())
}

// handleTick takes the game's new view, and moves the trail and the popup on.
func (m *model) handleTick(view drone.View) {
	g := &m.game
	position := view.Drone.Position()
	g.popup.ticksLeft--
	if points := view.Score - g.view.Score; points > 0 {
		g.popup = popup{points: points, position: position, ticksLeft: popupTicks}
	}
	g.trail = append(g.trail[max(0, len(g.trail)-trailTicks):], position)
	g.view = view

	if m.IsPiloted {
		m.litKey = keyNearest(view.Drone.Push, m.Settings.KeyForce)
	}
}

// keyNearest returns the key of the pad that points the way of a force. Less than half a key's force counts as none.
func keyNearest(force rules.Vec, keyForce float64) int {
	direction := force.Scale(2 / keyForce).Clamp(1)
	return parts.StopKey + int(direction[0]) + parts.PadSide*int(direction[1])
}

// handleResult shows the end of a game, or quits if the game did not reach its end.
func (m *model) handleResult(result Result) tea.Cmd {
	m.page = gameOverPage
	m.game.control = nil
	m.game.rank = result.Rank
	m.err = result.Err
	if result.Players != nil {
		m.Settings.Players = result.Players
	}
	wasCutShort := m.game.view.Outcome == ""
	if m.isQuitting || m.err != nil || wasCutShort {
		return tea.Quit
	}
	return nil
}

func (m *model) setPaused(isPaused bool) {
	m.game.isPaused = isPaused && m.page == gamePage
	if m.game.control != nil {
		// A game that does not answer is about to be stopped by its watchdog.
		_ = m.game.control.SetPaused(isPaused)
	}
}
