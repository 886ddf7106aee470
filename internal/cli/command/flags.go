package command

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
)

const maxThreads = 1024

// UnnamedRecording is the value of a bare --replay. The real name gets the time of day.
const UnnamedRecording = "replay_h_m_s.mcap"

// RunFlags are the flags that mean the same in every world.
type RunFlags struct {
	ViewFlags
	Headless, Realtime, Fastest, Exit bool
	Seed                              Seed
	Limit                             world.Limit
	Threads                           int
	// Speed is nil unless --speed is given. Zero means flat out.
	Speed *float64

	JSON           bool
	Recording      string
	Series         string
	SeriesInterval time.Duration
	Profile        string
}

// Add defines the flags.
func (f *RunFlags) Add(flags *pflag.FlagSet) {
	flags.BoolVarP(&f.Headless, "headless", "t", false, "run in the terminal, at once and flat out, and exit at the end")
	AddSeedFlag(flags, &f.Seed)
	flagvalue.Define(flags, &f.Limit, ParseLimit, "until", "s", "",
		"stop after this simulated `TIME`: inf, 250us, 2s; a bare number is milliseconds")
	AddThreadsFlag(flags, &f.Threads)
	flagvalue.Define(flags, &f.Speed, flagvalue.Optional(flagvalue.Speed), "speed", "", "",
		"run at `X` times real time, or max (default: 1, but max with -t or -R)")
	flags.BoolVarP(&f.Realtime, "realtime", "r", false, "start at once, in real time")
	flags.BoolVarP(&f.Fastest, "fastest", "R", false, "start at once, flat out (as -t does)")
	flags.BoolVarP(&f.Exit, "exit", "x", false, "exit when the run ends (as -t does)")
	f.ViewFlags.Add(flags)

	flags.StringVar(&f.Recording, "record", "", "record the run to this MCAP `FILE`")
	flags.StringVar(&f.Recording, "replay", "", "the same, as VisibleSim calls it; the `FILE` may be left out")
	flags.Lookup("replay").NoOptDefVal = UnnamedRecording
	flags.BoolVar(&f.JSON, "json", false, "print the results as one JSON object")
	flags.StringVar(&f.Series, "series", "", "write the metrics and counts over time to this CSV `FILE`")
	flagvalue.Define(flags, &f.SeriesInterval, flagvalue.Interval, "every", "", "1ms",
		"the simulated `TIME` between rows of --series")
}

// Check refuses flags that contradict each other.
func (f *RunFlags) Check(cmd *cobra.Command) error {
	if f.Realtime && f.Headless {
		return UsageError(cmd, "-t runs flat out, so it cannot go with -r; use --speed 1 for real time")
	}
	return f.CheckSpeed(cmd)
}

// CheckSpeed is Check for a world in which -t does not imply a speed.
func (f *RunFlags) CheckSpeed(cmd *cobra.Command) error {
	if f.Realtime && f.Fastest {
		return UsageError(cmd, "-r runs in real time and -R flat out; choose one")
	}
	return nil
}

// JoinReplay turns "--replay FILE" into "--replay=FILE". A flag whose value is optional can take it only in that form.
func JoinReplay(args []string) []string {
	var joined []string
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

// ViewFlags say how the viewer opens, on a run or on a recording.
type ViewFlags struct {
	Listen                        string
	NoOpen, Fullscreen, NoShadows bool
}

// Add defines the flags.
func (f *ViewFlags) Add(flags *pflag.FlagSet) {
	flags.StringVar(&f.Listen, "listen", "",
		"serve the viewer at `HOST:PORT` (default: a free port on loopback); elsewhere it needs a token")
	flags.BoolVar(&f.NoOpen, "no-open", false, "print the viewer's address, but open no browser")
	flags.BoolVarP(&f.Fullscreen, "fullscreen", "f", false, "fill the screen")
	flags.BoolVarP(&f.NoShadows, "no-shadows", "w", false, "draw no shadows")
}

// A Seed is the value of -a. The report gives its origin, because VisibleSim's manual and its
// program disagree on the default.
type Seed struct {
	Value  uint64
	Origin string
}

// RandomSeed returns a seed that is picked at random, and is short enough to type.
func RandomSeed(origin string) Seed { return Seed{Value: uint64(rand.Int32()), Origin: origin} }

// AddSeedFlag defines -a.
func AddSeedFlag(flags *pflag.FlagSet, target *Seed) {
	flagvalue.Define(flags, target, parseSeed, "seed", "a", strconv.Itoa(world.DefaultSeed),
		"the seed `N` of all randomness; a negative one picks one")
	target.Origin = "the default"
}

func parseSeed(text string) (Seed, error) {
	n, err := source.ParseWhole(text, math.MinInt64, math.MaxInt64)
	if n < 0 {
		return RandomSeed("picked at random; pass it to -a to repeat the run"), err
	}
	return Seed{Value: uint64(n), Origin: "from -a"}, err
}

// ParseLimit reads the value of -s. The origin of a bare number names its unit, because
// VisibleSim's manual and its program disagree on it.
func ParseLimit(text string) (world.Limit, error) {
	if strings.EqualFold(text, "inf") {
		return world.Limit{At: world.Forever, Origin: "from -s"}, nil
	}
	at, err := source.ParseDuration(text)
	if _, numberErr := source.ParseNumber(text); numberErr == nil {
		return world.Limit{At: at, Origin: "from -s, where a bare number is milliseconds"}, err
	}
	return world.Limit{At: at, Origin: "from -s"}, err
}

// AddThreadsFlag defines --threads.
func AddThreadsFlag(flags *pflag.FlagSet, target *int) {
	flagvalue.Define(flags, target, flagvalue.WholeIn[int](0, maxThreads), "threads", "", "",
		"use `N` threads (default: all); the result is the same")
}

// AddJobsFlag defines --jobs.
func AddJobsFlag(flags *pflag.FlagSet, target *int) {
	flagvalue.Define(flags, target, flagvalue.WholeIn[int](0, maxThreads), "jobs", "j", "",
		"do `N` runs at a time (default: one for each core)")
}
