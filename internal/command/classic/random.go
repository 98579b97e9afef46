package classic

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/base/seeded"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

type RandomRequest struct {
	Rules        ops.RuleOptions
	Count        uint64
	Seed         ops.Seed
	Size, Givens int // 0 for the usual
}

func Random(ctx context.Context, c *command.Call, q *RandomRequest) error {
	if err := q.Rules.Parse(); err != nil {
		return err
	}
	rules, err := q.Rules.For(cmp.Or(q.Size, q.Rules.Size(), 9), nil)
	if err != nil {
		return err
	}
	q.Givens = cmp.Or(q.Givens, textbook.UsualGivens(board.Of(rules)))
	if err := ops.CheckRange("clues", q.Givens, 1, rules.Size()*rules.Size()); err != nil {
		return err
	}
	return c.WithOutput(ctx, c.Output, func(out *stream.Output) error { return q.write(ctx, c, rules, out) })
}

// randomPart is the puzzles that one thread makes at a time.
type randomPart struct {
	first, end uint64
	text       []byte
	err        error
}

func (q *RandomRequest) write(ctx context.Context, c *command.Call, rules *sudoku.Rules, out *stream.Output) error {
	renderer := stream.NewRenderer(c.To, nil, out)
	work := func(p *randomPart) {
		if p.first == 0 {
			p.text = renderer.AppendHeader(nil)
		}
		for i := p.first; i < p.end; i++ {
			digits, err := textbook.RandomPuzzle(ctx, board.Of(rules), q.Givens, seeded.Stream(uint64(q.Seed), i))
			if err != nil {
				p.err = err
				return
			}
			var rec ops.Record
			rec.Puzzle = sudoku.Puzzle{Givens: sudoku.MustGrid(digits), Rules: rules}
			r := stream.Showing(rec.Record)
			r.Answer = ops.Verdict{Status: sudoku.Unknown.String()}
			p.text = renderer.AppendReply(p.text, &rec, &r)
		}
	}
	progress := c.Progress("puzzles")
	defer progress.Stop()
	pipeline := batch.Start(c.Threads, c.Threads*stream.ChunksPerThread, work, func(p *randomPart) error {
		progress.Add(int64(p.end - p.first))
		progress.SetShare(int64(p.end), int64(q.Count))
		_, err := out.Write(p.text)
		return cmp.Or(err, p.err)
	})
	const partSize = 64
	for first := uint64(0); first < q.Count; first += partSize {
		if pipeline.Submit(&randomPart{first: first, end: first + min(partSize, q.Count-first)}, 1) != nil {
			break // Close returns the error
		}
	}
	return pipeline.Close()
}
