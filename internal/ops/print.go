package ops

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/draw"
	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/human/ladder"
)

// The limits of Print.
const (
	MaxPrintedCells = 5000 * 81 // in all the puzzles of a PDF

	maxTitle           = 200 // characters
	minWidth, maxWidth = 16, 4096
)

// Print asks for a PDF of some puzzles, or a picture of one.
type Print struct {
	To             string `json:"to" enum:"pdf,svg,png"`
	ShowCandidates bool   `json:"show_candidates"`

	Progress
	ShowSolution bool `json:"show_solution" doc:"In a picture."`
	NoEntries    bool `json:"no_entries" doc:"Leave a player's entries and marks out of a picture."`
	Width        int  `json:"width" min:"16" max:"4096" doc:"Of a picture, in pixels."`

	Paper       string  `json:"paper" doc:"A name such as a4 or letter, or a size such as 6x9 or 170x240mm."`
	PerPage     int     `json:"per_page" enum:"1,2,4,6,9,12"`
	LineWeight  float64 `json:"line_weight" doc:"Of the thinnest line in a PDF: from 0.75 to 3 points."`
	LargePrint  bool    `json:"large_print"`
	NoTitlePage bool    `json:"no_title_page"`
	NoAnswers   bool    `json:"no_answers"`
	NoLevels    bool    `json:"no_levels"`
}

// PrintJob is a Print, and what only the program that runs it may set.
type PrintJob struct {
	Print
	Title          string // of the PDF, or in place of a picture's own
	FirstNumber    int
	Font, BoldFont string // files
	Threads        int
	Timeout        time.Duration // for each puzzle

	// Prepared is told of each puzzle of a PDF in turn, and of why it is left out or
	// has no level, if so. Its error ends the job.
	Prepared func(rec *Record, unsolved, unrated error) error

	// Warn, if set, is told of each puzzle of a PDF that shares an earlier one's solution.
	Warn func(rec *Record, message string)
}

// Printer writes records: any number as a PDF, or one as a picture.
type Printer func(ctx context.Context, w io.Writer, records ...*Record) error

// Printers makes the printer of each form. Importing package press adds those that
// need fonts, which would double the size of the static site.
var Printers = map[string]func(*PrintJob) (Printer, error){"svg": newSVGPrinter}

// NewPrinter checks the options.
func (j *PrintJob) NewPrinter() (Printer, error) {
	if err := CheckChoice("to", j.To, slices.Sorted(maps.Keys(Printers))...); err != nil {
		return nil, err
	}
	switch length := utf8.RuneCountInString(j.Title); {
	case length > maxTitle:
		return nil, Misusef("%s has %d characters, and the most is %d", Option("title"), length, maxTitle)
	case j.ShowCandidates && j.ShowSolution:
		return nil, Misusef("%s does not go with %s", Option("show_candidates"), Option("show_solution"))
	case j.Width != 0 && (j.Width < minWidth || j.Width > maxWidth):
		return nil, Misusef("%s is %d, and must be from %d to %d pixels", Option("width"), j.Width, minWidth, maxWidth)
	}
	return Printers[j.To](j)
}

func newSVGPrinter(j *PrintJob) (Printer, error) {
	return func(ctx context.Context, w io.Writer, records ...*Record) error {
		picture, err := j.Picture(ctx, records[0])
		if err == nil {
			_, err = w.Write(picture.SVG())
		}
		return err
	}, nil
}

// Picture draws a record: its game in progress, or its solution.
func (j *PrintJob) Picture(ctx context.Context, rec *Record) (canvas.Picture, error) {
	if err := j.AddTo(rec); err != nil {
		return canvas.Picture{}, err
	}
	board := draw.Board{
		Puzzle: rec.Puzzle, Symbols: rec.Symbols(), Title: cmp.Or(j.Title, rec.Title),
		Candidates: j.ShowCandidates, Width: j.Width,
	}
	switch {
	case j.ShowSolution:
		bounded, release := halt.After(ctx, j.Timeout)
		defer release()
		solution, err := ladder.Solve(bounded, rec.Puzzle)
		if err == ladder.ErrNoSolution {
			err = errors.New(cmp.Or(check.Clash(rec.Puzzle, rec.Symbols()), err.Error()))
		}
		if err != nil {
			return canvas.Picture{}, err
		}
		board.Solution = solution
	case !j.NoEntries:
		board.Entries, board.Marks = rec.Entries, rec.Marks
	}
	return board.Picture()
}
