package calibrate

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// The league's game log has a magic string and a version, and then messages. Its numbers are big-endian.
const (
	logMagic       = "SSL_LOG_FILE"
	logVersion     = 1
	maxMessageSize = 1 << 16
)

// These are the kinds of message that matter here. An index ends the file.
const (
	vision2010Message = 2
	vision2014Message = 4
	indexMessage      = 6
)

type messageHeader struct {
	ReceivedNanoseconds int64
	Kind, Size          int32
}

// A logReader keeps a track for each camera, since each camera has small errors of its own.
type logReader struct {
	path   string
	tracks map[uint32]*ballTrack

	messages, unreadableMessages, samples int
}

// readLog adds a game log's tracks. Of a damaged log it uses the part before the damage, with a warning.
func (d *Data) readLog(in *bufio.Reader, path string, warn func(error)) error {
	pos := source.Pos{File: path}
	var header struct {
		Magic   [len(logMagic)]byte
		Version int32
	}
	if err := binary.Read(in, binary.BigEndian, &header); err != nil {
		return source.Unreadable(path, err)
	}
	if header.Version != logVersion {
		return pos.Errorf("the log has format version %d, and this Myriad reads %d", header.Version, logVersion)
	}

	reader := logReader{path: path, tracks: map[uint32]*ballTrack{}}
	damage := reader.readMessages(in)
	if reader.samples > MaxRows {
		return pos.Errorf("it has more detections of the ball than the limit of %d", MaxRows)
	}
	if damage != nil {
		warn(pos.Errorf("it is cut short or damaged after %d messages, which are used: %v", reader.messages, damage))
	}
	if reader.unreadableMessages > 0 {
		warn(pos.Errorf("%d of its vision packets cannot be read", reader.unreadableMessages))
	}
	for _, id := range slices.Sorted(maps.Keys(reader.tracks)) {
		d.ballTracks = append(d.ballTracks, *reader.tracks[id])
	}
	return nil
}

// readMessages reads to the end of the log, or until there are too many samples.
func (r *logReader) readMessages(in *bufio.Reader) error {
	buffer := make([]byte, maxMessageSize)
	for r.samples <= MaxRows {
		var header messageHeader
		err := binary.Read(in, binary.BigEndian, &header)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case header.Kind == indexMessage:
			return nil
		case header.Size < 0 || header.Size > maxMessageSize:
			return errors.New("a message is longer than any datagram")
		}

		message := buffer[:header.Size]
		if _, err := io.ReadFull(in, message); err != nil {
			return err
		}
		if header.Kind == vision2010Message || header.Kind == vision2014Message {
			r.addVisionPacket(message)
		}
		r.messages++
	}
	return nil
}

func (r *logReader) trackOf(cameraID uint32) *ballTrack {
	if r.tracks[cameraID] == nil {
		name := Track{File: r.path, Name: fmt.Sprint("camera ", cameraID)}
		r.tracks[cameraID] = &ballTrack{name: name, isFromLog: true}
	}
	return r.tracks[cameraID]
}

func fromMillimetres(x, y float32) soccer.Vec {
	return soccer.Vec{X: float64(x) / 1000, Y: float64(y) / 1000}
}

// addVisionPacket takes the cameras' positions and the ball's detection from a packet.
func (r *logReader) addVisionPacket(message []byte) {
	const minCameraHeight = 1 // m; a lower one has not been calibrated
	var packet ssl.VisionPacket
	if err := (proto.UnmarshalOptions{AllowPartial: true}).Unmarshal(message, &packet); err != nil {
		r.unreadableMessages++
		return
	}
	for _, c := range packet.Geometry.GetCameras() {
		if height := float64(c.GetZ()) / 1000; height > minCameraHeight {
			r.trackOf(c.GetCamera()).camera = &camera{position: fromMillimetres(c.GetX(), c.GetY()), height: height}
		}
	}
	if len(packet.Detection.GetBalls()) > 0 {
		r.addDetection(packet.Detection)
	}
}

// addDetection adds a sample to its camera's track, unless the frame is a repeat or comes late.
func (r *logReader) addDetection(frame *ssl.Detection) {
	const touchingDistance = 0.125 // m between the centres
	const maxLateness = 1          // s; a greater step back means that the camera's clock was reset
	track := r.trackOf(frame.GetCamera())
	previous := sample{time: math.Inf(-1)}
	if len(track.samples) > 0 {
		previous = track.samples[len(track.samples)-1]
	}

	ball := likeliestBall(frame, previous)
	s := sample{time: frame.GetCaptured(), position: fromMillimetres(ball.GetX(), ball.GetY()), height: math.NaN()}
	if ball.GetZ() > 0 { // Only simulators know the height.
		s.height = float64(ball.GetZ()) / 1000
	}
	s.isNearRobot = slices.ContainsFunc(slices.Concat(frame.Blue, frame.Yellow), func(robot *ssl.SeenRobot) bool {
		return fromMillimetres(robot.GetX(), robot.GetY()).Sub(s.position).Len() < touchingDistance
	})

	isRepeat := s.time <= previous.time && s.time > previous.time-maxLateness
	isFinite := math.Abs(s.time)+s.position.Len() < maxMagnitude
	if isFinite && !isRepeat {
		track.samples = append(track.samples, s)
		r.samples++
	}
}

// likeliestBall returns the detection that is nearest to where the ball just was.
// After a gap, it returns the one with the highest confidence.
func likeliestBall(frame *ssl.Detection, previous sample) *ssl.SeenBall {
	cost := func(ball *ssl.SeenBall) float64 {
		if frame.GetCaptured()-previous.time < maxGap {
			return fromMillimetres(ball.GetX(), ball.GetY()).Sub(previous.position).Len()
		}
		return -float64(ball.GetConfidence())
	}
	return slices.MinFunc(frame.Balls, func(a, b *ssl.SeenBall) int { return cmp.Compare(cost(a), cost(b)) })
}
