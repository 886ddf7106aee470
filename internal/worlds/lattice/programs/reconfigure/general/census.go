package general

import (
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/programs/reconfigure/planner"
	"github.com/myriad/myriad/lattice"
)

// These are the sizes in bytes that messages have on a link, so that a long one takes its time.
const (
	headerSize = 8
	memberSize = 8
	stepSize   = 4
	hopSize    = 6
	// maxMessageSize is below the engine's limit. It matters only for millions of modules.
	maxMessageSize = 1 << 23
)

// A wave is the message that builds the spanning tree. If the file marks several leaders, each
// starts one, and only that of the lowest id is echoed by all.
type wave struct{ leader uint64 }

// An echo is the message that reports a subtree to its parent.
type echo struct {
	leader  uint64
	members []member
}

// A member is one module of a subtree. A subtree lists its root, and then the subtree of each child.
// A module's index in that list is its address.
type member struct {
	cell        lattice.Cell
	subtreeSize int
}

// A parcel is the message that takes a trip to the module with an address in the receiver's subtree.
type parcel struct {
	address int
	trip    planner.Trip
}

// A treeNode is a module's place in the spanning tree. It holds until the module first moves.
type treeNode struct {
	// leader is the id of the tree's root, or 0 before any wave has come.
	leader uint64
	parent lattice.Port
	// unanswered counts the neighbours that have sent neither the wave nor an echo.
	unanswered int
	children   []child
	// members lists the subtree so far, until it is reported.
	members []member
}

type child struct {
	port        lattice.Port
	subtreeSize int
}

// joinWave makes the module part of a leader's tree, and passes the wave on.
func (r *robot) joinWave(m *module, parent lattice.Port, leader uint64) {
	r.tree = treeNode{leader: leader, parent: parent, members: []member{{cell: m.Position()}}}
	r.tree.unanswered = m.BroadcastWith(parent, wave{leader: leader}, sized(0))
	r.reportIfComplete(m)
}

func (r *robot) receiveWave(m *module, from lattice.Port, msg wave) {
	switch {
	case r.tree.leader == 0 || msg.leader < r.tree.leader:
		r.joinWave(m, from, msg.leader)
	case msg.leader == r.tree.leader:
		r.tree.unanswered--
		r.reportIfComplete(m)
	}
}

func (r *robot) receiveEcho(m *module, from lattice.Port, msg echo) {
	if msg.leader != r.tree.leader {
		return
	}
	r.tree.children = append(r.tree.children, child{port: from, subtreeSize: len(msg.members)})
	r.tree.members = append(r.tree.members, msg.members...)
	r.tree.unanswered--
	r.reportIfComplete(m)
}

// reportIfComplete sends the subtree to the parent once all neighbours have answered. The leader plans instead.
func (r *robot) reportIfComplete(m *module) {
	if r.tree.unanswered != 0 {
		return
	}
	members := r.tree.members
	members[0].subtreeSize = len(members)
	r.tree.members = nil
	if r.tree.parent == lattice.NoPort {
		r.plan(m, members)
		return
	}
	m.SendWith(r.tree.parent, echo{leader: r.tree.leader, members: members}, sized(memberSize*len(members)))
}

// plan is the leader's work: it solves the problem, and sends out the trips in their order.
func (r *robot) plan(m *module, members []member) {
	b := m.Shared().(*briefing)
	problem := planner.Problem{
		Lattice:    m.Lattice(),
		Target:     slices.Collect(m.Target().Cells()),
		IsObstacle: func(c lattice.Cell) bool { return b.isObstacle[c] },
	}
	for _, member := range members {
		problem.Start = append(problem.Start, member.cell)
	}
	trips, err := b.memo.Solve(problem)
	if err != nil {
		m.Logf("no plan: %v", err)
		return
	}
	for _, p := range addressTrips(trips, members) {
		r.deliver(m, p)
	}
	r.leaveIfFree(m)
}

// addressTrips puts each trip into a parcel. A module must not leave the tree while parcels are still
// to come through it, so those of its subtree are added to the messages that its first trip waits for.
func addressTrips(trips []planner.Trip, members []member) []parcel {
	addresses := map[lattice.Cell]int{}
	for address, member := range members {
		addresses[member.cell] = address
	}
	// parcelsBelow[a] becomes the number of parcels whose address is less than a.
	parcelsBelow := make([]int32, len(members)+1)
	for _, trip := range trips {
		parcelsBelow[addresses[trip.Module]+1]++
	}
	for address := range members {
		parcelsBelow[address+1] += parcelsBelow[address]
	}

	parcels := make([]parcel, len(trips))
	hasTrip := make([]bool, len(members))
	for i, trip := range trips {
		address := addresses[trip.Module]
		if !hasTrip[address] {
			hasTrip[address] = true
			trip.Relayed += parcelsBelow[address+members[address].subtreeSize] - parcelsBelow[address]
		}
		parcels[i] = parcel{address: address, trip: trip}
	}
	return parcels
}

// deliver keeps a parcel that is for this module, and sends any other to the child whose subtree has its address.
func (r *robot) deliver(m *module, p parcel) {
	r.post.relayed++
	if p.address == 0 {
		r.trips = append(r.trips, p.trip)
		return
	}
	p.address--
	for _, child := range r.tree.children {
		if p.address < child.subtreeSize {
			m.SendWith(child.port, p, sized(headerSize+stepSize*len(p.trip.Steps)+hopSize*len(p.trip.Hops)))
			return
		}
		p.address -= child.subtreeSize
	}
}

// sized returns the options for a message with a header and so many further bytes.
func sized(bytes int) lattice.SendOptions {
	return lattice.SendOptions{Size: min(headerSize+bytes, maxMessageSize)}
}
