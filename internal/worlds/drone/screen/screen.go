// Package screen is the drone game in a terminal.
package screen

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/drone"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/drone/settings"
)

// Options say what the screen plays.
type Options struct {
	Settings settings.Settings
	// IsPiloted leaves the menus out, and the keys do not steer.
	IsPiloted bool
	// Play runs one game to its end. It hands over its control, and then each tick's view.
	Play func(s settings.Settings, ready func(*runner.Control), show func(drone.View)) Result
}

// Result is how a game has ended.
type Result struct {
	// Players is the leaderboard, on which the game has the Place from 0, or -1.
	Players []settings.Player
	Place   int
	Err     error
}

// Run shows games until the player quits, ctx ends or a game fails. It leaves the terminal as it was.
func Run(ctx context.Context, out io.Writer, o Options) error {
	m := &model{Options: o, place: -1, lit: -1}
	m.program = tea.NewProgram(m, tea.WithOutput(out), tea.WithoutSignalHandler(), tea.WithFPS(120))
	defer context.AfterFunc(ctx, func() { m.program.Send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}) })()
	_, err := m.program.Run()
	return errors.Join(m.err, err)
}

type page int

const (
	naming page = iota
	choosingKeys
	settingKeys
	choosingDifficulty
	playing
	over
)

type model struct {
	Options
	program       *tea.Program
	width, height int
	page          page
	menu

	control             *runner.Control // nil until the game is ready
	view                drone.View
	trail               []rules.Vec
	gain                gain
	isPaused, isLeaving bool
	lit, presses        int
	place               int
	err                 error
}

// A gain is the points of the last target, which show for a moment where it was.
type gain struct {
	points int32
	at     rules.Vec
	ticks  int
}

// unlit puts out the light of the n-th press.
type unlit int

func (m *model) Init() tea.Cmd {
	if m.IsPiloted {
		return m.begin()
	}
	return nil
}

func (m *model) begin() tea.Cmd {
	m.page, m.control, m.view, m.trail, m.gain, m.isPaused, m.place = playing, nil, drone.View{}, nil, gain{}, false, -1
	chosen := m.Settings
	return func() tea.Msg {
		return m.Play(chosen, func(c *runner.Control) { m.program.Send(c) }, func(v drone.View) { m.program.Send(v) })
	}
}

func (m *model) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		if m.width, m.height = message.Width, message.Height; m.isCramped() {
			m.pause(true)
		}
	case tea.PasteMsg:
		if m.page == naming {
			m.typeName(message.Content)
		}
	case tea.KeyPressMsg:
		return m, m.press(message)
	case unlit:
		if int(message) == m.presses {
			m.lit = -1
		}
	case *runner.Control:
		if m.control = message; m.isLeaving {
			m.control.Quit()
		}
		m.pause(m.isPaused || m.isCramped())
	case drone.View:
		m.see(message)
	case Result:
		if m.page, m.control, m.place, m.err = over, nil, message.Place, message.Err; message.Players != nil {
			m.Settings.Players = message.Players
		}
		if m.isLeaving || m.err != nil || m.view.Outcome == "" {
			return m, tea.Quit
		}
	}
	return m, nil
}

func (m *model) see(v drone.View) {
	const trailTicks, gainTicks = 12, 8
	if m.gain.ticks--; v.Score > m.view.Score {
		m.gain = gain{v.Score - m.view.Score, v.Drone.At(), gainTicks}
	}
	m.view, m.trail = v, append(m.trail[max(0, len(m.trail)-trailTicks):], v.Drone.At())
	if sign := func(x float64) int { return int(min(max(2*x/m.Settings.Step, -1), 1)) }; m.IsPiloted {
		m.lit = parts.Stop + sign(v.Drone.Push[0]) + 3*sign(v.Drone.Push[1])
	}
}

func (m *model) pause(isPaused bool) {
	if m.isPaused = isPaused && m.page == playing; m.control != nil {
		_ = m.control.SetPaused(isPaused) // a run that does not answer is about to be stopped by its watchdog
	}
}

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	letter := append([]rune(key.Text), 0)[0]
	switch isQuit := key.String() == "ctrl+c" || unicode.ToLower(letter) == 'q' && m.page != naming && m.page != settingKeys; {
	case isQuit && m.page != playing:
		return tea.Quit
	case isQuit:
		if m.isLeaving = true; m.control != nil {
			m.control.Quit()
		}
	case m.page < playing:
		return m.pressInMenu(key, letter)
	case m.page == over && key.Code == tea.KeyEnter:
		return m.begin()
	case m.page == over && key.Code == tea.KeyEscape && !m.IsPiloted:
		m.open(naming)
	case m.page == over:
	case unicode.ToLower(letter) == 'p':
		m.pause(!m.isPaused || m.isCramped())
	case !m.isPaused && !m.IsPiloted && m.control != nil:
		return m.steer(key.Code, letter)
	}
	return nil
}

// spareKeys steer whatever the pad's own are. The corners are those of a number pad.
var spareKeys = []rune{tea.KeyHome, tea.KeyUp, tea.KeyPgUp, tea.KeyLeft, tea.KeySpace, tea.KeyRight, tea.KeyEnd, tea.KeyDown, tea.KeyPgDown}

func (m *model) steer(code, letter rune) tea.Cmd {
	const litFor = 150 * time.Millisecond
	own := m.Settings.Keys[:]
	for _, pad := range []int{slices.Index(own, letter), slices.Index(own, unicode.ToLower(letter)), slices.Index(spareKeys, code)} {
		if pad >= 0 && m.control.Command(world.ParseCommand("key "+drone.KeyNames[pad]), func(world.Reply, error) {}) == nil {
			m.lit, m.presses = pad, m.presses+1
			end := unlit(m.presses)
			return tea.Tick(litFor, func(time.Time) tea.Msg { return end })
		}
	}
	return nil
}
