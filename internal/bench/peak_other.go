//go:build !unix

package main

import (
	"math"
	"os"
)

func peakBytes(*os.ProcessState) float64 { return math.NaN() }
