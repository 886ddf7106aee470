package scene

import (
	"time"

	"github.com/myriad/myriad/internal/core/message"
)

// Graph is the modules of a bus, and their topics.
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
}

// Topic is what one of the nodes publishes.
type Topic struct {
	Name      string         `json:"name"`
	Publisher int            `json:"publisher"`
	Layout    message.Layout `json:"-"`
}

// Plot is some numbers over time, or over another number.
type Plot struct {
	Title string
	X     *Trace
	Y     []Trace
}

// Trace is one number of a topic's messages.
type Trace struct {
	Name                  string
	Topic, Field, Element int
}

// Message is one of a topic's. Serial counts them from 1. Its data is shared, and never written again.
type Message struct {
	At     time.Duration
	Topic  int
	Serial uint64
	Data   []byte
}

// weightOf counts messages as so many entries of other lists.
func weightOf(messages []Message) int {
	const bytesPerEntry = 32
	weight := len(messages)
	for i := range messages {
		weight += len(messages[i].Data) / bytesPerEntry
	}
	return weight
}

// Weight returns what a key of the state costs, in entries.
func (s *State) Weight() int { return len(s.Bodies) + weightOf(s.Latest) }
