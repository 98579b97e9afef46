// Package catalogue lists one solved grid of each class: its minlex form, the
// least that moving rows and columns and renaming digits can make of it.
//
// Such a grid starts with the least band of some class, of which 9×9 has 416.
// Each of those is completed in every way, and the least grids are kept.
package catalogue

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
)

const (
	// A stem is a top band and the rows below it, this many. Stems are what shards
	// share out: a 9×9 one leads to a few dozen grids.
	stemRows = 2

	stemsPerChunk   = 64
	chunksPerThread = 4
)

// Part says which grids to list.
type Part struct {
	Size  int
	Bands Bands
	Shard shard.Shard

	// After, if set, leaves out the grids up to and including it.
	After sudoku.Grid
}

// Check reports what is wrong with the part, if anything.
func (p Part) Check() error {
	s, err := shapeOf(p.Size)
	switch {
	case err != nil:
		return err
	case p.Bands.last > len(s.tops):
		return fmt.Errorf("there is no band %d: the last of the %d×%[2]d catalogue is %d",
			p.Bands.last, p.Size, len(s.tops))
	case p.After.IsZero():
		return nil
	case p.After.Size() != p.Size:
		return fmt.Errorf("the grid to start after is %d×%[1]d, and the catalogue is %d×%[2]d",
			p.After.Size(), p.Size)
	case p.After.Filled() != p.Size*p.Size:
		return errors.New("the grid to start after has blanks")
	}
	return nil
}

// Total returns the published number of grids in all the shards together, or 0
// if the part is not a shard of a whole catalogue.
func (p Part) Total() int64 {
	s, err := shapeOf(p.Size)
	if err != nil || p.Bands != (Bands{}) || !p.After.IsZero() {
		return 0
	}
	return s.classes
}

// TopBands yields the number and the rows of each top band of a valid part.
func (p Part) TopBands() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		s, _ := shapeOf(p.Size)
		for number := max(p.Bands.first, 1); number <= cmp.Or(p.Bands.last, len(s.tops)); number++ {
			if !yield(number, string(s.appendRows(nil, s.tops[number-1][:s.bandRows]))) {
				return
			}
		}
	}
}

// chunk is some stems, and then the lines of their grids.
type chunk struct {
	stems []filler
	lines []byte
}

// List passes the part's grids to emit in rising order, some whole lines at a
// time, until it returns an error.
func (p Part) List(ctx context.Context, threads int, emit func(lines []byte) error) error {
	if err := p.Check(); err != nil {
		return err
	}
	s, _ := shapeOf(p.Size)
	after := []byte(p.After.String())
	pipeline := batch.Start(threads, threads*chunksPerThread,
		func(c *chunk) { c.complete(after) },
		func(c *chunk) error {
			if len(c.lines) == 0 {
				return nil
			}
			return emit(c.lines)
		})

	var err error
	filling := new(chunk)
	submit := func() {
		err = cmp.Or(halt.Check(ctx), pipeline.Submit(filling, 1))
		filling = new(chunk)
	}
	for number := range p.TopBands() {
		s.eachStem(number-1, after, func(stem *filler, text []byte) bool {
			if p.Shard.Owns(int64(crc32.ChecksumIEEE(text))) {
				filling.stems = append(filling.stems, *stem)
			}
			if len(filling.stems) == stemsPerChunk {
				submit()
			}
			return err == nil
		})
		if err == nil { // a thin shard must not hold its grids back for long
			submit()
		}
		if err != nil {
			break
		}
	}
	return cmp.Or(pipeline.Close(), err)
}

// eachStem visits the stems of a top band, with their text, until visit returns
// false. It leaves out those whose grids all come before after.
func (s *shape) eachStem(top int, after []byte, visit func(stem *filler, text []byte) bool) {
	f := filler{shape: s, grid: s.tops[top]}
	var text []byte
	isPassed := func(rows int) bool {
		text = s.appendRows(text[:0], f.grid[:rows])
		return bytes.Compare(text, after[:min(len(after), len(text))]) < 0
	}
	if isPassed(s.bandRows) {
		return
	}
	for r := range s.bandRows {
		for c := range s.size {
			f.place(r, c, f.grid[r][c])
		}
	}
	f.judge = newJudge(s, top)
	end := s.bandRows + stemRows
	f.fill(s.bandRows, 0, end, func() bool { return isPassed(end) || visit(&f, text) })
}

func (c *chunk) complete(after []byte) {
	for i := range c.stems {
		f := &c.stems[i]
		f.fill(f.bandRows+stemRows, 0, f.size, func() bool {
			longer := f.appendRows(c.lines, f.grid[:f.size])
			if bytes.Compare(longer[len(c.lines):], after) > 0 {
				c.lines = append(longer, '\n')
			}
			return true
		})
	}
}

func (s *shape) appendRows(dst []byte, rows []row) []byte {
	for r := range rows {
		for _, digit := range rows[r][:s.size] {
			dst = append(dst, '1'+digit)
		}
	}
	return dst
}
