package scaffold

import (
	"cmp"
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/text/unicode/norm"
)

// modulePrefix keeps a project that is called sync or sort apart from Go's own packages.
const modulePrefix = "example.com/"

var (
	accents  = regexp.MustCompile(`\p{Mn}`)
	notPlain = regexp.MustCompile(`[^a-z0-9]+`)
	// Go takes these endings of a path for something other than the binary's name.
	special = regexp.MustCompile(`^(v\d+|vendor)$`)
)

// programName turns a folder's name into one that suits a module, a binary and -p.
func programName(folder string) string {
	name := accents.ReplaceAllString(norm.NFD.String(strings.ToLower(folder)), "")
	name = cmp.Or(strings.Trim(notPlain.ReplaceAllString(name, "-"), "-"), "program")
	if special.MatchString(name) || module.CheckImportPath(modulePrefix+name) != nil { // such as Windows's aux
		return name + "-program"
	}
	return name
}

// moduleFiles returns a go.mod and go.sum that need no go mod tidy: they hold all of Myriad's requirements.
func moduleFiles(name string, myriad fs.FS) ([]file, error) {
	text, modErr := fs.ReadFile(myriad, "go.mod")
	sums, sumErr := fs.ReadFile(myriad, "go.sum")
	if err := cmp.Or(modErr, sumErr); err != nil {
		return nil, err
	}
	own, err := modfile.Parse("go.mod", text, nil)
	if err != nil {
		return nil, err
	}
	requirements := []*modfile.Require{{Mod: module.Version{Path: own.Module.Mod.Path, Version: "v0.0.0"}}}
	for _, r := range own.Require {
		requirements = append(requirements, &modfile.Require{Mod: r.Mod, Indirect: true})
	}
	var project modfile.File
	err = errors.Join(project.AddModuleStmt(modulePrefix+name), project.AddGoStmt(own.Go.Version))
	project.SetRequireSeparateIndirect(requirements)
	err = errors.Join(err, project.AddReplace(own.Module.Mod.Path, "", "./"+copyDir, ""))
	project.Cleanup()
	return []file{{"go.mod", modfile.Format(project.Syntax)}, {"go.sum", sums}}, err
}
