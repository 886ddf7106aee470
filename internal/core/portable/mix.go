package portable

// Mix scrambles x so that every input bit affects every output bit. It is the
// SplitMix64 finaliser, a bijection. Random streams and digests are built on it,
// so changing it changes every stored result.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Golden is 2⁶⁴/φ, made odd: a step that visits every 64-bit value before it repeats.
const Golden = 0x9e3779b97f4a7c15
