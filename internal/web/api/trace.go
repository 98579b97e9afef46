package api

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

const (
	maxMoves = 10_000

	// maxChanges ends a window early on a large grid, where one retreat may change every cell.
	maxChanges = 50_000
)

// traceRequest asks for a window on a classic method's search for a first solution.
// Nothing is kept between requests: the search is run again as far as the window.
type traceRequest struct {
	source
	Method string `json:"method" enum:"backtrack,propagate,twins,heuristics"`
	Start  int64  `json:"start" min:"0" doc:"The first step to list."`
	Limit  int    `json:"limit" min:"1" max:"10000" doc:"The most steps to list."`
	OrLast bool   `json:"or_last" doc:"If the search ends before start, list its last step."`
}

func init() {
	register(Route{
		Name: "trace", Summary: "List part of a classic method's search for a first solution",
		Example: "{" + examplePuzzle + `, "method": "twins", "limit": 100}`, Answer: trace{},
	}, func() ownRequest { return &traceRequest{Method: string(textbook.Propagate), Limit: 1000} })
}

type trace struct {
	Status sudoku.Status `json:"status" enum:"solvable,none,unknown"`
	Total  *int64        `json:"total,omitempty" doc:"The number of the last step, if the search got there."`
	Moves  []move        `json:"moves"`

	cells   []change // as of the last move
	changes int
}

type move struct {
	replay.Event
	Guesses uint64   `json:"guesses"`
	Changes []change `json:"changes,omitempty"`
}

// change is the new state of a cell.
type change struct {
	Cell       int   `json:"cell"`
	Digit      uint8 `json:"digit,omitempty"`
	Candidates marks `json:"candidates,omitempty"`
	Guessed    bool  `json:"guessed,omitempty"`
}

type marks board.Digits

func (m marks) MarshalText() ([]byte, error) { return []byte(board.Digits(m).String()), nil }

func (r *traceRequest) answer(ctx context.Context) (Response, error) {
	if r.Start < 0 || r.Limit < 1 || r.Limit > maxMoves {
		return Response{}, badRequest("start must be 0 or more, and limit from 1 to %d", maxMoves)
	}
	rec, err := r.one(ctx)
	if err := cmp.Or(ops.CheckChoice("method", r.Method, textbook.MethodNames()...), err); err != nil {
		return Response{}, err
	}
	problem, err := board.ProblemOf(rec.Puzzle)
	if err != nil {
		return Response{}, err
	}

	t := trace{Moves: []move{}, cells: make([]change, problem.Board.Cells())}
	var last *replay.Scene
	isFull := false
	options := textbook.Options{Method: textbook.Method(r.Method), Guess: true}
	_, err = replay.Run(ctx, problem, options, notation.Alphabet{}, func(s *replay.Scene) bool {
		isFull = len(t.Moves) == r.Limit || t.changes > maxChanges
		if isFull {
			return false
		}
		last = s
		if s.Number >= r.Start {
			t.add(s)
		}
		if s.Kind == textbook.Solution {
			t.Status = sudoku.Solvable
		}
		return t.Status == sudoku.Unknown
	})
	if err != nil && !ops.IsStop(err) {
		return Response{}, err
	}
	if err == nil && !isFull {
		t.Status, t.Total = cmp.Or(t.Status, sudoku.NoSolution), &last.Number
		if r.OrLast && len(t.Moves) == 0 {
			t.add(last) // the search has done nothing since
		}
	}
	return jsonOf(t), nil
}

// add lists a scene. The changes of the first are from an empty board.
func (t *trace) add(s *replay.Scene) {
	m := move{Event: s.Event(), Guesses: s.Guesses}
	for cell := range t.cells {
		t.cells[cell].Cell = cell
		now := change{cell, s.Position.Digits[cell], marks(s.Marks(cell)), s.IsGuessed(cell)}
		if now != t.cells[cell] {
			t.cells[cell] = now
			m.Changes = append(m.Changes, now)
		}
	}
	t.Moves = append(t.Moves, m)
	t.changes += len(m.Changes)
}
