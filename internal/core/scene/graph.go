package scene

import (
	"time"

	"github.com/myriad/myriad/internal/core/message"
)

// Graph holds the modules of a bus, and their topics.
type Graph struct {
	Nodes  []Node  `json:"nodes"`
	Topics []Topic `json:"topics"`
	Plots  []Plot  `json:"-"`
}

// Node is a module. Its inputs are indexes of the topics.
type Node struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Inputs  []int  `json:"inputs"`
	// Group is the name that selects all instances of the module's manifest. It is empty unless the module is one.
	Group string `json:"group,omitempty"`
}

// Topic is a stream of messages. Its publisher is an index of the nodes.
type Topic struct {
	Name      string         `json:"name"`
	Publisher int            `json:"publisher"`
	Layout    message.Layout `json:"-"`
}

// Plot shows the traces Y over the trace X, or over time if X is nil.
type Plot struct {
	Title string
	X     *Trace
	Y     []Trace
}

// Trace picks one number from each message of a topic, by the indexes of its field and array element.
type Trace struct {
	Name                  string
	Topic, Field, Element int
}

// Message is one message of a topic. Serial counts a topic's messages from 1. The data is shared,
// and is never written again.
type Message struct {
	At     time.Duration
	Topic  int
	Serial uint64
	Data   []byte
}

// weightOf returns the size of some messages, in the unit of Changes.Len: one entry of a list.
func weightOf(messages []Message) int {
	const bytesPerEntry = 32
	weight := len(messages)
	for i := range messages {
		weight += len(messages[i].Data) / bytesPerEntry
	}
	return weight
}

// Weight returns the cost of storing the state as a keyframe, in the unit of Changes.Len.
func (s *State) Weight() int { return len(s.Bodies) + len(s.Highlights) + weightOf(s.Latest) }
