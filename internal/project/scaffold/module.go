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
	combiningMarks  = regexp.MustCompile(`\p{Mn}`)
	nonAlphanumeric = regexp.MustCompile(`[^a-z0-9]+`)
	// reservedByGo matches the endings of a module path that Go does not take for the binary's name.
	reservedByGo = regexp.MustCompile(`^(v\d+|vendor)$`)
)

// programName turns a folder's name into one that suits a module, a binary and -p.
func programName(folder string) string {
	// Decomposing a letter makes its accent a character of its own, which can then be dropped.
	name := norm.NFD.String(strings.ToLower(folder))
	name = combiningMarks.ReplaceAllString(name, "")
	name = nonAlphanumeric.ReplaceAllString(name, "-")
	name = cmp.Or(strings.Trim(name, "-"), "program")

	// An import path may not hold a name that Windows reserves, such as aux.
	if reservedByGo.MatchString(name) || module.CheckImportPath(modulePrefix+name) != nil {
		return name + "-program"
	}
	return name
}

// goModuleFiles returns a go.mod and a go.sum that need no "go mod tidy", since they hold all of Myriad's requirements.
func goModuleFiles(name string, myriad fs.FS) ([]file, error) {
	myriadGoMod, modErr := fs.ReadFile(myriad, "go.mod")
	sums, sumErr := fs.ReadFile(myriad, "go.sum")
	if err := cmp.Or(modErr, sumErr); err != nil {
		return nil, err
	}
	myriadModule, err := modfile.Parse("go.mod", myriadGoMod, nil)
	if err != nil {
		return nil, err
	}

	requirements := []*modfile.Require{{Mod: module.Version{Path: myriadModule.Module.Mod.Path, Version: "v0.0.0"}}}
	for _, r := range myriadModule.Require {
		requirements = append(requirements, &modfile.Require{Mod: r.Mod, Indirect: true})
	}

	var project modfile.File
	err = errors.Join(project.AddModuleStmt(modulePrefix+name), project.AddGoStmt(myriadModule.Go.Version))
	project.SetRequireSeparateIndirect(requirements)
	err = errors.Join(err, project.AddReplace(myriadModule.Module.Mod.Path, "", "./"+copyDir, ""))
	project.Cleanup()
	return []file{
		{path: "go.mod", content: modfile.Format(project.Syntax)},
		{path: "go.sum", content: sums},
	}, err
}
