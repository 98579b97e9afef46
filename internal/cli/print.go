package cli

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/draw/typeset"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// The commands that print.

func newPrint(a *app) *cobra.Command {
	var q ops.PrintJob
	var perPage string
	cmd := &cobra.Command{
		Use:   "print [FILE|PUZZLE]...",
		Short: "Make a PDF of puzzles, or an SVG or PNG of each",
		Long: `Make a PDF of puzzles, or an SVG or PNG of each.

A PDF numbers its puzzles, gives each its level, and has the answers at the
back. A puzzle without exactly one solution is reported and left out of it. For
sections, contents and a copyright page, see 'sudoku book'.

A picture shows a puzzle, or a saved game with its entries and marks. With %d or
%03d in the name of -o, each puzzle gets a picture under its own number.

--paper takes a size such as 7x10 (inches) or 170x240mm, or a name:
a3, a4, a5, a6, b5, letter, legal, half-letter, digest, trade, pocket, demy,
royal or crown-quarto.`,
		Example: `  sudoku generate -n 200 --level hard | sudoku print --title "Hard Sudoku" -o book.pdf
  sudoku print --paper 6x9 --per-page 2 --no-answers -o book.pdf puzzles.txt
  sudoku print --candidates -o board.svg puzzle.txt
  sudoku generate -n 365 --seed 2026/easy --level easy | sudoku print --width 800 -o 'day-%03d.png'`,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			q.PerPage, _ = strconv.Atoi(perPage) // 0 if it was not given
			q.To = cmp.Or(q.To, stream.Extension(a.Output), command.ToPDF)
			return checkPrintFlags(cmd, q.To, a.Output)
		},
		RunE: run(a, command.Print, &q),
	}
	a.fileFlags(cmd)
	choiceFlag(cmd, &q.To, "to", "output form (default: the ending of -o, else pdf)", command.ToPDF, "svg", "png")
	timeoutFlag(cmd, &q.Timeout, "give up on solving or rating a puzzle after this long")
	choiceFlag(cmd, &perPage, "per-page", "puzzles on a page (default: as many as leave room to write)",
		"1", "2", "4", "6", "9", "12")
	flags := cmd.Flags()
	flags.StringVar(&q.Paper, "paper", typeset.DefaultPaper, "the `SIZE` of a page")
	flags.Float64Var(&q.LineWeight, "line-weight", typeset.MinLineWeight, "the thinnest line of a PDF, in `POINTS`")
	flags.BoolVar(&q.LargePrint, "large-print", false, "set all in 16 points or more, the answers too")
	flags.StringVar(&q.Title, "title", "", "the `TEXT` of the title page and the running head, or above a picture")
	flags.BoolVar(&q.NoTitlePage, "no-title-page", false, "put the title only in the running head")
	flags.BoolVar(&q.NoAnswers, "no-answers", false, "leave out the answers")
	flags.BoolVar(&q.NoLevels, "no-levels", false, "leave out the levels")
	flags.IntVar(&q.FirstNumber, "first", 1, "number the puzzles from `N`")
	flags.BoolVar(&q.ShowCandidates, "candidates", false, "pencil in the digits that the givens allow")
	flags.BoolVar(&q.ShowSolution, "solution", false, "in a picture, fill in the solution")
	cmd.MarkFlagsMutuallyExclusive("candidates", "solution")
	flags.BoolVar(&q.NoEntries, "no-entries", false, "in a picture, leave out a player's entries and marks")
	flags.IntVar(&q.Width, "width", 0, "make a picture this many `PIXELS` wide")
	flags.StringVar(&q.Font, "font", "", "set the text in the TrueType or OpenType `FILE`")
	flags.StringVar(&q.BoldFont, "bold-font", "", "set the givens and headings in this `FILE` (default: --font)")
	return cmd
}

func checkPrintFlags(cmd *cobra.Command, form, output string) error {
	isPDF := form == command.ToPDF
	if !isPDF && !command.IsPicture(form) {
		return fmt.Errorf("-o %s: the name must end in .pdf, .svg or .png, or --to must say which it is", output)
	}
	return cmp.Or(
		onlyIf(!isPDF, cmd, "SVG or PNG; a book has its answers at the back", "solution"),
		onlyIf(!isPDF, cmd, "SVG or PNG", "width"),
		onlyIf(isPDF, cmd, "PDF", "paper", "per-page", "line-weight", "large-print"),
		onlyIf(isPDF || command.IsNumbered(output), cmd, "PDF, or with %d in the name of -o", "first"),
		onlyIf(form != "svg", cmd, "PDF or PNG", "font", "bold-font"),
	)
}

func newBook(a *app) *cobra.Command {
	var q command.BookRequest
	cmd := &cobra.Command{
		Use:   "book FILE.toml",
		Short: "Make a whole book that is ready for the press",
		Long: `Make a whole book that is ready for the press.

One TOML file gives its title, paper, fonts and sections, whose puzzles are made
to order or read from files. The PDF has a title page, a copyright page, contents,
the rules and the answers. No two puzzles share a solution, and the same file
always gives the same bytes. Begin with --example.`,
		Example: `  sudoku book --example > book.toml
  sudoku book book.toml -o book.pdf`,
		Args: cobra.MaximumNArgs(1),
		RunE: run(a, command.Book, &q),
	}
	outputFlag(cmd, &a.Output)
	timeoutFlag(cmd, &a.Timeout, "give up on the book after this long")
	cmd.Flags().BoolVar(&q.Example, "example", false, "write a file to begin with, which explains every key")
	cmd.Flags().BoolVar(&q.Words, "words", false, "write all the wording that a file can replace")
	cmd.MarkFlagsMutuallyExclusive("example", "words")
	return cmd
}
