package command

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
)

// UntilInterrupted returns a context that ends at Ctrl-C, SIGTERM or SIGHUP. A second Ctrl-C or
// SIGTERM ends the process, in case a user's handler never returns. A second SIGHUP does not,
// since a closing terminal sends two. Under nohup, SIGHUP stays ignored.
func UntilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	stopHangups := context.CancelFunc(func() {})
	if !signal.Ignored(syscall.SIGHUP) {
		ctx, stopHangups = signal.NotifyContext(ctx, syscall.SIGHUP)
	}
	ctx, stopInterrupts := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stopInterrupts)
	return ctx, func() {
		// After a signal, files may still be on their way to the disk, so SIGHUP stays caught.
		if ctx.Err() == nil {
			stopHangups()
		}
		stopInterrupts()
	}
}

// SurviveClosedPipe returns a writer for standard output, and a context that ends once nobody
// reads that output any more, as after "| head". The command then stops as it does at Ctrl-C,
// and still writes its files. Without this, SIGPIPE would kill it on the spot.
func SurviveClosedPipe(ctx context.Context, stdout *os.File) (context.Context, io.Writer) {
	// A signal that is caught, unlike one that is ignored, is not passed on to child processes.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	info, err := stdout.Stat()
	if err != nil || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 {
		// A terminal stays unwrapped, so that it can be recognised as one.
		return ctx, stdout
	}
	ctx, cancel := context.WithCancelCause(ctx)
	return ctx, &pipeWriter{out: stdout, cancel: cancel}
}

// A pipeWriter drops what it cannot write to a closed pipe, and cancels a context.
type pipeWriter struct {
	out    io.Writer
	cancel context.CancelCauseFunc
}

func (w *pipeWriter) Write(text []byte) (int, error) {
	n, err := w.out.Write(text)
	if errors.Is(err, syscall.EPIPE) {
		w.cancel(err)
		return len(text), nil
	}
	return n, err
}
