package engine

// An event is held by value, and has no pointer of the engine's. The bucket that holds it implies
// its window and its tile, and its key gives the rest of its time and its module.
type event[M any] struct {
	key key
	payload[M]
}

// An addressedEvent is an event outside a bucket, which must name its module in full.
type addressedEvent[M any] struct {
	to   uint32
	rank rank
	payload[M]
}

// A payload is what an event carries. The digest hashes its fields in this order.
type payload[M any] struct {
	detail detail
	msg    M
}

// An eventKind says what an event is. The events of one module and one instant run in this order.
type eventKind uint8

const (
	startEvent        eventKind = iota // the program starts
	notificationEvent                  // the world tells the module of a change
	departureEvent                     // a delayed message joins its port's queue
	arrivalEvent                       // a message arrives
	timerEvent                         // a timer fires
	resumeEvent                        // a busy module may go on
)

// A rank orders the events of one module and one instant. It is a kind above an order of 32 bits:
// the port for an arrival, and a sequence number for all others. No two such ranks are equal.
type rank uint64

func rankOf(kind eventKind, order uint32) rank { return rank(kind)<<orderBits | rank(order) }

// A key holds, from the top, 16 bits of module within the tile, 12 of time within the window,
// and 36 of rank. Sorting keys therefore sorts events by module, time and rank.
type key uint64

const (
	maxTileShift   = 16
	maxWindowShift = 12
	kindBits       = 4
	orderBits      = 32
	rankBits       = kindBits + orderBits
	moduleShift    = rankBits + maxWindowShift
)

func keyOf(module uint32, offset Time, r rank) key {
	return key(module)<<moduleShift | key(offset)<<rankBits | key(r)
}

func (k key) module() uint32   { return uint32(k >> moduleShift) }
func (k key) offset() Time     { return Time(k>>rankBits) & (1<<maxWindowShift - 1) }
func (k key) rank() rank       { return rank(k) & (1<<rankBits - 1) }
func (k key) kind() eventKind  { return eventKind(k>>orderBits) & (1<<kindBits - 1) }
func (k key) order() uint32    { return uint32(k) }
func (k key) withoutRank() key { return k >> rankBits }

// A detail is a port and a number. The number is a departure's size, an arrival's link generation,
// or the subject of a notification. Packing them keeps an event with a small message to 16 bytes.
type detail uint32

// detailNumberBits is the room for a detail's number.
const detailNumberBits = 32 - portBits

// detailOf stores the port plus one, so that the zero detail has NoPort.
func detailOf(port Port, number uint32) detail { return detail(number<<portBits | uint32(port+1)) }

func (d detail) port() Port     { return Port(d&(1<<portBits-1)) - 1 }
func (d detail) number() uint32 { return uint32(d >> portBits) }
