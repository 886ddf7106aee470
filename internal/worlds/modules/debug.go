package modules

import (
	"context"
	"io"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
)

// resolveDebugging finds the module that is debugged, if any, and splits the debugger's command line.
func (s *Setup) resolveDebugging() (err error) {
	if s.Console.Debugged == "" {
		if s.Console.Debugger != "" {
			return source.Errorf("--with goes with --module NAME")
		}
		return nil
	}
	s.debugged, err = s.project.Find(s.Console.Debugged)
	if err != nil {
		return err
	}
	s.debugger, err = source.SplitWords(s.Console.Debugger)
	return err
}

// RepeatDebugged runs only the debugged module, on the inputs that it had in the recording.
// It returns how many of its messages are as they were, and fails if one differs.
func (s *Setup) RepeatDebugged(ctx context.Context) (int, error) {
	if err := s.checkDebuggedHasCode(); err != nil {
		return 0, err
	}
	return launch.RepeatAlone(ctx, s.project, s.debugged, s.launchOptions(ctx))
}

// WriteDebuggedInputs writes the frames that the debugged module received in the recording to a file.
func (s *Setup) WriteDebuggedInputs(ctx context.Context, path string) error {
	if err := s.checkDebuggedHasCode(); err != nil {
		return err
	}
	if err := s.env.Files.WillRead(s.env.Recorded.Path); err != nil {
		return err
	}
	// Mounting the worlds declares their files as inputs. Their faults do not matter here, as they will not run.
	_ = launch.CheckBuiltIns(s.project, s.launchOptions(ctx))
	if err := s.env.Files.WillWrite("--inputs", path); err != nil {
		return err
	}
	return atomicfile.Write(path, func(out io.Writer) error {
		return launch.WriteInputs(ctx, s.project, s.debugged, s.launchOptions(ctx), out)
	})
}

func (s *Setup) checkDebuggedHasCode() error {
	if s.debugged.IsBuiltIn() {
		return source.Errorf("%s has no code of its own", source.Quote(s.debugged.Name))
	}
	return nil
}
