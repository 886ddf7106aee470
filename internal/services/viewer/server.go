package viewer

import (
	"cmp"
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
	maxTabs = 32
	// closeTimeout is how long Close gives the tabs to get the last scene.
	closeTimeout      = 500 * time.Millisecond
	readHeaderTimeout = 10 * time.Second
)

// Listen starts to serve, and returns the URL to open. The caller must then call Close.
// The address is HOST:PORT, a port alone on loopback, a host alone for a free port, or empty for
// a free port on loopback.
func (v *Viewer) Listen(address string) (url string, err error) {
	host, port, err := splitAddress(address)
	if err != nil {
		return "", err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if failure, isOpError := errors.AsType[*net.OpError](err); isOpError {
		return "", fmt.Errorf("cannot listen at %s: %w", net.JoinHostPort(host, port), failure.Err)
	}
	if err != nil {
		return "", err
	}
	g := guardFor(host, listener.Addr().(*net.TCPAddr))
	v.serveOn(listener, g)
	return g.url(), nil
}

// splitAddress fills in what an address of Listen leaves out. It also takes a URL as Listen returns it.
func splitAddress(address string) (host, port string, err error) {
	const loopback = "127.0.0.1"
	address = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(address), "http://"), "/")
	host, port, err = net.SplitHostPort(address)
	switch {
	case address == "":
		host = loopback
		port = "0"
	case strings.Trim(address, "0123456789") == "":
		host = loopback
		port = address
	case err != nil:
		host = strings.Trim(address, "[]")
		port = "0"
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		const want = "a number from 0 to 65535, as in 127.0.0.1:8080"
		return "", "", fmt.Errorf("got the port %s, want "+want, source.Quote(port))
	}
	return host, port, nil
}

// guardFor returns the access check for a listener. The user gave host, and bound is the address
// that the listener got. Anywhere but on loopback, requests need a random token.
func guardFor(host string, bound *net.TCPAddr) *guard {
	g := &guard{host: host, port: strconv.Itoa(bound.Port)}
	if bound.IP.IsLoopback() {
		return g
	}
	g.token = rand.Text()
	g.machine, _ = os.Hostname() // Without a name, the machine's addresses still work.
	if bound.IP.IsUnspecified() {
		g.host = cmp.Or(g.machine, "localhost")
	}
	return g
}

func (v *Viewer) serveOn(listener net.Listener, g *guard) {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(web.Files))
	routes.HandleFunc("GET /socket", v.connect)
	v.server = &http.Server{
		Handler:           g.protect(routes),
		ReadHeaderTimeout: readHeaderTimeout,
		ErrorLog:          log.New(io.Discard, "", 0),
	}
	go func() { _ = v.server.Serve(listener) }() // Serve returns when the server is closed.
}

// Close sends each tab the last scene, and stops serving.
func (v *Viewer) Close() {
	v.mutex.Lock()
	close(v.closing)
	v.mutex.Unlock()
	_ = v.server.Close() // A listener that will not close goes with the process.

	deadline := time.AfterFunc(closeTimeout, v.disconnect)
	defer deadline.Stop()
	defer v.disconnect()
	done := make(chan struct{})
	go func() {
		v.openTabs.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-v.ctx.Done():
	}
}

// connect serves one tab over a WebSocket, from the time that the run has begun.
func (v *Viewer) connect(w http.ResponseWriter, r *http.Request) {
	box := newMailbox()
	if !v.register(box) {
		http.Error(w, "too many tabs are open", http.StatusServiceUnavailable)
		return
	}
	defer v.unregister(box)
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has sent the error.
	}
	defer func() { _ = conn.CloseNow() }() // It may be closed already.
	conn.SetReadLimit(maxRequestBytes)
	ctx, cancel := context.WithCancel(v.ctx)
	defer cancel()
	select {
	case <-v.ready:
		newTab(ctx, v, box, conn).serve()
	case <-v.closing:
	}
}

// register adds a tab's mailbox, unless there are too many tabs or the viewer is closing.
func (v *Viewer) register(box *mailbox) bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	select {
	case <-v.closing:
		return false
	default:
	}
	if len(v.mailboxes) == maxTabs {
		return false
	}
	v.mailboxes[box] = true
	v.openTabs.Add(1)
	return true
}

func (v *Viewer) unregister(box *mailbox) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	delete(v.mailboxes, box)
	v.openTabs.Done()
}
