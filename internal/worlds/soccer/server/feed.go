package server

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
	"github.com/myriad/myriad/soccer"
)

// grSimSource is the protocol's number for grSim as a source of vision. Software that treats
// a simulator differently from a real field looks for it.
const grSimSource = 4

// feed is the state of the outgoing vision and tracker packets.
type feed struct {
	vision, tracker []*destination
	// visionPort is the vision.port setting as last seen. When it changes, all vision goes to the new port.
	visionPort  int
	trackerUUID string
	// startTime is when the server started, in Unix seconds.
	startTime float64
	// lastConfig is the configuration at the last tick. After a change, geometry is sent at once.
	lastConfig soccer.Config
	// delayed is the queue of vision packets that vision.delay holds back.
	delayed []delayedPacket
	// stepDetections collects the detections of the current step, in lock-step.
	stepDetections []*ssl.Detection
}

type delayedPacket struct {
	due  time.Duration
	data []byte
}

// openFeed opens the destinations of vision, of referee messages and of tracked frames.
func (s *Server) openFeed() (err error) {
	v := &s.match.Current().Vision
	s.feed.visionPort = v.Port
	s.feed.trackerUUID = newUUID()
	s.feed.startTime = float64(time.Now().UnixMicro()) / 1e6

	if s.Vision == nil {
		s.Vision = []string{net.JoinHostPort(v.Address, strconv.Itoa(v.Port))}
	}
	s.feed.vision, err = s.openDestinations("vision", s.Vision)
	if err != nil {
		return err
	}
	s.refereeFeed.destinations, err = s.openDestinations("referee", s.Referee)
	if err != nil {
		return err
	}
	s.feed.tracker, err = s.openDestinations("tracker", s.Tracker)
	return err
}

func (f *feed) close() {
	for _, d := range slices.Concat(f.vision, f.tracker) {
		d.setRoute(nil)
	}
}

// newUUID returns a random UUID, which is version 4 of RFC 9562.
func newUUID() string {
	var b [16]byte
	_, _ = rand.Read(b[:]) // It never fails.
	const version4, variant10 = 0x40, 0x80
	b[6] = b[6]&0x0F | version4
	b[8] = b[8]&0x3F | variant10
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}

// Targets returns the addresses that vision now goes to.
func (s *Server) Targets() (addresses []string) {
	for _, d := range s.feed.vision {
		if r := d.route.Load(); r != nil {
			addresses = append(addresses, netip.AddrPortFrom(r.address, d.port).String())
		}
	}
	return addresses
}

// publishVision queues each camera's packet for the last tick, and sends the packets that are due.
func (s *Server) publishVision() {
	m := s.match
	f := &s.feed
	v := &m.Current().Vision
	config := m.Pitch().Config()
	epoch := 0.0
	if v.IsUnixTime {
		epoch = f.startTime
	}
	ticksPerGeometry := uint64(max(v.GeometryEvery/vision.Cameras, 1))
	hasGeometry := m.Pitch().Ticks()%ticksPerGeometry == 0 || config != f.lastConfig
	f.lastConfig = config

	due := m.Now() + time.Duration(v.Delay*float64(time.Millisecond))
	for camera := range vision.Cameras {
		packet := &ssl.VisionPacket{Detection: vision.Detect(m, camera, epoch), Source: new(int32(grSimSource))}
		if hasGeometry {
			packet.Geometry = vision.Geometry(m.Current(), camera)
		}
		if s.LockStep != nil {
			f.stepDetections = append(f.stepDetections, packet.Detection)
		}
		f.delayed = append(f.delayed, delayedPacket{due: due, data: s.marshal(packet)})
	}

	if v.Port != f.visionPort {
		f.visionPort = v.Port
		for _, d := range f.vision {
			d.port = uint16(v.Port)
		}
	}
	// Packets leave only after a tick, so the delay is rounded to whole ticks.
	deadline := m.Now() + time.Duration(config.Tick*float64(time.Second)/2)
	for len(f.delayed) > 0 && f.delayed[0].due <= deadline {
		s.sendToAll(f.vision, f.delayed[0].data)
		f.delayed = f.delayed[1:]
	}
}

func (s *Server) publishTrackedFrame() {
	f := &s.feed
	if f.tracker == nil {
		return
	}
	packet := &ssl.TrackerPacket{Uuid: &f.trackerUUID, Source: new("Myriad"), Frame: vision.Track(s.match, f.startTime)}
	s.sendToAll(f.tracker, s.marshal(packet))
}
