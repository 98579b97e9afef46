package terminal

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	progressDelay    = 500 * time.Millisecond // quick work shows nothing
	progressInterval = 200 * time.Millisecond
)

// Progress is a line that shows how much is done, the rate and the time left.
// It appears only on a terminal. Its methods may be called from any goroutine.
type Progress struct {
	noun        string
	start       time.Time
	count       atomic.Int64
	done, total atomic.Int64
	note        atomic.Pointer[string]
	stop        func()
}

// Progress starts a progress line that counts things called noun ("puzzles").
// It must be stopped.
func (c *Console) Progress(noun string) *Progress {
	p := &Progress{noun: noun, start: time.Now(), stop: func() {}}
	if !c.isTerminal {
		return p
	}
	stopped := false
	var timer *time.Timer
	c.mu.Lock()
	defer c.mu.Unlock()
	timer = time.AfterFunc(progressDelay, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if !stopped {
			c.show(p.line(time.Since(p.start)))
			timer.Reset(progressInterval)
		}
	})
	p.stop = sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		stopped = true
		c.show("")
	})
	return p
}

// Add counts n more things.
func (p *Progress) Add(n int64) { p.count.Add(n) }

// SetShare says what part of the whole is done, in any unit. Without it there is
// no percentage or time left.
func (p *Progress) SetShare(done, total int64) {
	p.done.Store(done)
	p.total.Store(total)
}

// SetNote sets text for the end of the line.
func (p *Progress) SetNote(note string) { p.note.Store(&note) }

// Stop wipes the line.
func (p *Progress) Stop() { p.stop() }

func (p *Progress) line(elapsed time.Duration) string {
	count, done, total := p.count.Load(), p.done.Load(), p.total.Load()
	parts := []string{Thousands(count) + " " + p.noun, Rate(count, elapsed), elapsed.Round(time.Second).String()}
	if done > 0 && done <= total {
		share := float64(done) / float64(total)
		const longest = 100 * 365 * 24 * float64(time.Hour) // fits a Duration
		left := time.Duration(min(float64(elapsed)*(1-share)/share, longest))
		parts[2] = fmt.Sprintf("%d%%  %v left", int(100*share), left.Round(time.Second))
	}
	if note := p.note.Load(); note != nil {
		parts = append(parts, Escape(*note))
	}
	return strings.Join(parts, "  ")
}
