package lattice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode/build"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

// AddFlags defines every flag that fills in the set-up.
func (s *Setup) AddFlags(flags *pflag.FlagSet) {
	s.AddConfigFlags(flags)
	s.AddProgramFlags(flags)
	s.AddFaultFlags(flags)
}

// AddConfigFlags defines the flags that choose the modules and their family.
func (s *Setup) AddConfigFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&s.Config, "config", "c", "config.xml", "the configuration `FILE`")
	flagvalue.Define(flags, &s.Shape, flagvalue.Optional(shape.Parse), "shape", "", "",
		"in place of a file, a `SHAPE:SIZE` that 'lattice generate' knows, such as cube:20")
	flagvalue.Define(flags, &s.Target, flagvalue.Optional(shape.ParseTarget), "target", "", "", shape.TargetUsage)
	flagvalue.Define(flags, &s.Family, parseFamilyTag, "family", "k", "", FamilyUsage("the file's, else BB"))
}

// AddProgramFlags defines the flags that choose the program and its parameters.
func (s *Setup) AddProgramFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&s.Program, "program", "p", s.Programs.DefaultName(),
		"the `PROGRAM` that every module runs: a name, a .meld or .bb file, or a C++ folder or file")
	flags.Func("set", "set a parameter of the program, as `NAME=VALUE`", func(assignment string) error {
		s.Params = append(s.Params, assignment)
		return nil
	})
	s.addBlockCodeFlags(flags)
}

// addBlockCodeFlags defines the flags that only a C++ program takes.
func (s *Setup) addBlockCodeFlags(flags *pflag.FlagSet) {
	flagvalue.Define(flags, &s.BlockCode.API, build.ParseAPI, "api", "", "",
		"the `YEAR` of VisibleSim's interface, 2021 or 2025 (default: told from the C++ sources)")
	flags.BoolVar(&s.BlockCode.SeedsRand, "seed-rand", false, "seed a C++ program's rand() from -a")
	flags.BoolVar(&s.Tools.Sanitize, "asan", false, "build a C++ program with the address sanitizer")
	flagvalue.Define(flags, &s.Tools.HandlerTimeout, flagvalue.Interval, "handler-timeout", "", "",
		fmt.Sprintf("fail if one C++ handler takes more processor `TIME` (default %v)", blockcode.DefaultHandlerTimeout))
}

// AddFaultFlags defines the flags for faults, constraints, the radio and the hardware.
func (s *Setup) AddFaultFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&s.KeepConnected, "keep-connected", false, "fail at the first move that splits the ensemble")
	flags.BoolVar(&s.StrictMoves, "strict-moves", false, "refuse a move that would overlap one that is under way")
	flagvalue.Define(flags, &s.Loss, source.ParseProbability, "loss", "", "", "lose each message with chance `P`")
	flagvalue.Define(flags, &s.Jitter, source.ParseDuration, "jitter", "", "",
		"lengthen each transfer by a random `TIME` up to this")
	flags.StringVar(&s.Scenario, "scenario", "",
		"carry out the timed commands in `FILE`: tap, add, remove, crash, cut, restore, roll")
	flagvalue.Define(flags, &s.RadioRange, flagvalue.Positive, "radio-range", "", "",
		"how many `CELLS` MultiRobots reach (default: the file's, else all)")
	s.Hardware.AddFlags(flags)
}

// RunFlags returns the flags that repeat the set-up, apart from its program and its modules.
func (s *Setup) RunFlags() (flags []string) {
	if s.Jitter > 0 {
		flags = append(flags, "--jitter", durationFlag(s.Jitter))
	}
	if s.Loss > 0 {
		flags = append(flags, "--loss", strconv.FormatFloat(s.Loss, 'g', -1, 64))
	}
	if s.KeepConnected {
		flags = append(flags, "--keep-connected")
	}
	if s.StrictMoves {
		flags = append(flags, "--strict-moves")
	}
	if s.RadioRange > 0 {
		flags = append(flags, "--radio-range", strconv.FormatFloat(s.RadioRange, 'g', -1, 64))
	}
	flags = slices.Concat(flags, s.Hardware.Flags(), s.BlockCodeFlags())
	for _, param := range s.Params {
		flags = append(flags, "--set", param)
	}
	if s.Scenario != "" {
		flags = append(flags, "--scenario", s.Scenario)
	}
	return flags
}

// durationFlag writes a duration so that it can be typed on any keyboard.
func durationFlag(d time.Duration) string { return strings.Replace(d.String(), "µ", "u", 1) }

// reservedFlags are the flags of the first release. The list never grows: a program that has a parameter
// called "target" must keep its --target, even though Myriad has since gained a flag of that name.
const reservedFlags = `conf-check config debug details every exit export family fastest fullscreen headless help
	jitter json keep-connected listen log loss meld-vm no-open no-shadows program radio-range realtime record
	replay scenario seed series set shape speed threads until`

// AddParamFlags makes --NAME=VALUE short for --set NAME=VALUE, for the parameters of the user's
// own programs. It replaces any flag of that name that is not reserved, and so is called last.
func (s *Setup) AddParamFlags(flags *pflag.FlagSet) {
	own := pflag.NewFlagSet("", pflag.ContinueOnError)
	for _, definition := range s.Programs.Own() {
		for _, param := range definition.Params {
			if own.Lookup(param.Name) != nil || slices.Contains(strings.Fields(reservedFlags), param.Name) {
				continue
			}
			usage := fmt.Sprintf("%s (default %s)", param.Help, param.Default)
			assign := func(value string) error {
				s.Params = append(s.Params, param.Name+"="+value)
				return nil
			}
			if param.IsBool {
				own.BoolFunc(param.Name, usage, assign)
			} else {
				own.Func(param.Name, usage, assign)
			}
		}
	}

	own.SortFlags = false
	own.VisitAll(func(flag *pflag.Flag) {
		if existing := flags.Lookup(flag.Name); existing != nil {
			*existing = *flag
		} else {
			flags.AddFlag(flag)
		}
	})
}

// FamilyUsage returns the help text of a flag that names a family.
func FamilyUsage(defaultText string) string {
	return fmt.Sprintf("the `FAMILY`: %s, or a long name (default: %s)", strings.Join(family.Tags(), ", "), defaultText)
}

func parseFamilyTag(name string) (string, error) {
	f, err := family.Lookup(name)
	if err != nil {
		return "", err
	}
	return f.Tag, nil
}
