package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/export"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/soccer/ssllog"
)

// exportCommand returns the command "myriad export".
func exportCommand(c *command.Context) *cobra.Command {
	f := export.Request{Progress: c.Stderr, Warn: c.Warn}
	var sslLog string
	var showsLoads bool
	cmd := &cobra.Command{
		Use:   "export FILE",
		Short: "Turn a recording into a table, a picture or a video",
		Example: `  myriad export run.mcap --png end.png
  myriad export run.mcap --png strip.png --frames 4 --size 600x600 --camera 30,20
  myriad export run.mcap --video run.mp4 --speed 20
  myriad export run.mcap --csv modules.csv --at 1s,2s`,
		Args: oneRecording,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case f.CSV+f.Series+f.Messages+f.PNG+f.Video+sslLog == "":
				return command.UsageError(cmd, "say what to write: --png, --video, --csv, --series, --messages or --ssl-log")
			case f.At != nil && (f.Frames > 0 || f.Video != ""):
				return command.UsageError(cmd,
					"--at cannot go with --frames or --video; bound those with --from and --to")
			}
			ctx, stop := command.UntilInterrupted(cmd.Context())
			defer stop()
			r, err := simulation.OpenRecording(ctx, args[0], c.Kinds, c.Env())
			if err != nil {
				return err
			}
			defer r.Close()
			if showsLoads {
				f.Analysis = r.Analysis()
				if f.Analysis == nil {
					return source.Errorf("--loads needs a recording of modules that are joined on a lattice")
				}
			}
			if sslLog != "" {
				return ssllog.Export(ctx, r, sslLog, &f)
			}
			if f.CSV+f.PNG+f.Video != "" {
				f.World = r.ShownWorld()
			}
			if f.World != "" {
				c.Note("the recording has the robots of the world %s only; --messages gives what each world published",
					source.Quote(f.World))
			}
			return f.Write(ctx, r.Recording)
		},
	}
	addExportFlags(cmd.Flags(), &f)
	cmd.Flags().StringVar(&sslLog, "ssl-log", "", "write a soccer run as the league's game log to this `FILE`")
	addLookFlags(cmd.Flags(), &f.Look)
	cmd.Flags().BoolVar(&showsLoads, "loads", false, "colour a lattice's modules by load, and mark its balance")
	return cmd
}

// addExportFlags defines the flags that choose the files and the times.
func addExportFlags(flags *pflag.FlagSet, f *export.Request) {
	parseCount := flagvalue.WholeIn[int](1, export.MaxFrames)
	flags.SortFlags = false
	flags.StringVar(&f.PNG, "png", "",
		"write a picture of the end, or of the chosen instants side by side, to this `FILE`")
	flags.StringVar(&f.Video, "video", "", "have ffmpeg write a video to this `FILE`, such as run.mp4 or run.gif")
	flags.StringVar(&f.CSV, "csv", "",
		"write every change of every robot, or all robots at the chosen instants, to this `FILE`")
	flags.StringVar(&f.Series, "series", "", "write the metrics and counts over time to this CSV `FILE`")
	flags.StringVar(&f.Messages, "messages", "", "write all messages between modules to this CSV `FILE`")

	flagvalue.Define(flags, &f.At, flagvalue.ListOf(parseInstant), "at", "", "",
		"choose these `TIMES`, such as start,2.5s,end")
	flagvalue.Define(flags, &f.Frames, parseCount, "frames", "", "", "choose `N` instants, equally far apart")
	flagvalue.Define(flags, &f.From, parseInstant, "from", "", "start", "begin at this `TIME`")
	flagvalue.Define(flags, &f.To, parseInstant, "to", "", "end", "end at this `TIME`")
	flagvalue.Define(flags, &f.Columns, parseCount, "columns", "", "", "put `N` pictures in a row (default: all)")
	flagvalue.Define(flags, &f.FPS, flagvalue.WholeIn[int](1, 240), "fps", "", "30", "give a video `N` frames a second")
	flagvalue.Define(flags, &f.Speed, flagvalue.Speed, "speed", "", "",
		"play a video at `X` times real time (default: to last 10 s)")
}
