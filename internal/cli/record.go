package cli

import (
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
)

// unnamedReplay stands for the file of a bare --replay.
const unnamedReplay = "replay_h_m_s.mcap"

// recordFlags say where a run is recorded.
type recordFlags struct {
	recording string
	inputs    record.Inputs
}

func (f *recordFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.recording, "record", "", "record the run to this MCAP `FILE`")
	flags.StringVar(&f.recording, "replay", "", "the same, as VisibleSim calls it; the `FILE` may be left out")
	flags.Lookup("replay").NoOptDefVal = unnamedReplay
}

// files returns the opener of the run's inputs, which keeps a copy if there is to be a recording.
func (f *recordFlags) files(from source.Opener) source.Opener {
	if f.recording == "" {
		return from
	}
	return f.inputs.Keeping(from)
}

func (a *App) startRecording(f *recordFlags, j *job) (*record.Recorder, error) {
	path := f.recording
	if path == unnamedReplay {
		path = time.Now().Format("replay_15_04_05.mcap")
		a.note("recording to %s", path)
	}
	recorder, err := record.Create(path, record.Start{Setup: j.setup, Inputs: &f.inputs, Digest: j.world.Digest()})
	if err == nil {
		recorder.Warn = a.warn
	}
	return recorder, err
}

// joinReplay turns "--replay FILE" into "--replay=FILE", the only form in which a value can be optional.
func joinReplay(args []string) (joined []string) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--replay" && i+1 < len(args) && !strings.HasPrefix(args[i+1], "-") {
			i++
			arg += "=" + args[i]
		}
		joined = append(joined, arg)
	}
	return joined
}
