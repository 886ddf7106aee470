// Package web holds the viewer's page. Its bundle is committed, so that building Myriad needs no Node.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var bundle embed.FS

// Files holds index.html and all that it loads.
var Files, _ = fs.Sub(bundle, "dist") // Sub fails only on a malformed name.
