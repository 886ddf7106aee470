// Package ssllog reads and writes the league's game log, which its players, cutters and statistics tools use.
//
// A log holds the packets that were on the network: vision, tracked frames and the referee's messages.
// It begins with a magic string and a version. Then come records, of which the last may be an index.
// Its numbers are big-endian. In a log that Myriad writes, the clock is the simulated time.
package ssllog

// Magic begins every log.
const Magic = "SSL_LOG_FILE"

const (
	version    = 1
	indexMagic = "INDEXED"
)

// These are the types of records. oldVisionRecord is the packet of 2010, whose detections are the same.
const (
	oldVisionRecord = 2
	refereeRecord   = 3
	visionRecord    = 4
	trackerRecord   = 5
	indexRecord     = 6
)

// A recordHeader comes before each record's payload.
type recordHeader struct {
	ReceivedNanoseconds int64
	Type, Size          uint32
}
