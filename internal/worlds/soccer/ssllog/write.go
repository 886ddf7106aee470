package ssllog

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/binary"
	"io"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/export"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/soccer"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
)

// Export writes the files of a request, and a log of the request's interval.
func Export(ctx context.Context, r *simulation.Recording, path string, q *export.Request) error {
	spec, err := r.Spec()
	if err != nil {
		return err
	}
	if _, isSoccer := spec.Setup.(*soccer.Setup); !isSoccer {
		return source.Errorf("--ssl-log is for soccer, and %s records the world %s", r.Path, spec.Kind.Name)
	}
	files := world.NewFiles(nil, false)
	if err := cmp.Or(files.WillWrite("--ssl-log", path), q.DeclareFiles(files, r.Recording)); err != nil {
		return err
	}
	if err := q.Write(ctx, r.Recording); err != nil {
		return err
	}
	return write(ctx, r, spec, path, q.From, q.To)
}

// write runs a recording again, and writes its packets between two times. A path that ends in .gz
// is compressed. If the run does not repeat, nothing is written.
func write(
	ctx context.Context, r *simulation.Recording, spec simulation.Spec, path string, from, to time.Duration,
) error {
	return atomicfile.Write(path, func(file io.Writer) error {
		w := newWriter(file, strings.HasSuffix(strings.ToLower(path), ".gz"))
		verification, err := r.Verify(ctx, spec, func(replica world.World) error {
			m := replica.(*match.Match)
			w.match = m
			m.AfterTick = func() {
				if m.Now() >= from && m.Now() <= to {
					w.writeTick()
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		if w.match.Now() <= to {
			w.writeReferee() // A forfeit comes after the last tick.
		}
		return cmp.Or(verification.Err(), w.close())
	})
}

// A writer writes one log. It keeps its first error for close.
type writer struct {
	match *match.Match
	out   *bufio.Writer
	// compressor is nil for a plain log. Only a plain log has an index.
	compressor *gzip.Writer
	// offsets holds the position of each record in the file, and size is that of the next.
	offsets  []int64
	size     int64
	schedule referee.Schedule
	err      error
}

func newWriter(file io.Writer, isCompressed bool) *writer {
	w := &writer{}
	if isCompressed {
		w.compressor, _ = gzip.NewWriterLevel(file, gzip.BestSpeed) // The level is valid.
		file = w.compressor
	}
	w.out = bufio.NewWriter(file)
	w.write(binary.BigEndian.AppendUint32([]byte(Magic), version))
	return w
}

func (w *writer) write(data []byte) {
	_, _ = w.out.Write(data) // Flush reports the error.
	w.size += int64(len(data))
}

func (w *writer) writeRecord(at time.Duration, recordType uint32, payload []byte) {
	header := recordHeader{ReceivedNanoseconds: int64(at), Type: recordType, Size: uint32(len(payload))}
	encoded, err := binary.Append(nil, binary.BigEndian, header)
	w.err = cmp.Or(w.err, err)
	w.write(encoded)
	w.write(payload)
}

func (w *writer) writePacket(recordType uint32, packet proto.Message) {
	payload, err := proto.Marshal(packet)
	w.err = cmp.Or(w.err, err)
	w.offsets = append(w.offsets, w.size)
	w.writeRecord(w.match.Now(), recordType, payload)
}

// writeTick writes the packets of the last tick. The log begins with the geometry, and repeats it as vision does.
func (w *writer) writeTick() {
	m := w.match
	ticksPerGeometry := uint64(max(m.Current().Vision.GeometryEvery/vision.Cameras, 1))
	hasGeometry := w.offsets == nil || m.Pitch().Ticks()%ticksPerGeometry == 0
	for camera := range vision.Cameras {
		packet := &ssl.VisionPacket{Detection: vision.Detect(m, camera, 0)}
		if hasGeometry {
			packet.Geometry = vision.Geometry(m.Current(), camera)
		}
		w.writePacket(visionRecord, packet)
	}
	name := "Myriad"
	w.writePacket(trackerRecord, &ssl.TrackerPacket{Uuid: &name, Source: &name, Frame: vision.Track(m, 0)})
	w.writeReferee()
}

func (w *writer) writeReferee() {
	if r := w.match.Referee(); r != nil && w.schedule.IsDue(&r.State) {
		w.writePacket(refereeRecord, r.Packet(0))
	}
}

// close ends the log. The index lists the records' offsets, and then gives its own size and its magic.
func (w *writer) close() error {
	if w.compressor != nil {
		return cmp.Or(w.err, w.out.Flush(), w.compressor.Close())
	}
	const numberSize = 8
	indexSize := binary.Size(recordHeader{}) + numberSize*(len(w.offsets)+1) + len(indexMagic)
	index, err := binary.Append(nil, binary.BigEndian, append(w.offsets, int64(indexSize)))
	w.writeRecord(0, indexRecord, append(index, indexMagic...))
	return cmp.Or(w.err, err, w.out.Flush())
}
