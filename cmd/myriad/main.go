// Myriad is one deterministic simulator for many robots.
package main

import "github.com/myriad/myriad"

func main() { myriad.Main() }
