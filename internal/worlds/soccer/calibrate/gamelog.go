package calibrate

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/ssllog"
	"github.com/myriad/myriad/soccer"
)

// A logReader keeps a track for each camera, since each camera has small errors of its own.
type logReader struct {
	path   string
	tracks map[uint32]*ballTrack

	unreadablePackets, samples int
}

// readLog adds a game log's tracks. Of a damaged log it uses the part before the damage, with a warning.
func (d *Data) readLog(in *bufio.Reader, path string, warn func(error)) error {
	pos := source.Pos{File: path}
	log, err := ssllog.NewReader(in)
	if err != nil {
		return pos.Errorf("%v", err)
	}

	reader := logReader{path: path, tracks: map[uint32]*ballTrack{}}
	packet, err := log.NextVisionPacket()
	for ; err == nil; packet, err = log.NextVisionPacket() {
		reader.addVisionPacket(packet)
		if reader.samples > MaxRows {
			return pos.Errorf("it has more detections of the ball than the limit of %d", MaxRows)
		}
		if len(reader.tracks) > maxTracks {
			return pos.Errorf("it has more cameras than the limit of %d", maxTracks)
		}
	}
	if !errors.Is(err, io.EOF) {
		warn(pos.Errorf("it is cut short or damaged after %d messages, which are used: %v", log.Records, err))
	}
	if reader.unreadablePackets > 0 {
		warn(pos.Errorf("%d of its vision packets cannot be read", reader.unreadablePackets))
	}
	for _, id := range slices.Sorted(maps.Keys(reader.tracks)) {
		d.ballTracks = append(d.ballTracks, *reader.tracks[id])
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
		r.unreadablePackets++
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
