package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/net/ipv4"

	"github.com/myriad/myriad/internal/input/source"
)

const (
	// resolveInterval is how often a host name is looked up again. A container may start late,
	// or come back with a new address.
	resolveInterval = time.Second
	resolveTimeout  = 5 * time.Second
)

// A destination is one HOST:PORT that vision or tracked frames go to.
type destination struct {
	// flag is the name of the flag that gives such destinations, for messages.
	flag, host string
	// port belongs to the run's goroutine. givenPort is the one in the flag, and never changes.
	port, givenPort uint16
	// route is nil while the host cannot be reached.
	route atomic.Pointer[route]
}

// A route is a host's address, and a socket that is set up to send there.
type route struct {
	address netip.Addr
	conn    *net.UDPConn
}

// setRoute replaces the route, and closes the old one's socket.
func (d *destination) setRoute(r *route) {
	if old := d.route.Swap(r); old != nil {
		_ = old.conn.Close() // A socket buffers nothing that could be lost.
	}
}

// openDestinations opens the destinations of a flag. After an error it still returns those that need closing.
func (s *Server) openDestinations(flag string, addresses []string) ([]*destination, error) {
	var destinations []*destination
	for _, address := range addresses {
		host, portText, splitErr := net.SplitHostPort(address)
		port, portErr := strconv.ParseUint(portText, 10, 16)
		literal, literalErr := netip.ParseAddr(host)
		isName := literalErr != nil
		// A host such as 10.0.0 or 300.1.1.1 is a mistyped address, and no name.
		isValidHost := literal.Unmap().Is4() || isName && strings.Trim(host, "0123456789.") != ""
		if splitErr != nil || portErr != nil || port == 0 || !isValidHost {
			return destinations, source.Errorf("--%s: got %s, want a known HOST:PORT, such as 127.0.0.1:10020",
				flag, source.Quote(address))
		}

		d := &destination{flag: flag, host: host, port: uint16(port), givenPort: uint16(port)}
		destinations = append(destinations, d)
		var err error
		if isName {
			err = s.followName(d)
		} else {
			err = s.connect(d, literal.Unmap())
		}
		if err != nil {
			return destinations, err
		}
	}
	return destinations, nil
}

// followName resolves a destination's host now, and again at intervals until the server is closed.
// While a look-up fails, the last address stays in use.
func (s *Server) followName(d *destination) error {
	current, isKnown := s.resolve(d.host, netip.Addr{})
	if !isKnown {
		s.Warn(fmt.Errorf("--%s: the host %s is not known yet; packets will go there once it is",
			d.flag, source.Quote(d.host)))
	} else if err := s.connect(d, current); err != nil {
		return err
	}

	s.workers.Go(func() {
		for {
			select {
			case <-s.ctx.Done():
				return
			case <-time.After(resolveInterval):
			}
			address, isKnown := s.resolve(d.host, current)
			if !isKnown || address == current {
				continue
			}
			current = address
			if err := s.connect(d, address); err != nil {
				s.Warn(err)
			}
		}
	})
	return nil
}

// resolve returns one of a host's IPv4 addresses. It keeps to the current one for as long as that is among them.
func (s *Server) resolve(host string, current netip.Addr) (address netip.Addr, isKnown bool) {
	ctx, cancel := context.WithTimeout(s.ctx, resolveTimeout)
	defer cancel()
	addresses, err := s.lookUpHost(ctx, "ip4", host)
	if err != nil || len(addresses) == 0 {
		return netip.Addr{}, false
	}
	if slices.ContainsFunc(addresses, func(a netip.Addr) bool { return a.Unmap() == current }) {
		return current, true
	}
	return addresses[0].Unmap(), true
}

// connect gives a destination a route to an address. If multicast does not work here, that is only a warning.
func (s *Server) connect(d *destination, address netip.Addr) error {
	var local net.UDPAddr
	if address.IsLoopback() {
		local.IP = net.IPv4(127, 0, 0, 1)
	}
	conn, err := net.ListenUDP("udp4", &local)
	if err != nil {
		return err
	}
	if address.IsMulticast() {
		err = s.joinGroup(conn, address)
	}
	if err == nil {
		d.setRoute(&route{address: address, conn: conn})
		return nil
	}

	_ = conn.Close() // Nothing was sent.
	if source.IsBadInput(err) {
		return err
	}
	s.Warn(fmt.Errorf("multicast does not work here (%w), so nothing goes to %v:%d; "+
		"name your software's address, as in --%s 127.0.0.1:%d", err, address, d.givenPort, d.flag, d.givenPort))
	return nil
}

// joinGroup sets a socket up for multicast, which stays on this host unless the server is open. The sender
// joins the group itself, because Linux honours a TTL of 0 only while some socket on this host is a member.
func (s *Server) joinGroup(conn *net.UDPConn, group netip.Addr) error {
	multicast := ipv4.NewPacketConn(conn)
	var via *net.Interface
	if s.Interface != "" {
		found, err := net.InterfaceByName(s.Interface)
		if err != nil {
			choices := source.Choices(s.Interface, interfaceNames())
			return source.Errorf("--interface: there is no %s%s", source.Quote(s.Interface), choices)
		}
		via = found
		if err := multicast.SetMulticastInterface(via); err != nil {
			return err
		}
	}
	if err := multicast.JoinGroup(via, &net.UDPAddr{IP: group.AsSlice()}); err != nil {
		return err
	}
	if err := multicast.SetMulticastLoopback(true); err != nil {
		return err
	}
	if s.IsOpen {
		return multicast.SetMulticastTTL(1)
	}
	return multicast.SetMulticastTTL(0)
}

func interfaceNames() (names []string) {
	interfaces, _ := net.Interfaces() // If that fails, the message offers no choices.
	for _, i := range interfaces {
		names = append(names, i.Name)
	}
	return names
}

func (s *Server) sendToAll(destinations []*destination, data []byte) {
	for _, d := range destinations {
		r := d.route.Load()
		if r == nil {
			continue
		}
		to := netip.AddrPortFrom(r.address, d.port)
		// The socket is closed if the route has just been replaced.
		if _, err := r.conn.WriteToUDPAddrPort(data, to); err != nil && !errors.Is(err, net.ErrClosed) {
			s.warnSparingly(to.String(), fmt.Errorf("cannot send to %v: %w; name another address with --%s", to, err, d.flag))
		}
	}
}
