package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeInPage    = regexp.MustCompile("(?ms)^ *```.*?^ *```$")
	linkInPage    = regexp.MustCompile(`\]\(([^)\s#]*)(?:#([^)\s]+))?\)`)
	headingInPage = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor   = regexp.MustCompile(`[^\pL\pN _-]`)
)

// manualPages returns the text of each page of the manual, by its path.
func manualPages(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		paths, err := filepath.Glob("../../" + pattern)
		check(t, err)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			check(t, err)
			pages[filepath.ToSlash(path)] = string(text)
		}
	}
	return pages
}

// hasAnchor reports whether a page has a heading to which GitHub gives an anchor.
func hasAnchor(page, anchor string) bool {
	for _, heading := range headingInPage.FindAllStringSubmatch(page, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		if strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for page, text := range manualPages(t) {
		for _, link := range linkInPage.FindAllStringSubmatch(codeInPage.ReplaceAllString(text, ""), -1) {
			file, anchor := link[1], link[2]
			if strings.Contains(file, "://") {
				continue
			}
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if linked, _ := os.ReadFile(target); anchor != "" && !hasAnchor(string(linked), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}
