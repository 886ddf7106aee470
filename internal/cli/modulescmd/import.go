package modulescmd

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// importCommand returns "myriad modules import".
func importCommand(c *command.Context) *cobra.Command {
	return &cobra.Command{
		Use:     "import FILE.fmu",
		Short:   "Write a manifest for an FMU, beside it",
		Example: "  myriad modules import rover/motor.fmu",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return command.UsageError(cmd, "want one FMU")
			}
			path, err := importFMU(filepath.Clean(args[0]))
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(c.Stdout, path)
			return err
		},
	}
}

// importFMU writes the manifest for the FMU at location, and returns its path. It replaces no file.
func importFMU(location string) (string, error) {
	name, text, err := manifest.Import(location)
	if err != nil {
		return "", err
	}
	path := filepath.Join(filepath.Dir(location), "mod_"+name+".yaml")
	if _, err := os.Lstat(path); err == nil {
		return "", source.Pos{File: path}.Errorf("this manifest exists already; move it away to import the FMU again")
	}
	return path, atomicfile.Write(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}
