package blockcode

import (
	"errors"
	"fmt"
	"os"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/sim"
)

// A refusal is the child's reason for not taking a command or a flag. The run can go on after it.
type refusal string

func (r refusal) Error() string { return string(r) }

// Unwrap marks the error as one of bad input.
func (r refusal) Unwrap() error { return source.Errorf("%s", string(r)) }

// begin starts a request, and returns the encoder for its values.
func (w *World) begin(kind request) *encoder {
	w.child.out.bytes = w.child.out.bytes[:0]
	w.child.out.int(int64(kind))
	return &w.child.out
}

// exchange sends the request, and reads its reply with readReply. Any error but a refusal ends the run.
func (w *World) exchange(readReply func(*decoder)) error {
	if w.failure != nil {
		return w.failure
	}
	w.child.send()
	isReplied, err := w.readUntilReply()
	if isReplied {
		readReply(&w.child.in)
	}
	if err == nil && w.child.in.err != nil {
		w.child.kill()
		err = &Failure{at: w.lastDate, cause: w.child.describeEnd(), debugCommand: w.settings.DebugCommand}
		if w.isDebugged() {
			err = errors.New("gdb ended before the run did")
		}
	}
	if _, isRefusal := err.(refusal); !isRefusal { //nolint:errorlint // it is never wrapped here
		w.failure = err
	}
	return err
}

// ask is exchange for a caller that cannot return an error. The next Advance or Finish returns it.
func (w *World) ask(readReply func(*decoder)) { _ = w.exchange(readReply) }

// readUntilReply handles records until one ends the request, or the channel fails.
func (w *World) readUntilReply() (isReplied bool, err error) {
	in := &w.child.in
	for err == nil {
		kind := record(in.int())
		switch {
		case in.err != nil:
			return false, nil
		case kind == replyRecord:
			return true, nil
		case kind == failureRecord:
			return false, w.readFailure(in)
		case kind == refusalRecord:
			return false, refusal(in.text())
		case kind >= mayMoveRecord:
			err = w.answer(kind, in)
		default:
			err = w.takeRecord(kind, in)
		}
	}
	return false, err
}

// takeRecord handles a record that needs no answer.
func (w *World) takeRecord(kind record, in *decoder) error {
	switch {
	case kind == warningRecord:
		w.takeWarning(in)
	case kind == lineRecord:
		return w.takeLine(in)
	case kind == highlightRecord:
		highlight := scene.Highlight{At: in.time(), Cell: sceneCell(in.cell()), IsOn: in.bool(), Color: sim.Color(in.int())}
		if w.isWatched {
			w.journal.Highlights = append(w.journal.Highlights, w.highlights.Mark(highlight))
		}
	case w.ensemble == nil:
		in.err = errGarbled
	case kind == placeRecord:
		return w.takePlace(in)
	case kind == paintRecord:
		paint := scene.Paint{At: in.time(), Body: w.readIndex(in), Color: sim.Color(in.int())}
		if w.isWatched && in.err == nil {
			w.journal.Paints = append(w.journal.Paints, paint)
		}
	case kind == numberRecord:
		label := scene.Label{At: in.time(), Body: w.readIndex(in), HasNumber: in.bool(), Number: in.int()}
		if w.isWatched && in.err == nil {
			w.journal.Labels = append(w.journal.Labels, label)
		}
	default:
		in.err = errGarbled
	}
	return nil
}

func (w *World) readIndex(in *decoder) uint32 { return uint32(in.index(w.ensemble.Len())) }

func (w *World) takeWarning(in *decoder) {
	at := in.time()
	id := in.int()
	text := in.text()
	if w.settings.Warn == nil || in.err != nil {
		return
	}
	if id == 0 {
		w.settings.Warn(fmt.Errorf("at %v: %s", at, text))
	} else {
		w.settings.Warn(fmt.Errorf("module %d at %v: %s", id, at, text))
	}
}

// takeLine passes a console line to the log and, if it belongs to a module, to the journal.
func (w *World) takeLine(in *decoder) error {
	at := in.time()
	index := in.int()
	id := in.int()
	text := in.text()
	if in.err != nil {
		return nil
	}
	if w.journal != nil && index >= 0 && (w.isWatched || w.frontier == 0) {
		w.journal.Lines = append(w.journal.Lines, scene.Line{At: at, Body: uint32(index), Text: text})
	}
	if w.settings.Log == nil {
		return nil
	}
	microseconds := at.Microseconds()
	_, err := fmt.Fprintf(w.settings.Log, "%d.%06d #%d: %s\n", microseconds/1e6, microseconds%1e6, id, text)
	return err
}

// answer reads a question, and sends its answer. After an error the child gets none, and is later killed.
func (w *World) answer(kind record, in *decoder) (err error) {
	out := &w.child.out
	switch {
	case kind == mayMoveRecord && w.ensemble != nil:
		var isPermitted bool
		isPermitted, err = w.decideMove(in)
		w.answerMove(isPermitted)
	case kind == hasLandedRecord && w.ensemble != nil:
		err = w.observeLanding(in)
		w.answerMove(true)
	case kind == isInsideRecord:
		w.answerIsInside(in, out)
	case kind == loadXMLRecord:
		answerLoadXML(in.text(), out)
	case kind == saveWorldRecord:
		path := in.text()
		modules := readModuleList(in)
		if w.settings.Save != nil && in.err == nil {
			err = w.settings.Save(path, w.listOf(modules, false))
		}
		out.bool(true)
	default:
		in.err = errGarbled
	}
	if err == nil && in.err == nil && len(out.bytes) > 0 {
		w.child.send()
	}
	return err
}

func (w *World) answerMove(mayGoOn bool) {
	if w.awaitsConstraints {
		w.child.out.bool(mayGoOn)
	}
}

// answerIsInside says whether a point, in a solid's own coordinates, is inside it.
func (w *World) answerIsInside(in *decoder, out *encoder) {
	number := in.index(len(w.config.Targets))
	point := portable.Vec{in.real(), in.real(), in.real()}
	color, isInside := config.NoColor, false
	if in.err == nil && len(w.config.Targets[number].Solids()) > 0 {
		solid := uncolored(w.config.Targets[number])
		color, isInside = solid.At(point.Sub(solid.Shift))
	}
	out.bool(isInside)
	out.int(int64(color))
}

// answerLoadXML parses a file for the program. Like any file that a program opens itself, it is not recorded.
func answerLoadXML(path string, out *encoder) {
	doc, err := loadDocument(path)
	if err != nil {
		out.text(err.Error())
		out.int(endToken)
		return
	}
	out.text("")
	out.bytes = append(out.bytes, doc.encoded.bytes...)
}

func loadDocument(path string) (*document, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readDocument(file, path, false)
}
