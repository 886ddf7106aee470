// Package soccer is the physics of a RoboCup Small Size match.
//
// A [Pitch] is a plain value. Give its robots commands and step it; copy it by assignment
// to keep or to try out a future; hash it to compare two runs. The same calls give the same
// bits on every machine, a step allocates nothing, and pitches share nothing, so each may
// have a goroutine of its own.
//
// Units are metres, seconds, kilograms and radians. The origin is the centre spot, x runs
// along the field, z is up, and angles count anticlockwise from +x. Blue starts at -x.
package soccer
