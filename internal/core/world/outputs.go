package world

import (
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// A diskFile is a path, with the identity that its file had when it was declared.
type diskFile struct {
	path     string
	identity atomicfile.Identity
}

func identify(path string) diskFile { return diskFile{path: path, identity: atomicfile.Identify(path)} }

// An output is a file that a run is going to write.
type output struct {
	// origin is the flag or key that names the file, such as "--series".
	origin string
	diskFile
}

// WillWrite declares an output file, before anything is written to it. The origin is the flag
// or key that names the file, for the error message. An empty path is ignored.
//
// It is an error if the file is also an input or another output. Files are compared by identity,
// so a link or another spelling of the path makes no difference. Inputs and outputs may be
// declared in any order: whichever comes second gets the error.
func (f *Files) WillWrite(origin, path string) error {
	if path == "" {
		return nil
	}
	declared := output{origin: origin, diskFile: identify(path)}
	for _, input := range f.inputs {
		if declared.identity.Is(input.identity) {
			return declared.replacesInput(input.path)
		}
	}
	for _, other := range f.outputs {
		if other.origin == origin && other.path == path {
			return nil
		}
		if declared.identity.Is(other.identity) {
			return source.Errorf("%s and %s both name %s; give each a file of its own", other.origin, origin, path)
		}
	}
	f.outputs = append(f.outputs, declared)
	return nil
}

// WillRead declares an input file that is not opened through Open, such as a recording or a
// program's source. It is an error if the file is also an output. An empty path is ignored.
func (f *Files) WillRead(path string) error {
	if path == "" {
		return nil
	}
	input := identify(path)
	for _, declared := range f.outputs {
		if input.identity.Is(declared.identity) {
			return declared.replacesInput(path)
		}
	}
	f.inputs = append(f.inputs, input)
	return nil
}

func (o output) replacesInput(input string) error {
	return source.Errorf("%s would overwrite %s, which is an input; choose another file", o.origin, input)
}
