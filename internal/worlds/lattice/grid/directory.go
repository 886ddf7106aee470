package grid

import (
	"math/bits"

	"github.com/myriad/myriad/internal/core/portable"
)

// A directory finds an Index's pages by their keys. It is a hash table with linear probing, and at
// most half full. Every move looks up dozens of cells, and this is several times as quick as a map.
type directory struct {
	slots []directorySlot // The length is 0 or a power of two.
	count int
}

type directorySlot struct {
	key runKey
	// entry is the page's place in the pool plus one, or 0 if the slot is free.
	entry int32
}

// home returns the slot at which the search for a key begins, by Fibonacci hashing.
func (d *directory) home(key runKey) int {
	slot, _ := bits.Mul64(uint64(key)*portable.Golden, uint64(len(d.slots)))
	return int(slot)
}

// probe returns the slot that holds a key, or else the free slot where it belongs.
func (d *directory) probe(key runKey) int {
	i := d.home(key)
	for d.slots[i].key != key && d.slots[i].entry != 0 {
		i = (i + 1) & (len(d.slots) - 1)
	}
	return i
}

// get returns the page with a key, or None.
func (d *directory) get(key runKey) int32 {
	if d.count == 0 {
		return None
	}
	return d.slots[d.probe(key)].entry - 1
}

// add enters a page whose key is new.
func (d *directory) add(key runKey, page int32) {
	const fewestSlots = 16
	d.count++
	if old := d.slots; 2*d.count > len(old) {
		d.slots = make([]directorySlot, max(fewestSlots, 2*len(old)))
		for _, slot := range old {
			if slot.entry != 0 {
				d.slots[d.probe(slot.key)] = slot
			}
		}
	}
	d.slots[d.probe(key)] = directorySlot{key: key, entry: page + 1}
}

// remove takes out a key that is there. The slots that follow it are entered again, so that no
// search stops short at the gap.
func (d *directory) remove(key runKey) {
	d.count--
	i := d.probe(key)
	d.slots[i] = directorySlot{}
	for {
		i = (i + 1) & (len(d.slots) - 1)
		slot := d.slots[i]
		if slot.entry == 0 {
			return
		}
		d.slots[i] = directorySlot{}
		d.slots[d.probe(slot.key)] = slot
	}
}
