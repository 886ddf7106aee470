package record

import (
	"bytes"
	"io"
	"path/filepath"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// pieceSize is the most of an input file that one message holds.
const pieceSize = 1 << 20

// Inputs are the files that a set-up reads. The zero value holds none.
type Inputs struct{ files []*input }

type input struct {
	path   string // with slashes, so that it is found on any system
	pieces [][]byte
}

func (in *Inputs) find(path string) *input {
	path = plain(filepath.ToSlash(path))
	if i := slices.IndexFunc(in.files, func(f *input) bool { return f.path == path }); i >= 0 {
		return in.files[i]
	}
	return nil
}

func (in *Inputs) add(path string) *input {
	file := &input{path: plain(filepath.ToSlash(path))}
	in.files = append(in.files, file)
	return file
}

// Keeping returns an opener that copies what is read through it. So the copy is what
// the run was made from, even if the file is a pipe, or changes a moment later.
func (in *Inputs) Keeping(files source.Opener) source.Opener {
	return func(path string) (io.ReadCloser, error) {
		file, err := files.Open(path)
		if err != nil || in.find(path) != nil {
			return file, err
		}
		return struct {
			io.Reader
			io.Closer
		}{io.TeeReader(file, in.add(path)), file}, nil
	}
}

func (f *input) Write(b []byte) (int, error) {
	for piece := range slices.Chunk(b, pieceSize) {
		f.pieces = append(f.pieces, slices.Clone(piece))
	}
	return len(b), nil
}

// Open returns the copy of a file. It never looks on the disk.
func (in *Inputs) Open(path string) (io.ReadCloser, error) {
	file := in.find(path)
	if file == nil {
		return nil, source.Errorf("the recording holds no copy of %s", source.Quote(path))
	}
	return io.NopCloser(io.MultiReader(each(file.pieces, func(b []byte) io.Reader { return bytes.NewReader(b) })...)), nil
}

// includes reports whether path leads to one of the files, by any name.
func (in *Inputs) includes(path string) bool {
	return slices.ContainsFunc(in.files, func(f *input) bool { return atomicfile.IsSameFile(f.path, path) })
}
