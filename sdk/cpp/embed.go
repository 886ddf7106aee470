// Package cpp holds the C++ headers and runtime that block codes are built with.
// It exists to embed them in the binary, and is not an API.
package cpp

import "embed"

// Files holds the folders include and src.
//
//go:embed include src
var Files embed.FS
