package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/lowclue"
	"github.com/sudoku/sudoku/internal/lowclue/catalogue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// maxListedGrids bounds the memory of a run that must read all its input first.
const maxListedGrids = 1_000_000

type LowclueRequest struct {
	Job   lowclue.Job
	Keep  string // a puzzle
	Merge string // a folder of journals

	Catalogue bool
	Part      catalogue.Part // its Shard also divides grids that are read
}

type lowclueAnswer struct {
	ops.Verdict
	Clues   int      `json:"clues"`
	Count   int      `json:"count"`
	Puzzles []string `json:"puzzles"`
}

// gridSearch is one run of the search.
type gridSearch struct {
	listWriter
	call   *command.Call
	job    *lowclue.Job
	counts stream.Tally
}

func Lowclue(ctx context.Context, c *command.Call, q *LowclueRequest) (err error) {
	if q.Merge != "" {
		return mergeJournals(ctx, c, q.Merge)
	}
	job := &q.Job
	job.Threads, job.Timeout, job.Shard = c.Threads, c.Timeout, q.Part.Shard
	if err := cmp.Or(parseGridOption("keep", q.Keep, &job.Keep), job.Validate()); err != nil {
		return err
	}
	progress := c.Progress("pieces")
	job.Progress = func(status lowclue.Status) { showSearch(progress, status) }

	var status lowclue.Status
	search := func(in *stream.Inputs, out *stream.Output, counts stream.Tally) (err error) {
		s := &gridSearch{listWriter{stream.NewList(c.To, ops.Columns[lowclueAnswer](), out)}, c, job, counts}
		switch {
		case q.Catalogue:
			status, err = s.catalogue(ctx, q.Part)
		case job.Journal == "" && job.Shard.Count() == 1:
			status, err = s.search(ctx, in)
		default:
			status, err = s.list(ctx, in)
		}
		if err != nil {
			return err
		}
		return s.Start()
	}
	if q.Catalogue {
		err = c.WithOutput(ctx, c.Output, func(out *stream.Output) error { return search(nil, out, stream.Tally{}) })
	} else {
		err = c.Stream(ctx, search)
	}
	progress.Stop()
	sumUp(c, job, status, err)
	return err
}

func showSearch(progress *terminal.Progress, status lowclue.Status) {
	const scale = 1 << 20 // of a grid
	progress.Add(1)
	if status.Left > 0 {
		progress.SetShare(int64(scale*status.Done), int64(scale*(status.Done+status.Left)))
	}
	if status.Grids > 0 {
		progress.SetNote(terminal.Plural(status.Puzzles, "puzzle") + " in " + terminal.Plural(status.Grids, "grid"))
	}
}

// solve finds a record's grid, and checks that the job can search it.
func (s *gridSearch) solve(ctx context.Context, rec *ops.Record) *gridRecord {
	g := solveRecord(ctx, rec)
	if g.failure == nil {
		if err := s.job.Check(g.grid); err != nil {
			g.grid = lowclue.Grid{}
			g.fail(stream.Invalid(err))
		}
	}
	return g
}

func (s *gridSearch) catalogue(ctx context.Context, part catalogue.Part) (lowclue.Status, error) {
	s.call.SavesOnStop.Store(s.job.Journal != "")
	return s.job.Catalogue(ctx, part.Size, part.Bands, func(result lowclue.Result) error {
		return s.report(recordOfResult(result, notation.Alphabet{}), result)
	})
}

func (s *gridSearch) search(ctx context.Context, in *stream.Inputs) (lowclue.Status, error) {
	return s.job.Stream(ctx, func(add lowclue.Add) error {
		return in.Feed(ctx, stream.Consumer{Record: func(rec *ops.Record) error {
			g := s.solve(ctx, rec)
			return add(g.grid, func(result lowclue.Result) error { return s.report(g, result) })
		}})
	})
}

// list reads all the grids first, since shards and journals must agree on them.
func (s *gridSearch) list(ctx context.Context, in *stream.Inputs) (lowclue.Status, error) {
	var grids []lowclue.Grid
	var alphabets []notation.Alphabet
	var bad int64
	err := in.Feed(ctx, stream.Consumer{Record: func(rec *ops.Record) error {
		switch g := s.solve(ctx, rec); {
		case len(grids) == maxListedGrids:
			return fmt.Errorf("--journal and --shard take up to %s: split the input, or use --catalogue",
				terminal.Plural(maxListedGrids, "grid"))
		case g.failure == nil:
			grids, alphabets = append(grids, g.grid), append(alphabets, rec.Alphabet)
		case ctx.Err() == nil:
			bad++
			s.call.Tell(rec.File, rec.Line, g.failure.Head().Message)
		}
		return nil
	}})
	if err == nil && bad > 0 {
		err = fmt.Errorf("nothing was searched, since %s would leave a hole in the journal or the shards",
			terminal.Plural(bad, "bad record"))
	}
	if err != nil {
		return lowclue.Status{}, err
	}
	s.call.SavesOnStop.Store(s.job.Journal != "")
	return s.job.List(ctx, grids, func(result lowclue.Result) error {
		return s.report(recordOfResult(result, alphabets[result.Index]), result)
	})
}

func (s *gridSearch) report(g *gridRecord, result lowclue.Result) error {
	if result.Err != nil {
		g.fail(stream.Failed(&g.Record, result.Err))
	}
	if g.failure != nil {
		s.counts[g.failure.Head().Status]++
		return s.reply(&g.Record, *g.failure)
	}
	s.counts[statusSearched]++
	switch s.Form {
	case stream.ToLine:
		return s.lines(g, result.Puzzles)
	case stream.ToGrid:
		s.boards(g, result.Puzzles, false)
		where := ""
		if result.Partial {
			where = " in this shard's part"
		}
		fmt.Fprintf(s, "%s has %s%s\n", g.name(),
			countPuzzles(int64(len(result.Puzzles)), s.job.Clues, !s.job.Keep.IsZero()), where)
		return s.Flush()
	}
	return s.reply(&g.Record, puzzlesReply(g, s.job.Clues, result))
}

func puzzlesReply(g *gridRecord, clues int, result lowclue.Result) stream.Reply {
	a := lowclueAnswer{g.searched(), clues, len(result.Puzzles), g.texts(result.Puzzles)}
	if result.Partial {
		a.Status = statusPartial
	}
	return stream.Reply{Answer: a}
}

// countPuzzles returns words such as "no 16-clue puzzle".
func countPuzzles(n int64, clues int, keeps bool) string {
	noun := fmt.Sprintf("%d-clue puzzle", clues)
	text := "no " + noun
	if n > 0 {
		text = terminal.Plural(n, noun)
	}
	if keeps {
		text += " with the kept clues"
	}
	return text
}

// sumUp says what a run has shown, and no more than that.
func sumUp(c *command.Call, job *lowclue.Job, status lowclue.Status, err error) {
	if status.Dropped > 0 {
		dropped := terminal.Plural(status.Dropped, "byte")
		c.Notef("%s: dropped a torn or damaged end of %s; that work is done again", job.Journal, dropped)
	}
	puzzles := countPuzzles(status.Puzzles, job.Clues, !job.Keep.IsZero())
	found := puzzles + " in " + terminal.Plural(status.Grids, "grid")
	switch {
	case errors.Is(err, context.Canceled) && job.Journal != "":
		c.Notef("stopped; the finished work is in %s, and the same command goes on from there", job.Journal)
	case err != nil:
	case status.Failed > 0 && status.Grids == 0:
		c.Notef("no answer for %s", terminal.Plural(status.Failed, "grid"))
	case status.Failed > 0:
		c.Notef("%s; no answer for %s", found, terminal.Plural(status.Failed, "other"))
	case job.Shard.Count() > 1:
		c.Notef("shard %v is finished: %s or parts of grids", job.Shard, found)
	default:
		c.Notef("the search is complete: %s", found)
	}
}
