// Package show plays a search on a terminal, or films it as an animated GIF. It is apart
// from package replay because the static site has no use for either.
package show

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// Reel keeps an even sample of the scenes of a search whose length is not known.
// Whenever it is full it drops every other scene, and takes half as many from
// then on.
type Reel struct {
	frames int
	every  int64
	scenes []*replay.Scene
	ending *replay.Scene
}

// NewReel returns a reel for a film of at most so many frames, 3 or more.
func NewReel(frames int) *Reel { return &Reel{frames: frames, every: 1} }

// Every returns the number of steps from one frame to the next.
func (r *Reel) Every() int64 { return r.every }

// Add offers the reel the next scene.
func (r *Reel) Add(s *replay.Scene) {
	if s.Kind == textbook.Solution && r.ending == nil {
		r.ending = s.Clone()
	}
	if s.Number%r.every != 0 {
		return
	}
	r.scenes = append(r.scenes, s.Clone())
	if len(r.scenes) == r.frames { // one frame is saved for the ending
		r.every *= 2
		r.scenes = slices.DeleteFunc(r.scenes, func(s *replay.Scene) bool { return s.Number%r.every != 0 })
	}
}

// GIF returns the film, at so many frames a second. Its last frame says how the
// search ended, and shows the solution if there is one.
func (r *Reel) GIF(ctx context.Context, speed float64, result textbook.Result, verdict string) ([]byte, error) {
	var film animation
	frameTime := time.Duration(float64(time.Second) / speed)
	sampled := ""
	if r.every > 1 {
		sampled = fmt.Sprintf("   (1 step in %s)", terminal.Thousands(r.every))
	}
	for _, s := range r.scenes {
		if err := halt.Check(ctx); err != nil {
			return nil, err
		}
		if err := film.add(picture(s, s.Words(), counters(s)+sampled), frameTime); err != nil {
			return nil, err
		}
	}
	last := r.scenes[len(r.scenes)-1]
	if result.Solved() {
		last = r.ending
	}
	if err := film.add(picture(last, verdict, counters(last)+sampled), 4*time.Second); err != nil {
		return nil, err
	}
	return film.file()
}
