package cli

import (
	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/services/export"
	"github.com/myriad/myriad/internal/services/record"
)

func (a *App) exportCommand() *cobra.Command {
	f := export.Request{Progress: a.Stderr}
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
			case f.CSV+f.Series+f.PNG+f.Video == "":
				return usageError(cmd, "say what to write: --png, --video, --csv or --series")
			case f.At != nil && (f.Frames > 0 || f.Video != ""):
				return usageError(cmd, "--at cannot go with --frames or --video; bound those with --from and --to")
			}
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return a.withRecording(ctx, args[0], func(r *record.Recording) error { return f.Write(ctx, r) })
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.PNG, "png", "", "write a picture of the end, or of the chosen instants side by side, to this `FILE`")
	flags.StringVar(&f.Video, "video", "", "have ffmpeg write a video to this `FILE`, such as run.mp4 or run.gif")
	flags.StringVar(&f.CSV, "csv", "", "write every change of every robot, or all robots at the chosen instants, to this `FILE`")
	flags.StringVar(&f.Series, "series", "", "write the metrics and counts over time to this CSV `FILE`")
	define(flags, &f.At, listOf(parseInstant), "at", "", "", "choose these `TIMES`, such as start,2.5s,end")
	define(flags, &f.Frames, wholeIn[int](1, export.MostFrames), "frames", "", "", "choose `N` instants, equally far apart")
	define(flags, &f.From, parseInstant, "from", "", "start", "begin at this `TIME`")
	define(flags, &f.To, parseInstant, "to", "", "end", "end at this `TIME`")
	define(flags, &f.Columns, wholeIn[int](1, export.MostFrames), "columns", "", "", "put `N` pictures in a row (default: all)")
	define(flags, &f.FPS, wholeIn[int](1, 240), "fps", "", "30", "give a video `N` frames a second")
	define(flags, &f.Speed, parseSpeed, "speed", "", "", "play a video at `X` times real time (default: to last 10 s)")
	addLookFlags(flags, &f.Look)
	return cmd
}
