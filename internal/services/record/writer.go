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

// minBatch is the number of entries from which changes get a message of their own.
// Smaller sets are joined first, since short columns compress badly.
const minBatch = 1 << 12

// A writer turns a run into messages. After its first error it writes nothing more.
type writer struct {
	file     *mcap.Writer
	firstErr error
	buffer   []byte
	// graph is nil unless the world is a bus.
	graph *scene.Graph
	// state is the scene as far as it has been written, from which keys are made.
	state *scene.State
	// pending holds small changes that have not been written yet.
	pending   scene.Changes
	keyframes scene.KeyframeSchedule
	isKeyDue  bool
	overview  overview
}

// newWriter writes the beginning of a recording, up to and including its first key.
func newWriter(out io.Writer, start *Start, stage *scene.Stage, state *scene.State) (*writer, error) {
	list, err := channels()
	if err != nil {
		return nil, err
	}
	busList, err := busChannels(stage.Graph)
	if err != nil {
		return nil, err
	}
	at := state.Time
	w := &writer{
		file:    mcap.NewWriter(out, library, append(list, busList...)),
		graph:   stage.Graph,
		state:   state.Clone(),
		pending: scene.Changes{Time: at},
	}

	w.add(setupTopic, at, encodeSetup(&start.Setup))
	for _, file := range start.Inputs.All() {
		// A first message without a piece makes sure that an empty file is recorded too.
		w.add(inputsTopic, at, &pb.Input{Path: file.Path})
		for _, piece := range file.Pieces {
			w.add(inputsTopic, at, &pb.Input{Path: file.Path, Piece: piece})
		}
	}
	w.add(digestsTopic, at, &pb.Digest{TimeNs: int64(at), Digest: start.Digest})
	w.add(stageTopic, at, encodeStage(stage))
	w.addTiles(pb.Tiles_GHOST, stage.Ghosts)
	w.addTiles(pb.Tiles_OBSTACLE, stage.Obstacles)
	w.writeKey()
	w.file.Flush()
	return w, w.err()
}

func (w *writer) err() error { return cmp.Or(w.firstErr, w.file.Err()) }

func (w *writer) add(t topic, at time.Duration, m proto.Message) {
	if w.firstErr != nil {
		return
	}
	w.buffer, w.firstErr = proto.MarshalOptions{}.MarshalAppend(w.buffer[:0], m)
	if w.firstErr == nil {
		// MCAP's times cannot be negative, as scene.BeforeStart is.
		w.file.Add(mcap.Message{Channel: uint16(t), Time: uint64(max(at, 0)), Data: w.buffer})
	}
}

func (w *writer) addTiles(kind pb.Tiles_Kind, tiles []scene.Tile) {
	for rows := range slices.Chunk(tiles, maxRows) {
		w.add(tilesTopic, w.state.Time, encodeTiles(kind, rows))
	}
}

func (w *writer) addChanges(c scene.Changes) {
	encoder := changesEncoder{rest: c}
	for {
		m := encoder.next()
		w.add(changesTopic, c.Time, m)
		if !m.Continued {
			return
		}
	}
}

// writeKey writes the whole state, at the start of a new chunk. The state's snapshot and its
// latest bus messages follow as ordinary changes.
func (w *writer) writeKey() {
	state := w.state
	w.file.Flush()
	w.add(keysTopic, state.Time, &pb.Key{TimeNs: int64(state.Time), Bodies: uint32(len(state.Bodies))})
	for bodies := range encodeBodies(state) {
		w.add(bodiesTopic, state.Time, bodies)
	}
	if state.Decor != nil {
		snapshot := scene.Snapshot{At: state.SnapshotAt, BodyStates: state.BodyStates, Decor: state.Decor}
		w.addChanges(scene.Changes{Time: state.Time, Snapshots: []scene.Snapshot{snapshot}})
	}
	if latest := latestMessages(state); len(latest) > 0 {
		w.addChanges(scene.Changes{Time: state.Time, Messages: latest})
	}
	if len(state.Highlights) > 0 {
		w.addChanges(scene.Changes{Time: state.Time, Highlights: state.ListHighlights()})
	}
	w.isKeyDue = false
}

// writeKeyIfDue must come before any later message, since the index must show the key's own time.
// A key is not written sooner, because one that nothing follows would serve no seek.
func (w *writer) writeKeyIfDue() {
	if w.isKeyDue {
		w.writeKey()
	}
}

// update writes one update's command, changes and reading.
func (w *writer) update(u *runner.Update) {
	isLarge := u.Changes.Len() >= minBatch
	if isLarge {
		w.writePending()
	}
	// Times in the file never go back, so the bus's messages come after any key, and before all that is later.
	w.writeKeyIfDue()
	w.addBusMessages(u.Changes.Messages)
	if command := u.Command; command != nil {
		w.add(commandsTopic, command.At, &pb.Command{TimeNs: int64(command.At), Line: validUTF8(command.String())})
	}

	if isLarge {
		w.writeChanges(*u.Changes)
		w.pending.Time = w.state.Time
	} else {
		w.pending.Join(u.Changes)
		if w.pending.Len() >= minBatch {
			w.writePending()
		}
	}

	if reading := u.Reading; reading != nil {
		w.overview.add(*reading)
		w.add(readingsTopic, reading.At, encodeReading(*reading))
		if reading.HasDigest {
			w.add(digestsTopic, reading.At, &pb.Digest{TimeNs: int64(reading.At), Digest: reading.Digest})
		}
	}
}

func (w *writer) writePending() {
	p := w.pending
	if p.Len() == 0 && p.Time <= w.state.Time {
		return
	}
	w.writeChanges(p)
	// The lists that hold no pointers keep their memory.
	w.pending = scene.Changes{Time: p.Time, Places: p.Places[:0], Paints: p.Paints[:0], Labels: p.Labels[:0]}
}

func (w *writer) writeChanges(c scene.Changes) {
	w.writeKeyIfDue()
	w.state.Apply(&c, c.Time)
	w.isKeyDue = w.keyframes.IsDue(&c, w.state.Weight())
	w.addChanges(c)
}

func (w *writer) flush() {
	w.writePending()
	w.file.Flush()
}

// finish writes the end message and the file's index.
func (w *writer) finish(ending runner.Ending, failure error) {
	// The end gets a chunk of its own, since every opening of the file reads it.
	w.flush()
	end := &pb.End{
		TimeNs:   int64(w.state.Time),
		Ending:   string(ending),
		Overview: mapSlice(w.overview.kept, encodeReading),
	}
	if failure != nil {
		end.Ending = string(Failed)
		end.Error = truncateLine(failure.Error())
	}
	for proto.Size(end) > mcap.MaxMessage {
		end.Overview = end.Overview[(len(end.Overview)+1)/2:]
	}
	w.add(endTopic, w.state.Time, end)
	w.firstErr = cmp.Or(w.firstErr, w.file.Finish())
}
