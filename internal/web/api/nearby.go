package api

import (
	"context"

	"github.com/sudoku/sudoku/hunt"
	"github.com/sudoku/sudoku/internal/ops"
)

func init() {
	register(Route{
		Name: "nearby", Summary: "List the puzzles that differ from one by a few givens",
		Example: "{" + examplePuzzle + `, "remove": 1, "add": 1}`, Answer: ops.NearbyAnswer{}, HasList: true,
	}, func() ownRequest { return &nearbyRequest{Nearby: ops.DefaultNearby} })
}

type nearbyRequest struct {
	source
	ops.Nearby
}

func (*nearbyRequest) isSmall() bool { return false }

func (r *nearbyRequest) answer(ctx context.Context) (Response, error) {
	if err := r.Nearby.Validate(); err != nil {
		return Response{}, err
	}
	rec, err := r.one(ctx)
	if err != nil {
		return Response{}, err
	}
	var list results
	opts := hunt.NearbyOptions{Remove: r.Remove, Add: r.Add, Minimal: r.Minimal, Distinct: r.Distinct}
	for n, err := range hunt.Nearby(ctx, rec.Puzzle, opts) {
		if ops.IsStop(err) {
			return list.response("the time ran out, so there may be more"), nil
		}
		if err != nil {
			return Response{}, err
		}
		if err := list.add(rec, r.Found(rec, n.Puzzle, n.Solution)); err != nil {
			return Response{}, err
		}
	}
	return list.response(""), nil
}
