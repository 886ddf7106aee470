package parallel

// Blocks are the buffers of a Pipeline. Their number is how far its first stage may run ahead.
type Blocks[T any] [8]T

// A Pipeline has two stages. The caller fills blocks, and a second stage uses them in the same order.
type Pipeline[T any] struct {
	use func(*T)
	// only is the one block of a pipeline without a thread of its own, and otherwise nil.
	only       *T
	free, full chan *T
	done       chan struct{}
}

// StartPipeline starts a pipeline whose second stage is use. Without a thread of its own, Pass calls use itself.
func StartPipeline[T any](blocks *Blocks[T], hasThread bool, use func(*T)) *Pipeline[T] {
	if !hasThread {
		return &Pipeline[T]{use: use, only: &blocks[0]}
	}
	p := &Pipeline[T]{
		free: make(chan *T, len(blocks)),
		full: make(chan *T, len(blocks)),
		done: make(chan struct{}),
	}
	for i := range blocks {
		p.free <- &blocks[i]
	}
	go func() {
		defer close(p.done)
		for block := range p.full {
			use(block)
			p.free <- block
		}
	}()
	return p
}

// Take returns a block to fill, as soon as the second stage has finished with one.
func (p *Pipeline[T]) Take() *T {
	if p.only != nil {
		return p.only
	}
	return <-p.free
}

// Pass hands a filled block to the second stage.
func (p *Pipeline[T]) Pass(block *T) {
	if p.only != nil {
		p.use(block)
		return
	}
	p.full <- block
}

// Finish waits until the second stage has used every block.
func (p *Pipeline[T]) Finish() {
	if p.only == nil {
		close(p.full)
		<-p.done
	}
}
