package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/command/classic"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// The commands that solve and check.

func newSolve(a *app) *cobra.Command {
	var q command.SolveRequest
	var method classic.SolveRequest
	cmd := &cobra.Command{
		Use:   "solve [FILE|PUZZLE]...",
		Short: "Solve puzzles and prove their solutions unique",
		Long: `Solve puzzles and prove their solutions unique.

Each puzzle gets one line: its solution, or none, multiple, unknown (out of
time) or invalid (unreadable).`,
		Example: `  sudoku solve puzzles.txt -o solutions.txt
  sudoku solve --any --to json 12..3...........
  sudoku solve --all --limit 10 ambiguous.txt
  sudoku solve --rules diagonal,antiking --timeout 5s < variants.txt`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			method.Method = cmp.Or(method.Method, classic.Default)
			if err := checkSolveFlags(cmd, &q, method.Method); err != nil {
				return err
			}
			if method.Method == classic.Default {
				return command.Solve(cmd.Context(), &a.Call, &q)
			}
			method.Stats = q.Stats
			return classic.Solve(cmd.Context(), &a.Call, &method)
		},
	}
	a.answeringFlags(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&q.Any, "any", false, "give some solution, even if there are others")
	flags.BoolVar(&q.All, "all", false, "give every solution, one a line")
	cmd.MarkFlagsMutuallyExclusive("any", "all")
	flags.Uint64Var(&q.Limit, "limit", ops.DefaultLimit, "with --all, stop at `N` solutions a puzzle; 0 for no limit")
	statsFlag(cmd, &q.Stats)
	methodFlags(cmd, &method.Search, "", classic.MethodNames())
	flags.BoolVarP(&method.Show, "show", "s", false, "with heuristics, show the puzzle first")
	flags.BoolVarP(&method.Verbose, "verbose", "v", false, "with heuristics, show every cell's candidates")
	return cmd
}

func checkSolveFlags(cmd *cobra.Command, q *command.SolveRequest, method string) error {
	isClassic, isHeuristics := method != classic.Default, method == string(textbook.Heuristics)
	switch {
	case isHeuristics && q.Any:
		return errors.New("--any does not go with heuristics, which gives a solution only if it is the only one")
	case isClassic && q.All:
		return errors.New("--all does not go with a classic --method")
	}
	return cmp.Or(
		onlyIf(q.All, cmd, "--all", "limit"),
		onlyIf(isHeuristics, cmd, "--method heuristics", "guess", "show", "verbose"),
		onlyIf(isClassic, cmd, "a classic --method", "order", "max-guesses"),
	)
}

func newCount(a *app) *cobra.Command {
	var q ops.Count
	cmd := &cobra.Command{
		Use:   "count [FILE|PUZZLE]...",
		Short: "Count the solutions of puzzles",
		Long: `Count the solutions of puzzles.

Each puzzle gets one line: its count, or N+ if the count reached the limit N.
Any count is a success, even 0.`,
		Example: `  sudoku count puzzles.txt
  sudoku count --limit 0 ................
  sudoku count --limit 2 --to csv puzzles.txt`,
		RunE: run(a, command.Count, &q),
	}
	a.answeringFlags(cmd)
	cmd.Flags().Uint64Var(&q.Limit, "limit", ops.DefaultLimit, "stop at `N` solutions a puzzle; 0 for no limit")
	return cmd
}

func newCheck(a *app) *cobra.Command {
	var q ops.Check
	cmd := &cobra.Command{
		Use:   "check [FILE|PUZZLE]...",
		Short: "Verify puzzles, their solutions and a player's progress",
		Long: `Verify puzzles, their solutions and a player's progress.

Each record gets one line: ok, or a word and then where the fault is. A summary
goes to standard error.

  none            no solution: the givens and clues that conflict
  multiple        how many solutions, where they differ, and a given to add
  wrong-solution  the file's solution is not the puzzle's
  wrong-entry     the puzzle is sound, and a player's digit is not
  wrong-marks     a player's pencil marks have lost the right digit
  not-minimal     with --minimal: the givens and clues that are not needed`,
		Example: `  sudoku check train.csv.gz > /dev/null
  sudoku check --to csv train.csv -o checked.csv
  sudoku check --minimal puzzles.txt
  sudoku check saved-game.sdk`,
		RunE: run(a, command.Check, &q),
	}
	a.answeringFlags(cmd)
	cmd.Flags().BoolVar(&q.Minimal, "minimal", false, "also require that every given and clue is needed")
	cmd.Flags().Uint64Var(&q.Limit, "limit", check.DefaultLimit, "count at most `N` solutions a puzzle")
	return cmd
}

func newScore(a *app) *cobra.Command {
	var q ops.Score
	cmd := &cobra.Command{
		Use:   "score [FILE]...",
		Short: "Judge a column of predicted solutions",
		Long: `Judge a column of predicted solutions against the puzzles, under any rules.

Each record gets right, wrong or invalid. Any solution is right. A prediction that
cannot be read is wrong; invalid means that the puzzle cannot be read, or has no
solution. Standard error gets the accuracy by puzzle, by blank cell and by level.
Any accuracy is a success.`,
		Example: `  sudoku score --prediction output results.csv
  sudoku score --prediction 2 --no-levels pairs.txt
  sudoku score results.parquet --to csv -o scored.csv`,
		RunE: run(a, command.Score, &q),
	}
	a.answeringFlags(cmd)
	cmd.Flags().StringVar(&q.Prediction, "prediction", "prediction",
		"the `NAME` or number of the column, or the JSON key, that has the predictions")
	cmd.Flags().BoolVar(&q.NoLevels, "no-levels", false, "do not rate the puzzles, which is most of the work")
	return cmd
}

func newConvert(a *app) *cobra.Command {
	var q ops.Convert
	cmd := &cobra.Command{
		Use:   "convert [FILE|PUZZLE]...",
		Short: "Write puzzles in another format",
		Long: `Write puzzles in another format.

Every command detects these formats, also in gzip, zstd or bzip2, and in UTF-16
or Latin-1. Without --to, the format is that of the -o file's extension, or grid
on a terminal, or else line.

  line        a puzzle a line, with any fields around it
  grid, rows  a row a line, with borders or bare
  csv, tsv    a data set, a puzzle a row
  xlsx        a data set or grids in an Excel workbook
  parquet     a data set in a Parquet file
  sheet       CSV with a field for each cell
  json        JSON or JSON Lines
  array       nested arrays, as in JSON, Python and C
  marks       a pencil-mark grid
  sukaku      candidates, in 729 characters
  jigsaw      cells and regions, in 162 characters
  sdk, sdm, sdx, ss, opensudoku, hodoku, solo
              the files of other Sudoku programs
  fpuzzles, sudokupad, iss-link
              links to variant puzzles
  fpuzzles-json, iss, ipuz, killer, jsudoku
              their files and codes
  dimacs      one puzzle, as a formula for a SAT solver

These are read only on request, with --from:

  pairs       each puzzle is followed by its solution or its regions
  loose       every 81 of the characters 0-9 . _ make a puzzle`,
		Example: `  sudoku convert saved.sdk
  sudoku convert --column question data.csv.gz -o puzzles.txt
  sudoku convert puzzles.txt -o puzzles.opensudoku
  sudoku convert --to dimacs puzzle.txt | cadical`,
		RunE: func(cmd *cobra.Command, args []string) error { return a.Convert(cmd.Context(), &a.Options, args, &q) },
	}
	a.fileFlags(cmd)
	formatFlag(cmd, &a.To, "to", "write this `FORMAT`", ops.WritableFormats())
	cmd.Flags().StringVar(&q.ToAlphabet, "to-alphabet", "",
		"write digits as these `SYMBOLS` (default: those of the input)")
	return cmd
}
