package world

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// pieceSize is the largest piece, in bytes, in which a file's copy is held. One piece fits in
// one message of a recording.
const pieceSize = 1 << 20

// Files is the set of input files of one set-up. It remembers every file that is opened through
// it, so that no output overwrites one, and it can keep copies for a recording.
type Files struct {
	disk        source.Opener
	keepsCopies bool
	// isSealed says that only the copies can be opened, as in a replay.
	isSealed bool
	files    []*File
	// inputs lists the files on the disk that were opened, or declared with WillRead.
	inputs  []diskFile
	outputs []output
}

// A File is one input file.
type File struct {
	// Path is written with slashes and in valid UTF-8, so that a recording is portable.
	Path string
	// Pieces are the file's contents, in order, if a copy was kept.
	Pieces [][]byte

	// diskPath is the name under which the file was opened. It is empty if the file exists only in memory.
	diskPath string
}

// NewFiles returns a set that opens files with disk, or from the file system if disk is nil.
// With keepsCopies it copies the bytes as they are read. The copy is then what the run was
// really made from, even if the file is a pipe or changes a moment later.
func NewFiles(disk source.Opener, keepsCopies bool) *Files {
	return &Files{disk: disk, keepsCopies: keepsCopies}
}

// RecordedFiles returns a set that holds the given copies and never reads the disk.
func RecordedFiles(files []*File) *Files {
	return &Files{files: files, keepsCopies: true, isSealed: true}
}

// Open opens an input file. The method value is a source.Opener.
func (f *Files) Open(path string) (io.ReadCloser, error) {
	known := f.find(path)
	if known != nil && known.diskPath == "" {
		return known.reader(), nil
	}
	if f.isSealed {
		return nil, source.Errorf("the recording holds no copy of %s", source.Quote(path))
	}

	opened, err := f.disk.Open(path)
	if err != nil || known != nil {
		return opened, err
	}
	if err := f.WillRead(path); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	file := &File{Path: portablePath(path), diskPath: path}
	f.files = append(f.files, file)
	if !f.keepsCopies {
		return opened, nil
	}
	return struct {
		io.Reader
		io.Closer
	}{io.TeeReader(opened, file), opened}, nil
}

// Add adds a file that exists only in memory, such as a generated configuration.
func (f *Files) Add(path, text string) {
	pieces := slices.Collect(slices.Chunk([]byte(text), pieceSize))
	f.files = append(f.files, &File{Path: portablePath(path), Pieces: pieces})
}

// All returns the files in the order in which they were first opened.
func (f *Files) All() []*File { return f.files }

// OnDisk returns the paths of all inputs on the disk, those of WillRead included.
func (f *Files) OnDisk() []string {
	var paths []string
	for _, input := range f.inputs {
		paths = append(paths, input.path)
	}
	return paths
}

func (f *Files) find(path string) *File {
	path = portablePath(path)
	for _, file := range f.files {
		if file.Path == path {
			return file
		}
	}
	return nil
}

// Write appends to the file's copy.
func (f *File) Write(data []byte) (int, error) {
	for piece := range slices.Chunk(data, pieceSize) {
		f.Pieces = append(f.Pieces, slices.Clone(piece))
	}
	return len(data), nil
}

func (f *File) reader() io.ReadCloser {
	readers := make([]io.Reader, len(f.Pieces))
	for i, piece := range f.Pieces {
		readers[i] = bytes.NewReader(piece)
	}
	return io.NopCloser(io.MultiReader(readers...))
}

func portablePath(path string) string {
	// The conversion replaces each invalid byte, just as the JSON of a set-up does.
	return string([]rune(filepath.ToSlash(path)))
}
