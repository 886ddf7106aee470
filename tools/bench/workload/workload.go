// Package workload makes the worlds that benchmarks need and no generated shape gives.
package workload

import (
	"fmt"
	"strings"
)

// WalkersOnAFloor returns a file with side × side mobile Catoms3D, three cells apart on a floor of others.
func WalkersOnAFloor(side int) string {
	var text strings.Builder
	fmt.Fprintf(&text, `<world family="C3D" gridSize="%d,%[1]d,3"><blockList><blockBox boxSize="%[1]d,%[1]d,1"/>`,
		3*side)
	for row := range side {
		fmt.Fprintf(&text, `<blocksLine plane="1" line="%d" values="%s" mobile="true"/>`, 3*row+1,
			strings.Repeat("010", side))
	}
	return text.String() + "</blockList></world>"
}
