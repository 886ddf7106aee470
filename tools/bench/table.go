package main

import (
	"fmt"
	"strings"
)

// header begins a Markdown table of a name and then numbers.
func header(columns ...string) {
	fmt.Printf("| %s |\n|---|%s\n", strings.Join(columns, " | "), strings.Repeat("--:|", len(columns)-1))
}

func row(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }
