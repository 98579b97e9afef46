package search

import (
	"context"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/lowclue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

type UnavoidableRequest struct {
	MaxSize int
	Summary bool
}

type unavoidableAnswer struct {
	ops.Verdict
	Total int               `json:"total"`
	Sizes lowclue.SetCounts `json:"sizes"`
	Sets  []string          `json:"sets,omitzero"`
}

// gridSets is a grid and its unavoidable sets.
type gridSets struct {
	*gridRecord
	sets []lowclue.Cells
}

func Unavoidable(ctx context.Context, c *command.Call, q *UnavoidableRequest) error {
	if err := lowclue.CheckSetSize(q.MaxSize); err != nil {
		return fmt.Errorf("--max-size: %w", err)
	}
	columns := ops.Columns[unavoidableAnswer]()
	if q.Summary {
		columns = ops.Columns[unavoidableAnswer]("sets")
	}
	find := func(rec *ops.Record) gridSets {
		bounded, cancel := halt.After(ctx, c.Timeout)
		defer cancel()
		return q.find(bounded, rec)
	}
	return c.Stream(ctx, func(in *stream.Inputs, out *stream.Output, counts stream.Tally) error {
		w, total := listWriter{stream.NewList(c.To, columns, out)}, lowclue.NewSetCounts(q.MaxSize)
		write := func(rec *ops.Record, g gridSets) error {
			if g.failure != nil {
				counts[g.failure.Head().Status]++
				return w.reply(rec, *g.failure)
			}
			counts[statusSearched]++
			total.Add(g.sets)
			return q.write(w, g.gridRecord, g.sets)
		}
		err := stream.Each[gridSets]{Noun: "grids", RunLen: 1, Work: find, Take: write}.Run(ctx, in)
		if err == nil && counts[statusSearched] > 0 && w.Form == stream.ToLine && !q.Summary {
			c.Notef("sets by size in %s: %v", terminal.Plural(counts[statusSearched], "grid"), total)
		}
		return err
	})
}

func (q *UnavoidableRequest) find(ctx context.Context, rec *ops.Record) gridSets {
	g := solveRecord(ctx, rec)
	if g.failure != nil {
		return gridSets{g, nil}
	}
	sets, err := g.grid.Unavoidable(ctx, q.MaxSize)
	if err != nil {
		g.fail(stream.Failed(rec, err))
	}
	return gridSets{g, sets}
}

func (q *UnavoidableRequest) write(w listWriter, g *gridRecord, sets []lowclue.Cells) error {
	bySize := lowclue.NewSetCounts(q.MaxSize)
	bySize.Add(sets)
	switch {
	case q.Summary || w.Form == stream.ToCSV || w.Form == stream.ToJSON:
		a := unavoidableAnswer{Verdict: g.searched(), Total: len(sets), Sizes: bySize}
		if !q.Summary {
			a.Sets = g.texts(sets)
		}
		return w.reply(&g.Record, stream.Reply{Answer: a, Line: fmt.Sprint(g.name(), " ", bySize)})
	case w.Form == stream.ToLine:
		return w.lines(g, sets)
	}
	var table strings.Builder
	for size, count := range bySize.All() {
		if count > 0 {
			fmt.Fprintf(w, "%s of %d cells\n", terminal.Plural(int64(count), "set"), size)
			w.boards(g, sets[:count], true)
			sets = sets[count:]
		}
		fmt.Fprintf(&table, "%5d %9s\n", size, terminal.Thousands(int64(count)))
	}
	total := terminal.Thousands(int64(bySize.Total()))
	fmt.Fprintf(w, "\n%v\n size      sets\n%stotal %9s\n\n", g.name(), table.String(), total)
	return w.Flush()
}
