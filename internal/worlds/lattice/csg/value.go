package csg

import "github.com/myriad/myriad/internal/core/portable"

type valueKind int

const (
	numberValue valueKind = iota
	boolValue
	listValue
)

// String describes the kind for an error message.
func (k valueKind) String() string { return [...]string{"a number", "true or false", "a [list]"}[k] }

// A value is the result of an expression. Its conversions fail at its token if it is of the wrong kind.
// The zero value is the number 0, which also reads as false.
type value struct {
	kind valueKind
	// number is 0 or 1 for a boolValue.
	number float64
	list   []float64
	at     token
}

func (v value) checkKind(kind valueKind) {
	if v.kind != kind {
		v.at.fail("got %s, want %s", v.kind, kind)
	}
}

func (v value) asNumber() float64 {
	v.checkKind(numberValue)
	return v.number
}

func (v value) asList() []float64 {
	v.checkKind(listValue)
	return v.list
}

func (v value) asSize() float64 {
	if v.asNumber() < 0 {
		v.at.fail("got %g, want a size of 0 or more", v.number)
	}
	return v.number
}

// asBool also takes the numbers 0 and 1, but no other: the 3 of cube(2, 3) is a mistake, and not "true".
func (v value) asBool() bool {
	isZeroOrOne := v.kind == numberValue && (v.number == 0 || v.number == 1)
	if !isZeroOrOne {
		v.checkKind(boolValue)
	}
	return v.number == 1
}

// asVec takes a list of three numbers, or one of two with defaultZ as the third.
func (v value) asVec(defaultZ float64) portable.Vec {
	list := v.asList()
	if len(list) != 2 && len(list) != 3 {
		v.at.fail("got %d numbers, want [x, y, z]", len(list))
	}
	vec := portable.Vec{0, 0, defaultZ}
	copy(vec[:], list)
	return vec
}

// asVecOrScalar is like asVec, but also takes one number for all three axes.
func (v value) asVecOrScalar(defaultZ float64) portable.Vec {
	if v.kind == numberValue {
		return portable.Vec{v.number, v.number, v.number}
	}
	return v.asVec(defaultZ)
}
