package export

import (
	"cmp"
	"context"
	"io"
	"iter"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/record"
)

// writeFile writes a file whole or not at all. It gives up as soon as ctx ends. An empty path is ignored.
func writeFile(ctx context.Context, path string, fill func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	return atomicfile.Write(path, func(out io.Writer) error {
		err := fill(interruptibleWriter{ctx: ctx, out: out})
		return cmp.Or(err, context.Cause(ctx))
	})
}

// An interruptibleWriter fails once its context has ended.
type interruptibleWriter struct {
	ctx context.Context
	out io.Writer
}

func (w interruptibleWriter) Write(data []byte) (int, error) {
	if w.ctx.Err() != nil {
		return 0, context.Cause(w.ctx)
	}
	return w.out.Write(data)
}

// messagesBetween yields a recording's bus messages in an interval. When ctx ends, it yields an error.
func messagesBetween(ctx context.Context, r *record.Recording, span interval) iter.Seq2[scene.Message, error] {
	return func(yield func(scene.Message, error) bool) {
		for m, err := range r.Messages() {
			if err != nil || ctx.Err() != nil {
				yield(m, cmp.Or(err, context.Cause(ctx)))
				return
			}
			if m.At < span.from {
				continue
			}
			if m.At > span.to || !yield(m, nil) {
				return
			}
		}
	}
}
