// Package blockcode runs VisibleSim's C++ block codes as a world.
//
// Block codes share variables and reach into one another, so they need one address space and all
// events in one order of time. Package build therefore links a program with the runtime of sdk/cpp
// into an executable, which runs as a child process and holds the event queue. A crash then ends
// only the child, and each replica starts with fresh globals.
//
// This side reads the files, and hands the child its modules, its targets, the XML tree and the
// family's tables (handover.go). It then presents the child as a world.World, by requests over a
// pair of pipes (protocol.go). While it waits for a reply, it takes the child's records of what has
// changed, and answers its questions (records.go).
package blockcode

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode/build"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// TrustVariable names the environment variable that lets Myriad build the C++ in a recording.
const TrustVariable = "MYRIAD_TRUST_RECORDINGS"

// DefaultHandlerTimeout is the processor time after which a handler is taken to be in an endless loop.
const DefaultHandlerTimeout = 20 * time.Second

// Options are the choices for a block code that decide its results. A recording holds them.
type Options struct {
	// API is the generation of VisibleSim's interface. If it is zero, Load tells it from the sources.
	API build.API `json:"api"`
	// Args are the program's own command-line arguments.
	Args []string `json:"args,omitempty"`
	// SeedsRand seeds the C library's rand with the run's seed. VisibleSim leaves it alone.
	SeedsRand bool `json:"seeds_rand"`
}

// Tools are the choices for a block code that change no result.
type Tools struct {
	// Sanitize builds with the address sanitizer.
	Sanitize bool
	// Debug runs the main world under gdb.
	Debug bool
	// HandlerTimeout is the processor time that one handler may take. Zero means DefaultHandlerTimeout.
	HandlerTimeout time.Duration
	// Stdout and Stderr receive what the main world's program prints. Either may be nil.
	Stdout, Stderr io.Writer
}

// A Program is a block code that has been built. Any number of runs may use it at once.
type Program struct {
	// Name is the name of the program's folder.
	Name string
	// Family is the one whose createSimulator the program calls.
	Family *family.Family
	// Options are complete.
	Options Options

	hooks scene.Hooks
	// dir is the folder of the sources, from which a debugger finds them.
	dir        string
	executable string
	// args are the arguments of the program's main.
	args  []string
	tools Tools
}

// IsPath reports whether a program's name is the path of a block code: a folder, or a C++ source.
func IsPath(name string) bool {
	info, err := os.Stat(name)
	return build.IsSource(name) || err == nil && info.IsDir()
}

// Load builds the block code at a path. Each of the parameters, NAME=VALUE, becomes the arguments -NAME VALUE.
func Load(path string, params []string, options Options, tools Tools, env world.Env) (*Program, error) {
	sources, err := build.Read(path, env)
	if err != nil {
		return nil, err
	}
	buildOptions := build.Options{API: options.API, Sanitize: tools.Sanitize, Debug: tools.Debug, Note: env.Note}
	if env.Recorded != nil {
		buildOptions.MayCompile = func() error { return checkIsTrusted(sources, env.Recorded) }
	}
	built, err := build.Build(sources, buildOptions)
	if err != nil {
		return nil, err
	}
	noteWhatDiffers(sources, env)

	options.API = built.API
	p := &Program{
		Name:       sources.Name,
		Options:    options,
		hooks:      hooksOf(sources),
		dir:        sources.Dir,
		executable: built.Path,
		args:       append(argsOf(params), options.Args...),
		tools:      tools,
	}
	p.Family, err = p.askFamily()
	return p, err
}

// argsOf turns each NAME=VALUE into -NAME VALUE, or into -NAME alone if the value is empty.
func argsOf(params []string) (args []string) {
	for _, param := range params {
		name, value, _ := strings.Cut(param, "=")
		args = append(args, "-"+name)
		if value != "" {
			args = append(args, value)
		}
	}
	return args
}

// checkIsTrusted keeps a recording from running code that the user has never run. Native code has all
// the user's rights, and nobody expects that of opening a file.
func checkIsTrusted(sources *build.Sources, recorded *world.Recorded) error {
	if os.Getenv(TrustVariable) == "1" || sources.AreOnDisk() {
		return nil
	}
	const format = "%s holds the C++ program %s, which has not been built on this machine; " +
		"repeating the run would run that code with your rights, so set %s=1 only if you trust the file"
	return source.Errorf(format, recorded.Path, sources.Name, TrustVariable)
}

var (
	drawingCall = regexp.MustCompile(`\b(gl(Begin|PushMatrix|Material|Color|Vertex|Draw[AE])|glut(Solid|Wire))\w*\s*\(`)
	unseededUse = regexp.MustCompile(`\brandom_device\b|\bsrand\s*\([^;]*\btime\b`)
)

// noteWhatDiffers tells the user where a program will not behave as its author may expect.
func noteWhatDiffers(sources *build.Sources, env world.Env) {
	if sources.Find(drawingCall) != "" {
		env.Note("%s draws with OpenGL; those calls compile, and draw nothing", sources.Name)
	}
	if use := sources.Find(unseededUse); use != "" {
		const format = "%s uses %s, which -a does not seed; if it draws from that, runs differ and recordings do not verify"
		env.Note(format, sources.Name, source.Quote(use))
	}
}

// hooksOf tells from a program's sources which of the viewer's handlers it has.
func hooksOf(sources *build.Sources) scene.Hooks {
	mentions := func(pattern string) bool { return sources.Find(regexp.MustCompile(pattern)) != "" }
	return scene.Hooks{
		HasCaption:     mentions(`\bonInterfaceDraw\b`),
		TakesKeys:      mentions(`\bonUser(Arrow)?KeyPressed\b`),
		TakesSelection: mentions(`\bonBlockSelected\b`),
	}
}

// askFamily runs the program up to its call of createSimulator, which names the family.
func (p *Program) askFamily() (*family.Family, error) {
	var output lastOutput
	c, err := p.startChild(&output, &output, false)
	if err != nil {
		return nil, err
	}
	tag := c.readGreeting(p.handlerTimeout())
	c.kill()
	if c.in.err != nil {
		const format = "%s did not reach createSimulator: %s\n%s"
		return nil, fmt.Errorf(format, p.Name, c.describeEnd(), strings.TrimSpace(output.String()))
	}
	return family.Lookup(tag)
}

func (p *Program) handlerTimeout() time.Duration {
	if p.tools.HandlerTimeout == 0 {
		return DefaultHandlerTimeout
	}
	return p.tools.HandlerTimeout
}

// lastOutput keeps the end of what a process prints.
type lastOutput struct{ text []byte }

func (o *lastOutput) Write(text []byte) (int, error) {
	const keptBytes = 4096
	o.text = append(o.text, text...)
	o.text = o.text[max(0, len(o.text)-keptBytes):]
	return len(text), nil
}

func (o *lastOutput) String() string { return string(o.text) }
