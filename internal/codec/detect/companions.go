package detect

import (
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// companions is the state of a file in which a puzzle is followed by records that
// are parts of it: its solution, its jigsaw layout, or a player's progress.
type companions struct {
	on       bool
	isFramed bool // the grids are framed as on Simple Sudoku's clipboard

	// held was read in search of a companion, and is none.
	held *scanned

	// opening is the first records, while too few have arrived to judge by.
	opening []scanned
	inLines bool // the first was one line
}

// scanned is a record as it stands in the file, good or bad.
type scanned struct {
	codec.Record
	err error
}

func (r *Reader) scanNext() *scanned {
	next := new(scanned)
	next.err = r.scan(&next.Record)
	return next
}

// readWithCompanions reads a record and those that belong to it.
func (r *Reader) readWithCompanions(rec *codec.Record) (err error) {
	c, isFirst := &r.companions, r.Records == 0
	if c.held != nil {
		*rec, err, c.held = c.held.Record, c.held.err, nil
	} else {
		err = r.scan(rec)
	}
	switch {
	case c.opening != nil:
		return r.judgeLate(scanned{*rec, err})
	case !isFirst, r.inner != nil, r.table != nil:
	case r.Format == "pairs":
		c.on = true
	case r.Format == "" && err == nil:
		r.judgeEarly(*rec)
	}
	if c.on && !c.isFramed && codec.IsBadRecord(err) {
		// What belongs to a bad puzzle is no puzzle itself.
		if next := r.scanNext(); layoutIn(next) == "" && !codec.IsFull(next.Puzzle.Givens) {
			c.held = next
		}
	}
	for wantsMore := c.on && err == nil; wantsMore; {
		next := r.scanNext()
		var isPart bool
		isPart, wantsMore, err = r.absorb(rec, next)
		if !isPart {
			c.held = next
			break
		}
		rec.Text += "\n" + next.Text
		r.Records--
	}
	return err
}

// judgeEarly judges a file by what has arrived with its first record. To wait for
// more would stall a program that converses with us.
func (r *Reader) judgeEarly(first codec.Record) {
	c := &r.companions
	c.inLines = r.LineSize != 0
	ahead := *r
	ahead.Source, ahead.Warn = r.Source.Sample(), nil
	records := []scanned{{Record: first}}
	for needsMore := true; needsMore; {
		next := ahead.scanNext()
		isLayout := len(layoutIn(next)) == first.Puzzle.Size()*first.Puzzle.Size()
		if next.err != nil && !isLayout && len(ahead.Source.Buffered()) == 0 {
			c.opening = records[:1]
			return
		}
		records = append(records, *next)
		c.on, needsMore = r.arePaired(records)
	}
}

// judgeLate takes a record that had not arrived with the first. If it shows that they
// were to be read together, the user is told, since the first has had its answer.
func (r *Reader) judgeLate(next scanned) error {
	c := &r.companions
	records := append(c.opening, next)
	isPaired, needsMore := r.arePaired(records)
	c.opening = nil
	const advice = "had been answered when it arrived: --from pairs reads them together"
	switch {
	case needsMore:
		c.opening = records
	case !isPaired:
	case layoutIn(&next) != "":
		c.on = true
		return codec.ErrorAt(next.Line, "this is a jigsaw layout, and its puzzle on line %d %s",
			records[0].Line, advice)
	default:
		r.Warnf(records[1].Line, "this seems a part of the puzzle on line %d, which %s", records[0].Line, advice)
	}
	return next.err
}

// arePaired reports whether the first records of a file, two or more, have companions.
func (r *Reader) arePaired(records []scanned) (isPaired, needsMore bool) {
	first, second := records[0].Record, &records[1]
	if isPart, _, _ := r.absorb(&first, second); !isPart {
		return false, false
	}
	solves := func(at int) bool {
		puzzle, solution := records[at].Puzzle.Givens, records[at+1].Puzzle.Givens
		return !codec.IsFull(puzzle) && codec.IsFull(solution) && codec.Extends(solution, puzzle)
	}
	switch {
	case layoutIn(second) != "" || !codec.IsFull(second.Puzzle.Givens):
		return true, false
	case !r.companions.inLines || !solves(0):
		return solves(0), false
	case len(records) < 4: // a list may well have a full grid in it, so lines must make pairs twice
		return false, true
	}
	return solves(2), false
}

func layoutIn(s *scanned) string {
	text := strings.Join(strings.FieldsFunc(notation.Fold(s.Text), notation.GapChars.Has), "")
	if !notation.IsLayout(text) {
		return ""
	}
	return text
}

// absorb makes next a part of rec if it is one, and says whether more may follow.
func (r *Reader) absorb(rec *codec.Record, next *scanned) (isPart, wantsMore bool, err error) {
	if next.err != nil && !codec.IsBadRecord(next.err) {
		return false, false, nil
	}
	own, givens, size := rec.Puzzle.Givens, next.Puzzle.Givens, rec.Puzzle.Size()
	switch layout, isFramed := layoutIn(next), r.companions.isFramed; {
	case len(layout) == size*size:
		text := rec.RuleText()
		text.Box, text.Regions = "", layout
		rec.Puzzle.Rules, err = r.Compile(size, text)
		return true, false, codec.At(next.Line, err)
	case next.err != nil || next.Puzzle.Size() != size || codec.IsFull(own):
	case isFramed && givens.Filled() > own.Filled() && rec.Entries.IsZero() && codec.Extends(givens, own):
		return true, true, rec.SetState(givens)
	case codec.IsFull(givens):
		rec.Solution = givens
		return true, false, nil
	case isFramed && givens.IsZero() && !own.IsZero():
		rec.SetMarks(board.SetsOf(next.Puzzle.Candidates))
		return true, false, nil
	}
	return false, false, nil
}
