package viewer

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

// The guards are asked directly, so none of these names or addresses is ever reached.
func TestTheGuardRefusesStrangers(t *testing.T) {
	local := guardFor("127.0.0.1", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 80})
	shared := guardFor("lab.test", &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 80})
	cases := []struct {
		guard               *guard
		url, origin, cookie string
		isLetIn             bool
	}{
		{local, "http://127.0.0.1/", "", "", true},
		{local, "http://localhost:9000/socket", "http://localhost:9000", "", true},
		{local, "http://rebound.test/", "", "", false},
		{local, "http://192.0.2.1/", "", "", false},
		{local, "http://127.0.0.1/socket", "http://other.test", "", false},
		{local, "http://127.0.0.1/socket", "http://127.0.0.1:81", "", false},
		{local, "http://127.0.0.1/socket", "null", "", false},
		{shared, shared.url(), "", "", true},
		{shared, "http://lab.test/viewer.js", "", "myriad-80=" + shared.token, true},
		{shared, "http://lab.test/", "", "", false},
		{shared, "http://lab.test/socket?token=guess", "", "myriad-80=guess", false},
		{shared, "http://rebound.test/?token=" + shared.token, "", "", false},
	}
	for _, c := range cases {
		request := httptest.NewRequest(http.MethodGet, c.url, nil)
		request.Header.Set("Origin", c.origin)
		request.Header.Set("Cookie", c.cookie)
		wasLetIn := false
		handler := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { wasLetIn = true })
		c.guard.protect(handler).ServeHTTP(httptest.NewRecorder(), request)
		if wasLetIn != c.isLetIn {
			t.Errorf("%s from %q with %q: let in is %v", c.url, c.origin, c.cookie, wasLetIn)
		}
	}
}

func TestAnAddressIsOnLoopbackUnlessItNamesAHost(t *testing.T) {
	for address, want := range map[string]string{
		"":                     "127.0.0.1:0",
		"8080":                 "127.0.0.1:8080",
		"http://localhost:81/": "localhost:81",
		"[::1]":                "[::1]:0",
		":80":                  ":80",
		"a:b":                  ":",
	} {
		if host, port, _ := splitAddress(address); net.JoinHostPort(host, port) != want {
			t.Errorf("%q gives %s and %s, want %s", address, host, port, want)
		}
	}
}

// A servedRun is a paused lattice run with a viewer on loopback.
type servedRun struct {
	*testing.T
	ctx     context.Context
	url     string
	control *runner.Control
	ended   chan runner.Ending
}

func serve(t *testing.T, s latticetest.Setup) *servedRun {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	control := runner.NewControl(runner.Plan{IsPaused: true, Exits: true})
	v := Live(Source{}, control, Options{})
	url, err := v.Listen("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(v.Close)
	ended := make(chan runner.Ending, 1)
	go func() {
		options := runner.Options{Until: world.Forever, Control: control, Listeners: []runner.Listener{v}}
		ending, _ := runner.Run(ctx, s.New(), options)
		ended <- ending
	}()
	return &servedRun{T: t, ctx: ctx, url: url, control: control, ended: ended}
}

func (s *servedRun) dial(requests ...string) *websocket.Conn {
	conn, _, err := websocket.Dial(s.ctx, s.url+"socket", nil)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	for _, request := range requests {
		if err := conn.Write(s.ctx, websocket.MessageText, []byte(request)); err != nil {
			s.Fatal(err)
		}
	}
	return conn
}

func (s *servedRun) await(conn *websocket.Conn, want string) {
	for {
		_, data, err := conn.Read(s.ctx)
		if err != nil {
			s.Fatalf("waiting for %s: %v", want, err)
		}
		if strings.Contains(string(data), want) {
			return
		}
	}
}

func TestTheRunNeverWaitsForATabThatDoesNotRead(t *testing.T) {
	// A flat world is all surface, so its first frame alone overfills the socket's buffers.
	const flatWorld = `<world family="SB" gridSize="700,700"><blockList><blockBox/></blockList></world>`
	s := serve(t, latticetest.Setup{XML: flatWorld, Program: programs.Flood})
	s.await(s.dial(), `"hello"`)
	if err := s.control.SetPaused(false); err != nil {
		t.Fatal(err)
	}
	if ending := <-s.ended; ending != runner.Finished {
		t.Errorf("the run was %s", ending)
	}
}

func TestBadRequestsAreAnsweredAndHarmNothing(t *testing.T) {
	s := serve(t, latticetest.Setup{XML: latticetest.Cube("RB", 2), Program: programs.Flood})
	for request, want := range map[string]string{
		`{`:                                       "bad request",
		`{"type":"dance"}`:                        "unknown request",
		`{"type":"speed","speed":-1}`:             "got the speed -1",
		`{"type":"select","id":"99"}`:             "has the id 99",
		`{"type":"why"}`:                          "select a robot first",
		`{"type":"command","line":"remove 99"}`:   "99",
		`{"type":"save","view":{"window":[0,1]}}`: "cannot save a window",
	} {
		s.await(s.dial(`{"type":"select","body":4000000000}`, `{"type":"seek","time":-1e300}`, request), want)
	}
	s.dial(`{"type":"play"}`)
	if ending := <-s.ended; ending != runner.Finished {
		t.Errorf("the run was %s", ending)
	}
}
