package press

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/internal/draw/typeset"
	"github.com/sudoku/sudoku/internal/ops"
)

func newPDFPrinter(j *ops.PrintJob) (ops.Printer, error) {
	if j.ShowSolution || j.Width != 0 || j.Progress != (ops.Progress{}) {
		return nil, ops.Misusef("%s, %s, %s and %s go with SVG or PNG; a book has its answers at the back",
			ops.Option("show_solution"), ops.Option("width"), ops.Option("entries"), ops.Option("marks"))
	}
	paper, paperErr := typeset.ParsePaper(cmp.Or(j.Paper, typeset.DefaultPaper))
	face, fontErr := typefaceOf(j)
	err := cmp.Or(
		ops.Blame("paper", paperErr),
		ops.Blame("per_page", typeset.CheckPerPage(j.PerPage)),
		ops.Blame("line_weight", typeset.CheckLineWeight(j.LineWeight)),
		ops.Blame("first", typeset.CheckFirstNumber(j.FirstNumber)),
		fontErr,
	)
	return func(ctx context.Context, w io.Writer, records ...*ops.Record) error {
		book := typeset.Book{
			Title: typeset.Clean(j.Title), Words: typeset.English(), FirstNumber: j.FirstNumber,
			NoTitlePage: j.NoTitlePage, NoAnswers: j.NoAnswers, Candidates: j.ShowCandidates,
			Paper: paper, LineWeight: j.LineWeight, LargePrint: j.LargePrint, Typeface: face,
		}
		puzzles, err := prepare(ctx, j, &book, records)
		if err != nil {
			return err
		}
		book.Subtitle, book.TitleFoot = summary(puzzles), book.Words["basic_rule"]
		book.Sections = []typeset.Section{{PerPage: j.PerPage, Puzzles: puzzles}}
		return book.Write(ctx, w)
	}, err
}

// prepare solves and rates records, and returns those that are fit to print.
func prepare(ctx context.Context, j *ops.PrintJob, book *typeset.Book, records []*ops.Record) ([]typeset.Puzzle,
	error) {
	var all, fit []typeset.Puzzle
	for _, rec := range records { // a bad title is refused before any slow work
		p, err := typeset.NewPuzzle(&rec.Record)
		if err := cmp.Or(err, checkGlyphs(book.Typeface, p.Title)); err != nil {
			return nil, ops.Misusef("%s: %v", rec.Place(), err)
		}
		all = append(all, p)
	}
	var solutions typeset.Solutions
	how := typeset.Preparation{Threads: j.Threads, Timeout: j.Timeout, NoLevels: j.NoLevels}
	err := how.Prepare(ctx, all, func(i int, unsolved, unrated error) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := j.Prepared(records[i], unsolved, unrated); err != nil || unsolved != nil {
			return err
		}
		p, name := &all[i], fmt.Sprint("puzzle ", j.FirstNumber+len(fit))
		fit = append(fit, *p)
		if j.Warn == nil {
			return nil
		}
		earlier, err := solutions.Add(ctx, p, name, p.Size() >= typeset.ManyGridsSize)
		if earlier != "" {
			const warning = "warning: %s has the same solution as %s, or the same in disguise"
			j.Warn(records[i], fmt.Sprintf(warning, name, earlier))
		}
		return err
	})
	return fit, err
}

// summary reads "200 puzzles, easy to hard".
func summary(puzzles []typeset.Puzzle) string {
	if len(puzzles) == 0 {
		return ""
	}
	text := fmt.Sprintf("%d puzzles", len(puzzles))
	if len(puzzles) == 1 {
		text = "1 puzzle"
	}
	easiest, hardest := puzzles[0].Level, puzzles[0].Level
	for _, p := range puzzles {
		easiest, hardest = min(easiest, p.Level), max(hardest, p.Level)
	}
	switch easiest {
	case 0:
		return text
	case hardest:
		return fmt.Sprintf("%s, %v", text, easiest)
	}
	return fmt.Sprintf("%s, %v to %v", text, easiest, hardest)
}
