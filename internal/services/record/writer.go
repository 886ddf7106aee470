package record

import (
	"cmp"
	"io"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/internal/services/runner"
)

// gathered is the number of entries from which changes are worth a message of their own.
const gathered = 1 << 12

// A writer turns a run into messages. Its first error sticks.
type writer struct {
	file     *mcap.Writer
	fault    error
	buffer   []byte
	state    *scene.State // as far as it is written
	pending  scene.Changes
	keyer    scene.Keyer
	isKeyDue bool
	overview overview
}

// newWriter writes all up to the first key.
func newWriter(out io.Writer, start *Start, stage *scene.Stage, state *scene.State) (*writer, error) {
	list, err := channels()
	if err != nil {
		return nil, err
	}
	w := &writer{file: mcap.NewWriter(out, library, list), state: state.Clone(), pending: scene.Changes{Time: state.Time}}
	w.add(setupTopic, state.Time, encodeSetup(&start.Setup))
	for _, file := range start.Inputs.All() {
		w.add(inputsTopic, state.Time, &pb.Input{Path: file.Path}) // so that an empty file is there too
		for _, piece := range file.Pieces {
			w.add(inputsTopic, state.Time, &pb.Input{Path: file.Path, Piece: piece})
		}
	}
	w.add(digestsTopic, state.Time, &pb.Digest{TimeNs: int64(state.Time), Digest: start.Digest})
	w.add(stageTopic, state.Time, encodeStage(stage))
	for kind, tiles := range [][]scene.Tile{pb.Tiles_GHOST: stage.Ghosts, pb.Tiles_OBSTACLE: stage.Obstacles} {
		for rows := range slices.Chunk(tiles, maxRows) {
			w.add(tilesTopic, state.Time, encodeTiles(pb.Tiles_Kind(kind), rows))
		}
	}
	w.writeKey()
	w.file.Flush()
	return w, w.err()
}

func (w *writer) err() error { return cmp.Or(w.fault, w.file.Err()) }

func (w *writer) add(t topic, at time.Duration, m proto.Message) {
	if w.fault == nil {
		w.buffer, w.fault = proto.MarshalOptions{}.MarshalAppend(w.buffer[:0], m)
	}
	if w.fault == nil {
		w.file.Add(mcap.Message{Channel: uint16(t), Time: logTime(at), Data: w.buffer})
	}
}

func (w *writer) writeKey() {
	w.file.Flush()
	w.add(keysTopic, w.state.Time, &pb.Key{TimeNs: int64(w.state.Time), Bodies: uint32(len(w.state.Bodies))})
	for bodies := range encodeBodies(w.state) {
		w.add(bodiesTopic, w.state.Time, bodies)
	}
	if s := w.state; s.Decor != nil {
		w.addChanges(scene.Changes{Time: s.Time, Snapshots: []scene.Snapshot{{At: s.Snapped, Spots: s.Spots, Decor: s.Decor}}})
	}
	if latest := latestOf(w.state); len(latest) > 0 {
		w.addChanges(scene.Changes{Time: w.state.Time, Messages: latest})
	}
	w.isKeyDue = false
}

func (w *writer) update(u *runner.Update) {
	if w.isKeyDue { // before any later message, since the index must show the key's own time
		w.writeKey()
	}
	if c := u.Command; c != nil {
		w.add(commandsTopic, c.At, &pb.Command{TimeNs: int64(c.At), Line: plain(c.String())})
	}
	if u.Changes.Len() >= gathered {
		w.writePending()
		w.writeChanges(*u.Changes)
		w.pending.Time = w.state.Time
	} else if w.pending.Join(u.Changes); w.pending.Len() >= gathered {
		w.writePending()
	}
	if r := u.Reading; r != nil {
		w.overview.add(*r)
		if w.add(readingsTopic, r.At, encodeReading(*r)); r.HasDigest {
			w.add(digestsTopic, r.At, &pb.Digest{TimeNs: int64(r.At), Digest: r.Digest})
		}
	}
}

func (w *writer) writePending() {
	if p := &w.pending; p.Len() > 0 || p.Time > w.state.Time {
		w.writeChanges(*p)
		*p = scene.Changes{Time: p.Time, Places: p.Places[:0], Paints: p.Paints[:0], Labels: p.Labels[:0]}
	}
}

func (w *writer) writeChanges(c scene.Changes) {
	if w.isKeyDue { // written only now, since a key that nothing follows would serve no seek
		w.writeKey()
	}
	w.state.Apply(&c, c.Time)
	w.isKeyDue = w.keyer.IsDue(&c, w.state.Weight())
	w.addChanges(c)
}

func (w *writer) addChanges(c scene.Changes) {
	for isContinued, rowsSent, bytesSent := true, 0, 0; isContinued; {
		m := encodeChanges(&c, &rowsSent, &bytesSent)
		w.add(changesTopic, c.Time, m)
		isContinued = m.Continued
	}
}

func (w *writer) flush() {
	w.writePending()
	w.file.Flush()
}

func (w *writer) finish(ending runner.Ending, failure error) {
	w.flush() // the end has a chunk of its own, since opening reads it
	end := &pb.End{TimeNs: int64(w.state.Time), Ending: string(ending), Overview: each(w.overview.kept, encodeReading)}
	if failure != nil {
		end.Ending, end.Error = string(Failed), clip(failure.Error())
	}
	for proto.Size(end) > mcap.MaxMessage {
		end.Overview = end.Overview[(len(end.Overview)+1)/2:]
	}
	w.add(endTopic, w.state.Time, end)
	w.fault = cmp.Or(w.fault, w.file.Finish())
}
