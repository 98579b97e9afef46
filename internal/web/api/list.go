package api

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/ops"
)

func init() {
	register(Route{
		Name: "list", Summary: "List the puzzles of a file, and name those that cannot be read",
		Example: `{"puzzle": "1.....2..3.....4\n.1....2..3.....4"}`, Answer: listing{},
	}, func() ownRequest { return &listRequest{} })
}

type listRequest struct{ source }

type listing struct {
	Puzzles []listed `json:"puzzles" doc:"In order, so that the index of one is what inspect takes."`
}

type listed struct {
	Line   int    `json:"line" doc:"Where it starts, from 1."`
	Title  string `json:"title,omitzero" schema:"Title"`
	Size   int    `json:"size,omitzero"`
	Givens int    `json:"givens,omitzero"`
	Fault  string `json:"fault,omitzero" doc:"Why it cannot be read."`
}

func (r *listRequest) answer(ctx context.Context) (Response, error) {
	a := listing{Puzzles: []listed{}}
	err := r.each(ctx, func(rec *ops.Record, fault error) error {
		a.Puzzles = append(a.Puzzles, listedOf(rec, fault))
		return nil
	})
	return jsonOf(a), err
}

func listedOf(rec *ops.Record, fault error) listed {
	bad, hasLine := errors.AsType[*codec.Error](fault)
	switch {
	case hasLine:
		return listed{Line: bad.Line, Fault: bad.Err.Error()}
	case fault != nil:
		return listed{Line: max(rec.Line, 1), Fault: fault.Error()}
	}
	return listed{Line: rec.Line, Title: rec.Title, Size: rec.Puzzle.Size(), Givens: rec.Puzzle.Givens.Filled()}
}
