package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/ops"
)

func init() {
	register(Route{
		Name: "generate", Summary: "Make puzzles to order",
		Example: `{"level": "hard", "symmetry": "rotate180", "seed": 1}`, Answer: ops.GenerateAnswer{}, HasList: true,
	}, func() ownRequest { return &generateRequest{Generate: ops.Generate{Seed: ops.RandomSeed()}} })
}

type generateRequest struct {
	Count *int `json:"count" min:"1" max:"10000" doc:"If this is set, the answer is a list of results."`
	ops.Generate
	deadline
}

func (r *generateRequest) isSmall() bool {
	mayBeRare := r.Box+r.Regions+r.Rating+r.Needs+r.Givens+r.Variant+r.Minutes+r.Pattern != ""
	return r.Count == nil && (r.Size == nil || *r.Size <= 9) && !mayBeRare
}

func (r *generateRequest) answer(ctx context.Context) (Response, error) {
	opts, err := r.Options()
	switch {
	case err != nil:
		return Response{}, badRequest("%.500v", err)
	case r.Count != nil && (*r.Count < 1 || *r.Count > maxPuzzles):
		return Response{}, badRequest("count is %d, and must be from 1 to %d", *r.Count, maxPuzzles)
	}

	var list results
	made := 0
	for result, err := range generate.Puzzles(ctx, opts) {
		switch {
		case err == nil:
		case made > 0 && errors.Is(err, context.DeadlineExceeded):
			return list.response(fmt.Sprintf("made %d of %d puzzles: the time ran out", made, *r.Count)), nil
		case made > 0:
			return list.response(fmt.Sprintf("made %d of %d puzzles: %v", made, *r.Count, err)), nil
		case ops.IsStop(err):
			return Response{}, err
		default:
			return Response{}, badRequest("%v", err)
		}
		a, rec := r.Made(&result), &ops.Record{Record: codec.Record{Puzzle: result.Puzzle}}
		if r.Count == nil {
			return jsonResponse(ops.AppendJSON(nil, rec, a)), nil
		}
		if err := list.add(rec, a); err != nil {
			return Response{}, err
		}
		made++
		if made == *r.Count {
			break
		}
	}
	return list.response(""), nil
}
