package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/viewer"
)

// viewFlags say how the viewer opens, on a run or on a recording.
type viewFlags struct {
	listen                        string
	noOpen, fullscreen, noShadows bool
}

func (f *viewFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.listen, "listen", "", "serve the viewer at `HOST:PORT` (default: a free port on loopback); elsewhere it needs a token")
	flags.BoolVar(&f.noOpen, "no-open", false, "print the viewer's address, but open no browser")
	flags.BoolVarP(&f.fullscreen, "fullscreen", "f", false, "fill the screen")
	flags.BoolVarP(&f.noShadows, "no-shadows", "w", false, "draw no shadows")
}

func (f *viewFlags) options() viewer.Options {
	return viewer.Options{Fullscreen: f.fullscreen, NoShadows: f.noShadows}
}

// serve makes a viewer listen, and takes the user there.
func (a *App) serve(v *viewer.Viewer, f *viewFlags) error {
	address, err := v.Listen(f.listen)
	if err != nil {
		return source.Errorf("--listen: %v; choose another address, or leave the flag out for a free port", err)
	}
	fmt.Fprintln(a.Stderr, "viewer:", address)
	if !f.noOpen {
		if err := viewer.OpenBrowser(address); err != nil {
			a.note("open that address in a browser (%v), or run in the terminal with -t", err)
		}
	}
	return nil
}
