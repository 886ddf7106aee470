package hardware

import (
	_ "embed"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// FormatVersion is the newest version of a profile's file.
const FormatVersion = 1

// BlinkyBlocks is the name of the built-in profile.
const BlinkyBlocks = "blinkyblocks"

//go:embed blinkyblocks.yaml
var blinkyBlocksText string

// readValues returns the checked values, by key, that the built-in profile or a file states.
func readValues(name string, files source.Opener) (map[string]string, error) {
	text, err := readText(name, files)
	if err != nil {
		return nil, err
	}
	root, err := yamlfile.Parse(text, name)
	if err != nil {
		return nil, err
	}
	if !root.IsSet() {
		return nil, source.Pos{File: name}.Errorf("the profile is empty; its keys are %s", strings.Join(keyNames(), ", "))
	}

	var reader yamlfile.Reader
	if !reader.Version(root, FormatVersion) {
		return nil, reader.Faults.Report(nil)
	}
	nodes := reader.Keys(root, append(keyNames(), "version")...)
	values := map[string]string{}
	for _, k := range new(Profile).keys() {
		node := nodes[k.name]
		if node == nil {
			continue
		}
		values[k.name] = strings.Join(reader.Texts(node), ",")
		if err := k.set(values[k.name]); err != nil {
			reader.Fail(node, "%s: %v", k.name, err)
		} else if node.HasCommaInNumber() {
			reader.Fail(node, "%s: %s could be one number or two; write it without the comma, or as a list in brackets",
				k.name, source.Quote(node.Text))
		}
	}

	// A list in a profile has no reason to look like a number with a comma, so that is an error here.
	reader.WarnOfSplitNumbers(root)
	var doubts []error
	err = reader.Faults.Report(func(doubt error) { doubts = append(doubts, doubt) })
	return values, errors.Join(append(doubts, err)...)
}

func readText(name string, files source.Opener) (string, error) {
	if strings.EqualFold(name, BlinkyBlocks) {
		return blinkyBlocksText, nil
	}
	text, err := files.ReadAll(name, yamlfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(name) == "" {
		return "", source.Errorf("--hardware: %s is neither a file nor the built-in profile, %s",
			source.Quote(name), BlinkyBlocks)
	}
	return string(text), err
}
