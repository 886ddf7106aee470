package vm

// This file keeps the facts of aggregated predicates up to date. The comment at the top of store.go
// explains their groups and supports.

// updateAggregate brings a group's fact up to date, after the support in args was added or removed.
func (m *Machine) updateAggregate(p *Predicate, row int, wasAdded bool, args []Word) {
	oldValue := m.factsOf(p).fieldsAt(row)[p.FoldedField]
	newValue := args[p.FoldedField]
	hasSupports := true
	lostItsValue := !wasAdded && newValue == oldValue
	switch {
	case p.Fold == Sum && wasAdded && p.Fields[p.FoldedField].Kind == Int:
		// Derivations arrive one at a time, and a sum of ints does not depend on their order.
		newValue = OfInt(int32(oldValue + newValue))
	case p.Fold == Sum || lostItsValue:
		newValue, hasSupports = m.fold(p, args)
	case !wasAdded || !p.prefers(newValue, oldValue):
		return
	}
	if hasSupports && newValue == oldValue {
		return
	}

	m.retract(p, row)
	if hasSupports {
		args[p.FoldedField] = newValue
		m.insert(p, 1, args)
	}
}

// prefers reports whether a min or a max prefers a to b. It is false for the other folds.
func (p *Predicate) prefers(a, b Word) bool { return p.isBetter != nil && p.isBetter(a, b) != 0 }

// Supports returns the rows of all supports in the group of an aggregated fact. The result is
// valid until the next call.
func (m *Machine) Supports(p *Predicate, args []Word) [][]Word {
	supports := m.supportsOf(p)
	width := p.supportLayout.width
	m.groupRows = m.groupRows[:0]
	addIfInGroup := func(row int) {
		m.Spend(1)
		if p.layout.hasKey(supports.words, row, args) {
			m.groupRows = append(m.groupRows, supports.words[row:row+width])
		}
	}

	if len(supports.words) >= minIndexedRows*width && len(p.groupFields) > 0 {
		index := supports.joinIndexOn(width, p.groupFields)
		for _, row := range index.rows[index.hash(args)] {
			addIfInGroup(row)
		}
		return m.groupRows
	}
	for row := 0; row < len(supports.words); row += width {
		addIfInGroup(row)
	}
	return m.groupRows
}

// fold computes a group's value from all its supports.
func (m *Machine) fold(p *Predicate, args []Word) (value Word, hasSupports bool) {
	supports := m.Supports(p, args)
	if p.Fold == Sum {
		add := Arithmetic("+", p.Fields[p.FoldedField].Kind)
		for _, row := range supports {
			for range uint32(row[0]) {
				value = add(value, row[1+p.FoldedField])
			}
		}
		return value, len(supports) > 0
	}

	var bestHeader Word
	for i, row := range supports {
		header := row[0]
		candidate := row[1+p.FoldedField]
		// The serial number is the header's high half, so an older support has a smaller header.
		if i == 0 || p.prefers(candidate, value) || p.Fold == First && header < bestHeader {
			value = candidate
			bestHeader = header
		}
	}
	return value, len(supports) > 0
}
