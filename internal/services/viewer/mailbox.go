package viewer

import "sync"

// A mailbox lets other goroutines hand work to a tab's, and never makes them wait.
type mailbox struct {
	bell  chan struct{}
	mutex sync.Mutex
	jobs  []func()
}

func newMailbox() *mailbox { return &mailbox{bell: make(chan struct{}, 1)} }

func (m *mailbox) wake() {
	select {
	case m.bell <- struct{}{}:
	default:
	}
}

func (m *mailbox) post(job func()) {
	m.mutex.Lock()
	m.jobs = append(m.jobs, job)
	m.mutex.Unlock()
	m.wake()
}

func (m *mailbox) take() (jobs []func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	jobs, m.jobs = m.jobs, nil
	return jobs
}
