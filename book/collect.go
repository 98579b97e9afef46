package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/sudoku/sudoku"
	_ "github.com/sudoku/sudoku/format" // for every format that it reads
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/draw/typeset"
)

// Small grids run out. These are how many generated puzzles in a row may repeat a
// solution before disguises are let in, and before the section is given up.
const (
	maxDisguises = 200
	maxRepeats   = 5000
)

// collector fills a design's sections with puzzles.
type collector struct {
	*Book
	Options
	filled *typeset.Book

	solutions   typeset.Solutions
	cells       int
	done, total int
}

// collect does the quick work first, so that a slip is not reported after a long wait.
// The files' puzzles come before those that are made, which can avoid their solutions.
func (c *collector) collect(ctx context.Context) error {
	names := make([][]string, len(c.sources))
	for i, src := range c.sources {
		var err error
		section := &c.filled.Sections[i]
		if src.path == "" { // until its puzzles are made, an empty grid stands for them
			section.Puzzles = []typeset.Puzzle{{Puzzle: sudoku.Puzzle{Rules: src.order.Rules}}}
			err = c.lines.blame(sectionKey(i, "count"), c.reserve(src.count, src.order.Rules.Size()))
		} else {
			names[i], err = c.read(section, src)
			err = c.lines.blame(sectionKey(i, "file"), err)
		}
		if err != nil {
			return err
		}
	}
	if err := c.filled.CheckLayout(ctx); err != nil {
		return err
	}
	for i, src := range c.sources {
		if src.path == "" {
			continue
		}
		if err := c.finish(ctx, c.filled.Sections[i].Puzzles, names[i], src); err != nil {
			return c.lines.blame(sectionKey(i, "file"), err)
		}
	}
	for i, src := range c.sources {
		if src.path != "" {
			continue
		}
		if err := c.generate(ctx, i); err != nil {
			return c.lines.blame(sectionKey(i, ""), err)
		}
	}
	return nil
}

// reserve counts some puzzles towards the book's limit.
func (c *collector) reserve(puzzles, size int) error {
	c.total += puzzles
	c.cells += puzzles * size * size
	if c.cells > maxCells {
		return fmt.Errorf("a book holds at most %d puzzles of 9×9, or as many cells", maxCells/81)
	}
	return nil
}

func (c *collector) advance() {
	c.done++
	if c.Progress != nil {
		c.Progress(c.done, c.total)
	}
}

// read gives a section the puzzles of its file, unsolved, and returns their places there.
func (c *collector) read(section *typeset.Section, src source) (names []string, err error) {
	file, err := os.Open(src.path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", src.path, errors.Unwrap(err))
	}
	defer file.Close()
	reader, _ := files.NewReader(file, codec.Options{}) // only naming a format can fail
	for src.count == 0 || len(names) < src.count {
		rec, err := reader.Read()
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", src.path, err)
		}
		name := fmt.Sprintf("%s:%d", src.path, rec.Line)
		p, err := typeset.NewPuzzle(&rec)
		if err := cmp.Or(err, c.filled.Typeface.Check(p.Title), c.reserve(1, p.Size())); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		section.Puzzles, names = append(section.Puzzles, p), append(names, name)
	}
	if wanted := max(src.count, 1); len(names) < wanted {
		return nil, fmt.Errorf("%s has %d puzzles, and the section needs %d", src.path, len(names), wanted)
	}
	return names, nil
}

// finish solves and rates a file's puzzles, and claims their solutions.
func (c *collector) finish(ctx context.Context, puzzles []typeset.Puzzle, names []string, src source) error {
	how := typeset.Preparation{Threads: c.Threads, NoLevels: !src.showsLevels}
	return how.Prepare(ctx, puzzles, func(i int, unsolved, unrated error) error {
		p, name := &puzzles[i], names[i]
		if err := cmp.Or(unsolved, withAdviceOnRating(unrated)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		earlier, err := c.solutions.Add(ctx, p, name, p.Size() >= typeset.ManyGridsSize)
		if earlier != "" {
			const advice = "'sudoku dedupe --by solution' drops such puzzles"
			return fmt.Errorf("%s has the same solution as %s, or the same in disguise; %s", name, earlier, advice)
		}
		c.advance()
		return err
	})
}

func withAdviceOnRating(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("it was not rated (a section with a label needs no rating): %w", err)
}

// generate makes a section's puzzles, passing over each whose solution the book has.
func (c *collector) generate(ctx context.Context, index int) error {
	section, src := &c.filled.Sections[index], c.sources[index]
	section.Puzzles, src.order.Threads = nil, c.Threads
	refusesDisguises, repeats := true, 0
	for result, err := range generate.Puzzles(ctx, src.order) {
		isNew := false
		if err == nil {
			isNew, err = c.offer(ctx, section, src, &result, refusesDisguises)
		}
		repeats++
		if isNew {
			repeats = 0
		}
		if repeats == maxRepeats {
			err = errors.New("no more different solutions turn up")
		}
		switch {
		case err != nil:
			return fmt.Errorf("made %d of the section's %d puzzles: %w", len(section.Puzzles), src.count, err)
		case len(section.Puzzles) == src.count:
			return nil
		case repeats == maxDisguises && refusesDisguises && src.order.Rules.Size() < typeset.ManyGridsSize:
			refusesDisguises = false
			c.warnOfDisguises(index)
		}
	}
	return nil
}

// offer adds a generated puzzle to its section, if its solution is new.
func (c *collector) offer(ctx context.Context, section *typeset.Section, src source, result *generate.Result,
	refusesDisguises bool) (isNew bool, err error) {
	p := typeset.Puzzle{Puzzle: result.Puzzle, Solution: result.Solution}
	earlier, err := c.solutions.Add(ctx, &p, "a puzzle that was made", refusesDisguises)
	if err != nil || earlier != "" {
		return false, err
	}
	switch {
	case !src.showsLevels:
	case src.order.Level == 0:
		err = withAdviceOnRating(p.Rate(ctx))
	default:
		p.Level = src.order.Level
	}
	section.Puzzles = append(section.Puzzles, p)
	c.advance()
	return true, err
}

func (c *collector) warnOfDisguises(index int) {
	if c.Warn == nil {
		return
	}
	size, made := c.sources[index].order.Rules.Size(), len(c.filled.Sections[index].Puzzles)
	const warning = "%d×%[1]d has few grids: after the section's first %d, solutions differ, but are others in disguise"
	c.Warn(&Error{Line: c.lines.of(sectionKey(index, "count")), Err: fmt.Errorf(warning, size, made)})
}
