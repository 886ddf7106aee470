package viewer

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/web"
)

const (
	mostTabs = 32
	// farewell is how long Close gives the tabs to get the last scene.
	farewell = 500 * time.Millisecond
)

// Listen starts to serve at HOST:PORT, a port of loopback, a host's free port, or with ""
// a free port of loopback. It returns the address to open. The caller must then call Close.
func (v *Viewer) Listen(address string) (url string, err error) {
	host, port, err := splitAddress(address)
	if err != nil {
		return "", err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if inner, is := errors.AsType[*net.OpError](err); is {
		return "", fmt.Errorf("cannot listen at %s: %w", net.JoinHostPort(host, port), inner.Err)
	} else if err != nil {
		return "", err
	}
	g := guardFor(host, listener.Addr().(*net.TCPAddr))
	v.serveOn(listener, g)
	return g.url(), nil
}

func splitAddress(address string) (host, port string, err error) {
	const loopback = "127.0.0.1"
	address = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(address), "http://"), "/")
	host, port, err = net.SplitHostPort(address)
	switch {
	case address == "":
		host, port = loopback, "0"
	case strings.Trim(address, "0123456789") == "":
		host, port = loopback, address
	case err != nil:
		host, port = strings.Trim(address, "[]"), "0"
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", "", fmt.Errorf("got the port %s, want a number from 0 to 65535, as in 127.0.0.1:8080", source.Quote(port))
	}
	return host, port, nil
}

// guardFor returns the guard of a listener that was asked for by the name host.
func guardFor(host string, bound *net.TCPAddr) *guard {
	g := &guard{host: host, port: strconv.Itoa(bound.Port)}
	if bound.IP.IsLoopback() {
		return g
	}
	g.token = rand.Text()
	g.machine, _ = os.Hostname() // without one, its addresses still work
	if bound.IP.IsUnspecified() {
		if g.host = g.machine; g.host == "" {
			g.host = "localhost"
		}
	}
	return g
}

func (v *Viewer) serveOn(listener net.Listener, g *guard) {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(web.Files))
	routes.HandleFunc("GET /socket", v.connect)
	v.server = &http.Server{Handler: g.protect(routes), ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = v.server.Serve(listener) }() // it returns when closed
}

// Close sends each tab the last scene, and stops serving.
func (v *Viewer) Close() {
	v.mutex.Lock()
	close(v.closing)
	v.mutex.Unlock()
	_ = v.server.Close() // a listener that will not close goes with the process
	deadline := time.AfterFunc(farewell, v.hangUp)
	defer deadline.Stop()
	defer v.hangUp()
	done := make(chan struct{})
	go func() {
		v.serving.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-v.ctx.Done():
	}
}

func (v *Viewer) connect(w http.ResponseWriter, r *http.Request) {
	box := newMailbox()
	if !v.admit(box) {
		http.Error(w, "too many tabs are open", http.StatusServiceUnavailable)
		return
	}
	defer v.dismiss(box)
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }() // it may be closed already
	conn.SetReadLimit(longestRequest)
	ctx, cancel := context.WithCancel(v.ctx)
	defer cancel()
	select {
	case <-v.ready:
		(&tab{Viewer: v, mailbox: box, ctx: ctx, conn: conn, reports: map[string][]byte{}}).serve()
	case <-v.closing:
	}
}

func (v *Viewer) admit(box *mailbox) bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	select {
	case <-v.closing:
		return false
	default:
	}
	if len(v.tabs) == mostTabs {
		return false
	}
	v.tabs[box] = true
	v.serving.Add(1)
	return true
}

func (v *Viewer) dismiss(box *mailbox) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	delete(v.tabs, box)
	v.serving.Done()
}
