package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/project/version"
)

// nfpm makes the .deb and .rpm files. It is run by version, so it is not a dependency of Myriad's module.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2"

const description = `one deterministic simulator for many robots
Lattice modular robots, RoboCup Small Size soccer, swarms, and modules in
five languages. Any run can be recorded, rewound and repeated.`

// installPath returns where a file goes, in a package of the format deb or rpm.
func installPath(name, format string) string {
	switch name {
	case "myriad":
		return "/usr/bin/myriad"
	case "completions/myriad.bash":
		return "/usr/share/bash-completion/completions/myriad"
	case "completions/myriad.fish":
		return "/usr/share/fish/vendor_completions.d/myriad.fish"
	case "completions/myriad.zsh":
		if format == "rpm" {
			return "/usr/share/zsh/site-functions/_myriad"
		}
		return "/usr/share/zsh/vendor-completions/_myriad"
	}
	return "/usr/share/doc/myriad/" + name
}

// buildLinuxPackages builds the .deb and the .rpm of one architecture.
func (b *builder) buildLinuxPackages(architecture string, files []file) error {
	root := filepath.Join(b.scratch, "linux-"+architecture)
	for _, f := range files {
		path := filepath.Join(root, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.content, f.mode); err != nil {
			return err
		}
	}
	for _, format := range []string{"deb", "rpm"} {
		// JSON is also YAML, which nfpm reads.
		config, err := json.Marshal(nfpmConfig(architecture, format, root, files))
		if err != nil {
			return err
		}
		configPath := filepath.Join(b.scratch, "nfpm.yaml")
		if err := os.WriteFile(configPath, config, 0o666); err != nil {
			return err
		}
		name := fmt.Sprintf("myriad_%s_%s.%s", version.Number, architecture, format)
		target := filepath.Join(b.scratch, name)
		if _, err := run(nil, "go", "run", nfpm, "package", "--config", configPath, "--target", target); err != nil {
			return err
		}
		b.packages[name], err = os.ReadFile(target)
		if err != nil {
			return err
		}
	}
	return nil
}

// nfpmConfig describes a package whose files are under root.
func nfpmConfig(architecture, format, root string, files []file) map[string]any {
	var contents []any
	for _, f := range files {
		contents = append(contents, map[string]any{
			"src":       filepath.Join(root, f.name),
			"dst":       installPath(f.name, format),
			"file_info": map[string]any{"mode": f.mode},
		})
	}
	return map[string]any{
		"name":             "myriad",
		"version":          version.Number,
		"arch":             architecture,
		"maintainer":       "The Myriad project",
		"section":          "science",
		"priority":         "optional",
		"description":      description,
		"suggests":         []string{"ffmpeg", "golang"},
		"mtime":            fileTime,
		"disable_globbing": true,
		"contents":         contents,
		"rpm":              map[string]any{"buildhost": "localhost"},
	}
}
