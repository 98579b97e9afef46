package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/command/classic"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/bench"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// The commands that run the classic methods.

func newTrace(a *app) *cobra.Command {
	var q classic.TraceRequest
	cmd := &cobra.Command{
		Use:   "trace [FILE|PUZZLE]...",
		Short: "List, watch or film the steps of a classic method",
		Long: `List, watch or film the steps of a classic method.

A step is a guess, a deduction or a retreat. A listing stops after 10,000 steps
and a film after 10,000,000, unless --limit says otherwise. A film with too few
frames for every step is an even sample of them.`,
		Example: `  sudoku trace --method twins puzzle.txt
  sudoku trace --method backtrack --limit 0 --every 1000000 puzzle.txt
  sudoku trace --watch puzzle.txt
  sudoku trace -o search.gif puzzle.txt`,
		PreRunE: func(cmd *cobra.Command, _ []string) error { return a.settleTraceFlags(cmd, &q) },
		RunE:    run(a, classic.Trace, &q),
	}
	a.fileFlags(cmd)
	choiceFlag(cmd, &a.To, "to", "output form (default: gif if -o ends in .gif, else line)",
		stream.ToLine, stream.ToJSON, classic.ToGIF)
	timeoutFlag(cmd, &a.Timeout, "give up on a puzzle after this long")
	methodFlags(cmd, &q.Search, string(textbook.Propagate), textbook.MethodNames())
	flags := cmd.Flags()
	flags.Uint64Var(&q.Limit, "limit", 10_000, "stop a search after `N` steps; 0 for no limit")
	flags.Uint64Var(&q.Every, "every", 1, "list only one step in `N`")
	flags.BoolVar(&q.Watch, "watch", false, "play the search in the terminal")
	flags.BoolVar(&q.Paused, "paused", false, "with --watch, start paused")
	flags.Float64Var(&q.Speed, "speed", 4, "play `N` steps, or frames of a film, a second")
	flags.IntVar(&q.Frames, "frames", 400, "give a film at most `N` frames")
	for _, other := range []string{"output", "to", "every", "frames"} {
		cmd.MarkFlagsMutuallyExclusive("watch", other)
	}
	return cmd
}

// settleTraceFlags sets the defaults that depend on other flags, and refuses a flag without effect.
func (a *app) settleTraceFlags(cmd *cobra.Command, q *classic.TraceRequest) error {
	switch kind := stream.Extension(a.Output); {
	case a.To == "" && kind == classic.ToGIF:
		a.To = kind
	case a.To == "" && command.IsPicture(kind):
		return fmt.Errorf("-o %s: a film is a .gif", a.Output)
	}
	isFilm := a.To == classic.ToGIF
	switch {
	case cmd.Flags().Changed("limit"):
	case q.Watch:
		q.Limit = 0
	case isFilm:
		q.Limit = 10_000_000
	}
	return cmp.Or(
		q.Validate(),
		onlyIf(!isFilm, cmd, "a listing; a film has --frames", "every"),
		onlyIf(q.Watch || isFilm, cmd, "--watch or a film", "speed", "frames"),
		onlyIf(q.Watch, cmd, "--watch", "paused"),
	)
}

func newBench(a *app) *cobra.Command {
	q := classic.BenchRequest{Measure: string(bench.Time)}
	cmd := &cobra.Command{
		Use:   "bench [FILE|PUZZLE]...",
		Short: "Measure solving methods side by side",
		Long: `Measure solving methods side by side.

Each method, in each order, gets one puzzle at a time on one thread, and every
solution is verified. There are three tables: the totals for each file; the mean,
percentiles, maximum and deviation of the first 10, 100, ... puzzles; and the
slowest puzzles. A puzzle that a method gave up on counts at the cost it reached.`,
		Example: `  sudoku bench --method default,propagate,twins hard.txt
  sudoku random -n 10000 | sudoku bench --method propagate --order rising,random \
      --measure guesses --max-guesses 100000 --plot tail.svg`,
		RunE: run(a, classic.Bench, &q),
	}
	a.fileFlags(cmd)
	formFlag(cmd, &a.To, "line, which is tables")
	timeoutFlag(cmd, &a.Timeout, "give up on a puzzle after this long")
	guessFlags(cmd, &q.Search)
	flags := cmd.Flags()
	flags.StringSliceVar(&q.Methods, "method", []string{classic.Default},
		"`METHODS`, with commas: "+strings.Join(classic.MethodNames(), ", "))
	flags.StringSliceVar(&q.Orders, "order", []string{string(textbook.Rising)},
		"`ORDERS` for each classic method, with commas: "+strings.Join(textbook.OrderNames(), ", "))
	choiceFlag(cmd, &q.Measure, "measure", "what to rank and plot puzzles by",
		string(bench.Time), string(bench.Guesses))
	flags.IntVar(&q.Slowest, "slowest", 3, "list the `N` slowest puzzles of each method")
	flags.StringVar(&q.Plot, "plot", "", "draw the sorted costs and their tail in `FILE`.svg or .png")
	return cmd
}

func newRandom(a *app) *cobra.Command {
	var q classic.RandomRequest
	cmd := &cobra.Command{
		Use:   "random",
		Short: "Make Peter Norvig's random puzzles, to test solvers",
		Long: `Make Peter Norvig's random puzzles, to test solvers.

Cells get random digits until 17 are filled and at most one digit is unused. Most
such puzzles have many solutions, and a few have none. For puzzles to play, use
generate.`,
		Example: `  sudoku random -n 1000 --seed 1 | sudoku bench --method propagate --timeout 1s`,
		Args:    cobra.NoArgs,
		RunE:    run(a, classic.Random, &q),
	}
	ruleFlags(cmd, &q.Rules)
	outputFlag(cmd, &a.Output)
	formFlag(cmd, &a.To, gridOrLine)
	seedFlag(cmd, &q.Seed)
	cmd.Flags().Uint64VarP(&q.Count, "count", "n", 1, "make `N` puzzles")
	cmd.Flags().IntVar(&q.Size, "size", 0, "`N` rows, from 4 to 25 (default: 9, or that of --box or --regions)")
	cmd.Flags().IntVar(&q.Givens, "clues", 0, "at least `N` givens (default: 17 of every 81 cells)")
	return cmd
}

// methodFlags adds the flags of a command that runs one method.
func methodFlags(cmd *cobra.Command, s *classic.Search, byDefault string, methods []string) {
	s.Method, s.Order = byDefault, string(textbook.Rising)
	choiceFlag(cmd, &s.Method, "method", "how to solve", methods...)
	choiceFlag(cmd, &s.Order, "order", "the order of a classic method's guesses", textbook.OrderNames()...)
	guessFlags(cmd, s)
}

func guessFlags(cmd *cobra.Command, s *classic.Search) {
	seedFlag(cmd, &s.Seed)
	cmd.Flags().BoolVarP(&s.Guess, "guess", "g", false, "let heuristics guess when it is stuck")
	cmd.Flags().Uint64Var(&s.MaxGuesses, "max-guesses", 0, "let a classic method give up on a puzzle after `N` guesses")
}
