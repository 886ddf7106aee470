package server

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// Some clients, such as the league's ssl-simulation-controller, send their commands to the address
// that vision came from. Multicast comes from a network address of this host, and never from loopback.
// So a server that is not open also listens at that address, but there it ignores other hosts.

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// A commandSocket receives the datagrams of one command port, at one address.
type commandSocket struct {
	*net.UDPConn
	// port is the verb of the port's commands.
	port string
	// senders, unless it is nil, lists the only addresses beside loopback whose datagrams are accepted.
	senders []netip.Addr
}

// accepts reports whether the socket takes commands from an address.
func (c *commandSocket) accepts(sender netip.Addr) bool {
	return c.senders == nil || sender.IsLoopback() || slices.Contains(c.senders, sender.Unmap())
}

// listenAtFeedSources opens the command ports again at each network address that the feed comes from.
// A failure is only a warning, since loopback still works.
func (s *Server) listenAtFeedSources() {
	var sources []netip.Addr
	for _, d := range slices.Concat(s.feed.vision, s.feed.tracker) {
		if r := d.route.Load(); r != nil && !r.address.IsLoopback() {
			sources = append(sources, s.sourcesOf(netip.AddrPortFrom(r.address, d.port))...)
		}
	}
	slices.SortFunc(sources, netip.Addr.Compare)

	for _, address := range slices.Compact(sources) {
		if address == loopback || address.IsUnspecified() {
			continue
		}
		if err := s.listenAt(address); err != nil {
			s.Warn(fmt.Errorf("vision comes from %v, but commands must go to %v: %w", address, loopback, err))
		}
	}
}

// sourcesOf returns the addresses of this host that packets for a destination may come from.
func (s *Server) sourcesOf(to netip.AddrPort) []netip.Addr {
	if s.Interface != "" && to.Addr().IsMulticast() {
		via, err := net.InterfaceByName(s.Interface)
		if err != nil {
			return nil
		}
		addresses, _ := via.Addrs() // If that fails, loopback still works.
		if own := ipv4Addresses(addresses); own != nil {
			return own
		}
	}

	// Connecting a UDP socket sends nothing. It only makes the system choose a route.
	conn, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(to))
	if err != nil {
		return nil // There is no route, so no packet comes from anywhere.
	}
	defer func() { _ = conn.Close() }()
	return []netip.Addr{conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()}
}

// listenAt opens every command port at an address of this host, for senders on this host.
func (s *Server) listenAt(address netip.Addr) error {
	hostAddresses, err := net.InterfaceAddrs()
	if err != nil {
		return err
	}
	senders := append(ipv4Addresses(hostAddresses), address)

	var failures []error
	for port := range s.ports {
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: address.AsSlice(), Port: s.portNumber(port)})
		if err != nil {
			failures = append(failures, err)
			continue
		}
		s.closers = append(s.closers, conn)
		s.sockets = append(s.sockets, &commandSocket{UDPConn: conn, port: port, senders: senders})
	}
	return errors.Join(failures...)
}

func ipv4Addresses(addresses []net.Addr) (list []netip.Addr) {
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
			list = append(list, prefix.Addr())
		}
	}
	return list
}
