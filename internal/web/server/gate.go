package server

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/sudoku/sudoku/internal/web/api"
)

const (
	// smallBody is a request that costs no more memory than its connection does.
	smallBody = 8 << 10

	// maxUploads is how many larger requests may be in memory.
	maxUploads = 32

	// smallAnswer is one that a connection's buffers take whether or not the client reads.
	smallAnswer = 16 << 10

	// maxUnsent is how many bytes of larger answers may be waiting for their clients.
	maxUnsent = 256 << 20

	// maxWait is how long a request waits for a place.
	maxWait = time.Second

	// quickTime is how long a small job may run before it counts as a long one.
	quickTime = 100 * time.Millisecond
)

var errBusy = api.Errorf(http.StatusServiceUnavailable, "the server is busy: try again in a second")

// gate bounds the work in flight. Small jobs have a room of their own, so that no
// number of long ones can keep them out.
type gate struct {
	uploads, quick, long *room
	unsent               atomic.Int64
}

func newGate(cores, longJobs int) *gate {
	return &gate{uploads: newRoom(maxUploads, 256), quick: newRoom(4*cores, 1024), long: newRoom(longJobs, 256)}
}

// enter finds a job a place. A small job that outstays quickTime is moved in among
// the long ones, and evict is called if they have no place for it.
func (g *gate) enter(ctx context.Context, isSmall bool, evict func()) (leave func(), ok bool) {
	if !isSmall {
		return g.long.leave, g.long.enter(ctx)
	}
	if !g.quick.enter(ctx) {
		return nil, false
	}
	movedTo := make(chan *room, 1)
	overdue := time.AfterFunc(quickTime, func() {
		if g.long.enterNow() {
			g.quick.leave()
			movedTo <- g.long
		} else {
			evict()
			movedTo <- g.quick
		}
	})
	return func() {
		if overdue.Stop() {
			g.quick.leave()
		} else {
			(<-movedTo).leave()
		}
	}, true
}

// hold finds memory for an answer until it has been sent. That takes no job's place,
// since a client may be slow to read, or never do.
func (g *gate) hold(bytes int64) (release func(), ok bool) {
	if bytes <= smallAnswer {
		return func() {}, true
	}
	return func() { g.unsent.Add(-bytes) }, g.unsent.Add(bytes) <= maxUnsent
}

// room is a number of places, and a queue of bounded length for them.
type room struct {
	places     chan struct{}
	waiting    atomic.Int64
	maxWaiting int64
}

func newRoom(places int, maxWaiting int64) *room {
	return &room{places: make(chan struct{}, places), maxWaiting: maxWaiting}
}

func (r *room) enterNow() bool {
	select {
	case r.places <- struct{}{}:
		return true
	default:
		return false
	}
}

func (r *room) enter(ctx context.Context) bool {
	if r.enterNow() {
		return true
	}
	defer r.waiting.Add(-1)
	if r.waiting.Add(1) > r.maxWaiting {
		return false
	}
	select {
	case r.places <- struct{}{}:
		return true
	case <-time.After(maxWait):
	case <-ctx.Done():
	}
	return false
}

func (r *room) leave() { <-r.places }
