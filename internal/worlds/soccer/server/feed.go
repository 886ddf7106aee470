package server

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"time"

	"golang.org/x/net/ipv4"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
	"github.com/myriad/myriad/soccer"
)

// grSimSource is what a vision packet calls grSim. Software that treats a simulator apart knows that one.
const grSimSource = 4

// feed is the outgoing vision.
type feed struct {
	vision, tracker []target
	firstPort       int // the settings' vision port, until a client or the viewer changes it
	uuid            string
	began           float64 // in Unix seconds
	published       soccer.Config
	delayed         []datagram
	// detections are those of the last tick, and more while a lock-step client waits for them.
	detections []*ssl.Detection
}

type target struct {
	netip.AddrPort
	conn *net.UDPConn
}

type datagram struct {
	due  time.Duration
	data []byte
}

func (s *Server) openFeed() (err error) {
	v := &s.match.Current().Vision
	s.firstPort, s.uuid, s.began = v.Port, rand.Text(), float64(time.Now().UnixMicro())/1e6
	if s.Vision == nil {
		s.Vision = []string{net.JoinHostPort(v.Address, strconv.Itoa(v.Port))}
	}
	if s.vision, err = s.openTargets("vision", s.Vision); err == nil {
		s.tracker, err = s.openTargets("tracker", s.Tracker)
	}
	return err
}

func (s *Server) openTargets(flag string, addresses []string) (targets []target, err error) {
	for _, address := range addresses {
		to, err := net.ResolveUDPAddr("udp4", address)
		if err != nil || to.IP == nil || to.Port == 0 {
			return nil, source.Errorf("--%s: got %s, want a known HOST:PORT, such as 127.0.0.1:10020", flag, source.Quote(address))
		}
		var from net.UDPAddr
		if to.IP.IsLoopback() {
			from.IP = net.IPv4(127, 0, 0, 1)
		}
		conn, err := net.ListenUDP("udp4", &from)
		if err != nil {
			return nil, err
		}
		s.closers = append(s.closers, conn)
		if to.IP.IsMulticast() {
			if err := s.join(conn, to); source.IsBadInput(err) {
				return nil, err
			} else if err != nil {
				s.Warn(fmt.Errorf("multicast does not work here (%w), so nothing goes to %v; name your software's address, as in --%s 127.0.0.1:%d", err, to, flag, to.Port))
				continue
			}
		}
		targets = append(targets, target{netip.AddrPortFrom(to.AddrPort().Addr().Unmap(), uint16(to.Port)), conn})
	}
	return targets, nil
}

// join keeps multicast on this host unless the server is open. Linux honours a TTL of 0
// only while someone here is in the group, and otherwise sends the packet out.
func (s *Server) join(conn *net.UDPConn, group *net.UDPAddr) (err error) {
	p, hops := ipv4.NewPacketConn(conn), 0
	if s.IsOpen {
		hops = 1
	}
	var via *net.Interface
	if s.Interface != "" {
		if via, err = net.InterfaceByName(s.Interface); err != nil {
			return source.Errorf("--interface: there is no %s%s", source.Quote(s.Interface), source.Choices(s.Interface, interfaceNames()))
		}
		err = p.SetMulticastInterface(via)
	}
	if err == nil {
		err = p.JoinGroup(via, group)
	}
	if err == nil {
		err = p.SetMulticastLoopback(true)
	}
	if err == nil {
		err = p.SetMulticastTTL(hops)
	}
	return err
}

func interfaceNames() (names []string) {
	all, _ := net.Interfaces() // without them, the error names none
	for _, i := range all {
		names = append(names, i.Name)
	}
	return names
}

// Targets returns where vision goes.
func (s *Server) Targets() (addresses []string) {
	for _, t := range s.vision {
		addresses = append(addresses, t.String())
	}
	return addresses
}

func (s *Server) publish() {
	m, epoch := s.match, 0.0
	v, ticks, config := &m.Current().Vision, m.Pitch().Ticks(), m.Pitch().Config()
	if v.IsUnixTime {
		epoch = s.began
	}
	hasGeometry := ticks%uint64(max(v.GeometryEvery/vision.Cameras, 1)) == 0 || config != s.published
	s.published = config
	for camera := range vision.Cameras {
		packet := &ssl.VisionPacket{Detection: vision.Detect(m, camera, epoch), Source: new(int32(grSimSource))}
		if hasGeometry {
			packet.Geometry = vision.Geometry(m.Current(), camera)
		}
		if s.LockStep != nil {
			s.detections = append(s.detections, packet.Detection)
		}
		s.delayed = append(s.delayed, datagram{m.Now() + time.Duration(v.Delay*1e6), s.marshal(packet)})
	}
	// A delay is rounded to whole ticks, since packets leave only after one.
	for soon := m.Now() + time.Duration(config.Tick*1e9/2); len(s.delayed) > 0 && s.delayed[0].due <= soon; s.delayed = s.delayed[1:] {
		for i := range s.vision {
			if t := &s.vision[i]; v.Port != s.firstPort {
				t.AddrPort = netip.AddrPortFrom(t.Addr(), uint16(v.Port))
			}
		}
		s.firstPort = v.Port
		s.broadcast(s.vision, s.delayed[0].data)
	}
	if s.tracker != nil {
		s.broadcast(s.tracker, s.marshal(&ssl.TrackerPacket{Uuid: &s.uuid, Source: new("Myriad"), Frame: vision.Track(m, s.began)}))
	}
}

func (s *Server) marshal(m proto.Message) []byte {
	data, err := proto.Marshal(m)
	if err != nil {
		s.warn("marshal", err)
	}
	return data
}

func (s *Server) broadcast(targets []target, data []byte) {
	for _, t := range targets {
		if _, err := t.conn.WriteToUDPAddrPort(data, t.AddrPort); err != nil {
			s.warn(t.String(), fmt.Errorf("cannot send to %v: %w; name another address with --vision", t.AddrPort, err))
		}
	}
}
