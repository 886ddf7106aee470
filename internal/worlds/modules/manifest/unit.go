package manifest

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

const (
	// maxUnitDepth limits how deep units lie inside each other, which also ends a unit that uses itself.
	maxUnitDepth = 6
	// maxInstances limits the instances of modules and units together, since a faulty unit makes no module.
	maxInstances = (maxUnitDepth + 1) * MaxModules
)

// unitKeys are the keys that a manifest with a Unit may have.
var unitKeys = strings.Fields("Name Unit Instances Overrides Parameters Remap Types Description Version")

// readFolder returns the modules that the manifests under a folder make inside the scope parent.
func (r *reader) readFolder(folder string, parent *scope) ([]*Module, error) {
	roots, err := r.parseFolder(folder)
	if err != nil {
		return nil, err
	}
	var modules []*Module
	for _, root := range roots {
		modules = append(modules, r.readManifest(root, parent)...)
	}
	return modules, nil
}

// parseFolder parses the manifests under a folder. It leaves out those in a subfolder that one of
// them uses as a unit, since they run only as part of that unit. It parses the units' folders too,
// so that all types are declared before any module is read. Each folder is parsed once.
func (r *reader) parseFolder(folder string) ([]*yamlfile.Node, error) {
	if roots, isParsed := r.manifestsByFolder[folder]; isParsed {
		return roots, nil
	}
	paths, err := findManifests(folder)
	if err != nil {
		return nil, err
	}
	r.manifestPaths = append(r.manifestPaths, paths...)

	var roots []*yamlfile.Node
	var unitFolders []string
	for _, path := range paths {
		root, err := yamlfile.Load(path)
		if err != nil {
			r.unreadable = errors.Join(r.unreadable, err)
			r.isIncomplete = true
			continue
		}
		roots = append(roots, root)
		r.WarnOfSplitNumbers(root)
		r.declareTypes(root)
		if unit := unitFolderOf(root); unit != "" && !contains(unit, path) {
			unitFolders = append(unitFolders, unit)
		}
	}
	roots = slices.DeleteFunc(roots, func(root *yamlfile.Node) bool {
		return slices.ContainsFunc(unitFolders, func(unit string) bool {
			return contains(unit, root.Pos.File) && !contains(unit, folder)
		})
	})
	// If a unit's folder is misspelt, its manifests would run on their own, and their faults would hide that one.
	isLost := func(root *yamlfile.Node) bool {
		unit := unitFolderOf(root)
		return unit != "" && !exists(unit)
	}
	if slices.ContainsFunc(roots, isLost) {
		roots = slices.DeleteFunc(roots, func(root *yamlfile.Node) bool {
			return filepath.Dir(root.Pos.File) != filepath.Clean(folder) && !isLost(root)
		})
	}
	r.manifestsByFolder[folder] = roots

	for _, unit := range unitFolders {
		// If this fails, readUnit tries again and reports why.
		_, _ = r.parseFolder(unit)
	}
	return roots, nil
}

// unitFolderOf returns the folder that a manifest uses as a unit, or "" if it has no Unit.
func unitFolderOf(root *yamlfile.Node) string {
	if unit := valueOf(root, "Unit"); unit.IsSet() {
		return pathBeside(root.Pos.File, unit.Text)
	}
	return ""
}

// contains reports whether path is folder or lies under it.
func contains(folder, path string) bool {
	folder, folderErr := filepath.Abs(folder)
	path, pathErr := filepath.Abs(path)
	relative, err := filepath.Rel(folder, path)
	return errors.Join(folderErr, pathErr, err) == nil && filepath.IsLocal(relative)
}

// readUnit returns the modules of one instance of a unit, whose scope is s.
func (r *reader) readUnit(name source.Field, keys keyValues, s *scope) []*Module {
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if !slices.Contains(unitKeys, key) {
			r.Fail(keys[key], "%s is for a module, so it belongs in a manifest inside the Unit", key)
		}
	}
	depth := 0
	for outer := s; outer != nil; outer = outer.parent {
		depth++
	}

	folder := pathBeside(name.Pos.File, r.Text(keys["Unit"]))
	var modules []*Module
	var err error
	switch {
	case folder == "" || contains(folder, name.Pos.File):
		err = errors.New("want a folder that does not hold this manifest")
	case depth > maxUnitDepth:
		err = source.Errorf("units lie deeper than the limit of %d; does one use itself?", maxUnitDepth)
	default:
		modules, err = r.readFolder(folder, s)
	}
	if err != nil {
		r.Fail(keys["Unit"], "its Unit: %v", err)
		r.isIncomplete = true
	}
	return modules
}
