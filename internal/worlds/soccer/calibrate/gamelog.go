package calibrate

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"math"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// The league's game log is its magic and a version, and then messages. Its numbers are big-endian.
const (
	logMagic               = "SSL_LOG_FILE"
	logVersion             = 1
	vision2010, vision2014 = 2, 4
	logIndex               = 6 // which ends a file
	longestPacket          = 1 << 16
)

type logHeader struct {
	Received   int64
	Kind, Size int32
}

// A logReader sorts the ball's detections by camera, since each has its own small errors.
type logReader struct {
	cameras map[uint32]*series
	samples int
}

func (d *Data) readLog(in *bufio.Reader, path string, warn func(error)) error {
	at := source.Pos{File: path}
	var head struct {
		Magic   [len(logMagic)]byte
		Version int32
	}
	if err := binary.Read(in, binary.BigEndian, &head); err != nil {
		return source.Unreadable(path, err)
	} else if head.Version != logVersion {
		return at.Errorf("the log has format version %d, and this Myriad reads %d", head.Version, logVersion)
	}
	r := logReader{cameras: map[uint32]*series{}}
	messages, unreadable, err := r.readMessages(in)
	if r.samples > MaxRows {
		return at.Errorf("it has more detections of the ball than the limit of %d", MaxRows)
	}
	if warn != nil && err != nil {
		warn(at.Errorf("it is cut short or damaged after %d messages, which are used: %v", messages, err))
	}
	if warn != nil && unreadable > 0 {
		warn(at.Errorf("%d of its vision packets cannot be read", unreadable))
	}
	for _, id := range slices.Sorted(maps.Keys(r.cameras)) {
		d.balls = append(d.balls, *r.cameras[id])
	}
	return nil
}

func (r *logReader) readMessages(in *bufio.Reader) (messages, unreadable int, err error) {
	for buffer := make([]byte, longestPacket); r.samples <= MaxRows; messages++ {
		var h logHeader
		switch err = binary.Read(in, binary.BigEndian, &h); {
		case errors.Is(err, io.EOF), err == nil && h.Kind == logIndex:
			return messages, unreadable, nil
		case err != nil:
		case h.Size < 0 || h.Size > longestPacket:
			err = errors.New("a message is longer than any datagram")
		default:
			_, err = io.ReadFull(in, buffer[:h.Size])
		}
		if err != nil {
			break
		}
		var packet ssl.VisionPacket
		switch {
		case h.Kind != vision2010 && h.Kind != vision2014:
		case proto.UnmarshalOptions{AllowPartial: true}.Unmarshal(buffer[:h.Size], &packet) != nil:
			unreadable++
		default:
			r.take(&packet)
		}
	}
	return messages, unreadable, err
}

func (r *logReader) of(camera uint32) *series {
	if r.cameras[camera] == nil {
		r.cameras[camera] = &series{isFromLog: true}
	}
	return r.cameras[camera]
}

func metres(x, y float32) soccer.Vec { return soccer.Vec{X: float64(x) / 1000, Y: float64(y) / 1000} }

func (r *logReader) take(packet *ssl.VisionPacket) {
	const touching = 0.125 // m between centres
	for _, c := range packet.Geometry.GetCameras() {
		if c.GetZ() > 1000 {
			r.of(c.GetCamera()).camera = &camera{metres(c.GetX(), c.GetY()), float64(c.GetZ()) / 1000}
		}
	}
	frame := packet.Detection
	if len(frame.GetBalls()) == 0 {
		return
	}
	track, last := r.of(frame.GetCamera()), sample{t: math.Inf(-1)}
	if len(track.samples) > 0 {
		last = track.samples[len(track.samples)-1]
	}
	// Of several, the ball is the one nearest to where it just was, or else the surest.
	doubt := func(b *ssl.SeenBall) float64 {
		if frame.GetCaptured()-last.t < longestGap {
			return metres(b.GetX(), b.GetY()).Sub(last.at).Len()
		}
		return -float64(b.GetConfidence())
	}
	b := slices.MinFunc(frame.Balls, func(a, b *ssl.SeenBall) int { return cmp.Compare(doubt(a), doubt(b)) })
	s := sample{t: frame.GetCaptured(), at: metres(b.GetX(), b.GetY()), z: math.NaN()}
	if b.GetZ() > 0 { // only simulators know it
		s.z = float64(b.GetZ()) / 1000
	}
	s.isNearRobot = slices.ContainsFunc(slices.Concat(frame.Blue, frame.Yellow), func(robot *ssl.SeenRobot) bool {
		return metres(robot.GetX(), robot.GetY()).Sub(s.at).Len() < touching
	})
	if isRepeat := s.t <= last.t && s.t > last.t-1; !isRepeat && math.Abs(s.t)+s.at.Len() < 1e12 {
		track.samples, r.samples = append(track.samples, s), r.samples+1
	}
}
