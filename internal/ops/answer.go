package ops

import (
	"context"
	"errors"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// Question is a request that is put to each record on its own.
type Question[A Answer] interface {
	// Validate checks the options, before any record is read.
	Validate() error

	// Ask may be called from many goroutines. Give its error to [Failure].
	Ask(context.Context, *Record) (A, error)
}

// Answer is a Verdict, or a struct that embeds one.
type Answer interface{ Head() Verdict }

// Verdict is what every answer has.
type Verdict struct {
	Status   string      // a word, such as "unique"
	Solution sudoku.Grid // or the zero Grid
	Message  string      // what is wrong, in words
}

// Head returns the Verdict of the answer that embeds it.
func (v Verdict) Head() Verdict { return v }

// MessageFor returns the message, with any reason in the record for its several solutions.
func (v Verdict) MessageFor(rec *Record) string {
	if v.Status != sudoku.Multiple.String() || rec.Unread() == "" {
		return v.Message
	}
	caveat := "the puzzle also has " + rec.Unread() + ", which may hold a rule that was not applied"
	return strings.TrimPrefix(v.Message+"; "+caveat, "; ")
}

// The statuses that are not those of a solver.
const (
	StatusOK      = "ok"
	StatusInvalid = "invalid" // the record could not be read, or the command cannot take it
)

// VerdictOf words what a solver found. Clashing givens are named.
func VerdictOf(rec *Record, result sudoku.Result) Verdict {
	v := Verdict{Status: result.Status.String(), Solution: result.Solution}
	if result.Status == sudoku.NoSolution {
		v.Message = check.Clash(rec.Puzzle, rec.Symbols())
	}
	return v
}

func unique(solution sudoku.Grid) Verdict {
	return Verdict{Status: sudoku.Unique.String(), Solution: solution}
}

// Failure answers a puzzle whose work ended in an error: unknown if it ran out of
// time or techniques, none or multiple for the errors of package explain, and otherwise invalid.
func Failure(rec *Record, err error) Verdict {
	switch {
	case IsStop(err):
		return Verdict{Status: sudoku.Unknown.String()}
	case errors.Is(err, explain.ErrOutOfTechniques):
		return Verdict{Status: sudoku.Unknown.String(), Message: err.Error()}
	case errors.Is(err, explain.ErrNoSolution):
		return VerdictOf(rec, sudoku.Result{Status: sudoku.NoSolution})
	case errors.Is(err, explain.ErrMultipleSolutions):
		return VerdictOf(rec, sudoku.Result{Status: sudoku.Multiple})
	}
	return Verdict{Status: StatusInvalid, Message: err.Error()}
}

// IsStop reports whether an error is that of a context.
func IsStop(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

// Line is a puzzle in an answer. It is written as a line that reads back.
type Line struct{ codec.Record }

func (l Line) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

func lineOf(p sudoku.Puzzle, alphabet notation.Alphabet) Line {
	return Line{codec.Record{Puzzle: p, Alphabet: alphabet}}
}
