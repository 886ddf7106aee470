// Package soccer is the physics of a RoboCup Small Size match.
//
// A [Pitch] is a plain value. Give its robots commands and step it. Copy it by assignment to keep
// a state or to try out a future, and hash it to compare two runs. The same calls give the same
// bits on every machine. A step allocates nothing unless the robots lie in a heap. Pitches share
// nothing that changes, so each pitch may have a goroutine of its own.
//
// Units are metres, seconds, kilograms and radians. The origin is the centre spot, x runs
// along the field, z is up, and angles count anticlockwise from +x. Blue starts at -x.
//
// Robots are planar rigid bodies, whose wheels and contacts are solved together by sequential
// impulses. The ball moves in three dimensions, in closed form between its collisions. [Pitch.Step]
// lists the stages of a tick.
package soccer
