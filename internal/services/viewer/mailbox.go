package viewer

import "sync"

// A mailbox lets other goroutines hand jobs to a tab's goroutine. It never makes them wait.
type mailbox struct {
	// wakeUps has room for one signal, so any number of calls to wake cause one refresh.
	wakeUps chan struct{}
	mutex   sync.Mutex
	jobs    []func()
}

func newMailbox() *mailbox { return &mailbox{wakeUps: make(chan struct{}, 1)} }

func (m *mailbox) wake() {
	select {
	case m.wakeUps <- struct{}{}:
	default:
	}
}

// post queues a job to run on the tab's goroutine.
func (m *mailbox) post(job func()) {
	m.mutex.Lock()
	m.jobs = append(m.jobs, job)
	m.mutex.Unlock()
	m.wake()
}

func (m *mailbox) takeJobs() []func() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	jobs := m.jobs
	m.jobs = nil
	return jobs
}
