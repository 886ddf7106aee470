//go:build !amd64

package near

func sumEach(b *Batch, from, to int, distanceSquared float64) {
	sumEachInTurn(b, from, to, distanceSquared)
}
