package world

import (
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// An output is a file that a run is going to write.
type output struct {
	// origin is the flag or key that names the file, such as "--series".
	origin string
	path   string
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
	declared := output{origin: origin, path: path}
	for _, input := range f.OnDisk() {
		if atomicfile.IsSameFile(path, input) {
			return declared.replacesInput(input)
		}
	}
	for _, other := range f.outputs {
		if other == declared {
			return nil
		}
		if atomicfile.IsSameFile(path, other.path) {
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
	if err := f.checkIsNoOutput(path); err != nil {
		return err
	}
	f.readElsewhere = append(f.readElsewhere, path)
	return nil
}

func (f *Files) checkIsNoOutput(input string) error {
	for _, declared := range f.outputs {
		if atomicfile.IsSameFile(input, declared.path) {
			return declared.replacesInput(input)
		}
	}
	return nil
}

func (o output) replacesInput(input string) error {
	return source.Errorf("%s would overwrite %s, which is an input; choose another file", o.origin, input)
}
