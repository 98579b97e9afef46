package codec

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// Assemble makes a record of its parts.
func (in *Input) Assemble(f *Texts) (rec Record, err error) {
	rec.Title = f[Title]
	f[Puzzle] = f.CutTags(f[Puzzle])
	if in.Above.HasTags {
		f.Add(&in.Above.Tags)
	}
	if claimant := Claimant(f[Puzzle]); claimant != nil {
		return in.assembleClaimed(claimant, f)
	}
	if err := f.mend(); err != nil {
		return Record{}, err
	}
	if rec.Alphabet, err = in.alphabetFor(f); err != nil {
		return Record{}, err
	}
	if err := rec.readPuzzle(f); err != nil {
		return Record{}, err
	}
	size := rec.Puzzle.Size()
	if err := rec.Alphabet.Check(size); err != nil {
		return Record{}, err
	}
	if rec.Puzzle.Rules, err = in.Compile(size, f.ruleText(size)); err != nil {
		return Record{}, err
	}
	if err := rec.readProgress(f); err != nil {
		return Record{}, err
	}
	rec.readSolution(f[Solution])
	return rec, nil
}

// assembleClaimed has a format read the puzzle's text, and adds what stands beside that.
func (in *Input) assembleClaimed(claimant *Format, f *Texts) (Record, error) {
	rec, err := claimant.ReadText(in, f[Puzzle])
	if err != nil {
		return Record{}, err
	}
	if size := rec.Puzzle.Size(); f.ruleText(size) != (rule.Text{}) {
		own := rec.RuleText()
		f.Add(&Texts{Box: own.Box, Regions: own.Regions, Rules: own.Extras, Clues: own.Clues})
		if rec.Puzzle.Rules, err = in.Compile(size, f.ruleText(size)); err != nil {
			return Record{}, err
		}
	}
	if f[Candidates] != "" {
		f[Puzzle] = ""
		if err := rec.readPuzzle(f); err != nil {
			return Record{}, err
		}
	}
	rec.Title = cmp.Or(f[Title], rec.Title)
	rec.readSolution(f[Solution])
	return rec, rec.readProgress(f)
}

func (in *Input) alphabetFor(f *Texts) (a notation.Alphabet, err error) {
	switch {
	case f[Alphabet] != "":
		a, err = notation.ParseAlphabet(f[Alphabet])
	case in.Alphabet != notation.Alphabet{}:
		a = in.Alphabet
	default:
		a = notation.AlphabetOf(f[Puzzle], f[Solution], in.lastAlphabet)
	}
	if a.IsUsual() {
		a = notation.Alphabet{}
	}
	in.lastAlphabet = a
	return a, err
}

// mend parts a puzzle from what is joined to it, and deals with one that a
// spreadsheet has made a number.
func (f *Texts) mend() error {
	puzzle, solution := notation.CutJoints(f[Puzzle]), notation.CutJoints(f[Solution])
	f[Puzzle], f[Solution] = puzzle, solution
	switch {
	case notation.IsScientific(puzzle):
		return fmt.Errorf("the puzzle %s %w", notation.Excerpt(puzzle), notation.ErrScientific)
	case notation.IsRounded(puzzle) && notation.IsRounded(solution):
		return errors.New("the puzzle and its solution are all zeros after 15 digits: " +
			"a spreadsheet rounded them as numbers; export the columns as text")
	case len(puzzle) == 81, f.split():
		return nil
	}
	return f.restoreZeros()
}

// restoreZeros mends a 9×9 puzzle that has lost its leading zeros, if its solution confirms that.
func (f *Texts) restoreZeros() error {
	puzzle := f[Puzzle]
	if len(puzzle) > 81 || len(puzzle) < 30 || !notation.IsNumber(puzzle) || puzzle[0] == '0' {
		return nil
	}
	_, isGrid := board.SizeOf(len(puzzle))
	switch whole := strings.Repeat("0", 81-len(puzzle)) + puzzle; {
	case len(f[Solution]) == 81 && solves(f[Solution], whole):
		f[Puzzle] = whole
	case !isGrid || strings.Contains(puzzle, "9"):
		return fmt.Errorf("found %d digits, and a 9×9 puzzle has 81: "+
			"if a spreadsheet dropped leading zeros, no solution confirms it; export the column as text", len(puzzle))
	}
	return nil
}

// split takes the halves of a puzzle's text apart, if the second is its layout or
// its solution.
func (f *Texts) split() bool {
	first, second := f[Puzzle][:len(f[Puzzle])/2], f[Puzzle][len(f[Puzzle])/2:]
	_, isGrid := board.SizeOf(len(first))
	switch {
	case !isGrid || len(first) != len(second):
		return false
	case notation.IsLayout(second):
		f[Regions] = second
	case solves(second, first):
		f[Solution] = second
	default:
		return false
	}
	f[Puzzle] = first
	return true
}

// solves reports whether a grid is full, and has every digit of a puzzle.
func solves(solution, puzzle string) bool {
	p, err1 := notation.ParseGrid(puzzle, notation.Alphabet{})
	s, err2 := notation.ParseGrid(solution, notation.Alphabet{})
	return err1 == nil && err2 == nil && IsFull(s) && Extends(s, p)
}

func (rec *Record) readPuzzle(f *Texts) (err error) {
	puzzle, allowed := f[Puzzle], f[Candidates]
	switch {
	case notation.IsSukaku(len(puzzle)) && notation.GapChars.Count(puzzle) == 0:
		puzzle, allowed = "", puzzle
	case puzzle == "" && allowed == "":
		return errors.New("the puzzle is empty")
	}
	if puzzle != "" {
		if rec.Puzzle.Givens, err = notation.ParseGrid(puzzle, rec.Alphabet); err != nil {
			return err
		}
	}
	if allowed != "" {
		sets, err := notation.ParseCandidates(allowed)
		if err != nil {
			return err
		}
		if size := rec.Puzzle.Size(); size != 0 && len(sets) != size*size {
			return fmt.Errorf("the puzzle has %d cells and its candidates have %d", size*size, len(sets))
		}
		rec.Puzzle.Candidates = sudoku.Candidates(board.Pack(sets))
		if rec.Puzzle.Givens.Filled() == 0 {
			rec.Puzzle.Givens = sudoku.Grid{}
		}
	}
	return nil
}

func (rec *Record) readProgress(f *Texts) error {
	if f[Entries] != "" {
		state, err := notation.ParseGrid(f[Entries], rec.Alphabet)
		if err != nil {
			return fmt.Errorf("in the player's entries, %v", err)
		}
		if err := rec.SetState(state); err != nil {
			return err
		}
	}
	if f[Marks] != "" {
		sets, err := notation.ParseCandidates(f[Marks])
		if size := rec.Puzzle.Size(); err == nil && len(sets) != size*size {
			err = notation.CountError(len(sets))
		}
		if err != nil {
			return fmt.Errorf("in the pencil marks, %v", err)
		}
		rec.SetMarks(sets)
	}
	return nil
}

func (rec *Record) readSolution(text string) {
	if text == "" {
		return
	}
	solution, err := notation.ParseGrid(text, rec.Alphabet)
	switch {
	case notation.IsScientific(text):
		rec.SolutionErr = fmt.Errorf("the solution %s %w", notation.Excerpt(text), notation.ErrScientific)
	case notation.IsRounded(text):
		rec.SolutionErr = errors.New("the solution is all zeros after 15 digits: " +
			"a spreadsheet rounded it as a number; export the column as text")
	case err != nil:
		rec.SolutionErr = fmt.Errorf("in the solution, %v", err)
	case solution.Size() != rec.Puzzle.Size():
		rec.SolutionErr = fmt.Errorf("the puzzle is %d×%[1]d and the solution is %d×%[2]d",
			rec.Puzzle.Size(), solution.Size())
	default:
		rec.Solution = solution
	}
}

func (f *Texts) ruleText(size int) rule.Text {
	return rule.Text{Box: cmp.Or(f[Box], f.boxOfSides(size)), Regions: f[Regions], Extras: f[Rules], Clues: f[Clues]}
}

// Compile returns the rules for a size, and nil for the classic ones.
func (in *Input) Compile(size int, text rule.Text) (*sudoku.Rules, error) {
	if text == (rule.Text{}) {
		return nil, nil
	}
	if text != in.lastText || size != in.lastRules.Size() {
		compiled, err := text.Compile(size)
		if err != nil {
			return nil, err
		}
		in.lastText, in.lastRules = text, (*sudoku.Rules)(compiled)
	}
	if classic, _ := sudoku.NewRules(size); in.lastRules.Equal(classic) {
		return nil, nil
	}
	return in.lastRules, nil
}
