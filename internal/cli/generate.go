package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
)

// The commands that make puzzles and tell them apart.

func newGenerate(a *app) *cobra.Command {
	var q command.GenerateRequest
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make puzzles to order",
		Long: `Make puzzles to order.

Every puzzle has one solution, and none is another in disguise. It is minimal
under its symmetry unless --clues or the level asks for more givens. Difficulty
is the rating that 'sudoku rate' gives, or the minutes that 'sudoku grade' gives.

An order that is known to be impossible is refused. For one that is only rare,
--timeout ends the search: what was found is kept, and the exit status is 1.`,
		Example: `  sudoku generate
  sudoku generate -n 200 --level hard --symmetry rotate180 | sudoku print -o book.pdf
  sudoku generate -n 10 --needs x-wing --seed 1
  sudoku generate --size 6 --jigsaw --level easy
  sudoku generate --variant killer --level medium --symmetry rotate180
  sudoku generate -n 7 --minutes 5-8 --seed 2026-week-1
  sudoku generate -n 100 --clues 19 --timeout 1m -o found.txt`,
		Args: cobra.NoArgs,
		PreRun: func(cmd *cobra.Command, _ []string) {
			if !cmd.Flags().Changed("size") {
				q.Size = nil
			}
		},
		RunE: run(a, command.Generate, &q),
	}
	flags := cmd.Flags()
	flags.Int64VarP(&q.Count, "count", "n", 1, "make `N` puzzles")
	choiceFlag(cmd, &q.Level, "level", "difficulty", wordsOf([]explain.Level{
		explain.Easy, explain.Medium, explain.Hard, explain.Expert, explain.Diabolical, explain.Extreme})...)
	flags.StringVar(&q.Rating, "rating", "", "rating or `RANGE`, such as 3.2, 4.2-6.2 or 9-")
	flags.StringVar(&q.Needs, "needs", "", "the `TECHNIQUE` of the hardest step, such as x-wing")
	complete(cmd, "needs", wordsOf(explain.AllTechniques()))
	variants := wordsOf(generate.Variants())
	flags.StringVar(&q.Variant, "variant", "", "`KINDS` of clue, with commas: "+strings.Join(variants, ", "))
	complete(cmd, "variant", variants)
	flags.StringVar(&q.Minutes, "minutes", "", "a typical player's time, or a `RANGE` such as 5-8")
	flags.StringVar(&q.Pattern, "pattern", "", "put givens just where `MASK` has no . or 0")
	flags.StringVar(&q.Givens, "clues", "", "number or `RANGE` of givens, such as 30 or 24-28")
	symmetryFlag(cmd, &q.Symmetry, "symmetry of the givens, and of cages")
	q.Size = flags.Int("size", 0, "`N` rows, from 4 to 25 (default: 9, or that of --box, --regions or --pattern)")
	ruleFlags(cmd, &q.RuleOptions)
	flags.BoolVar(&q.Jigsaw, "jigsaw", false, "give each puzzle random regions; the same as --regions random")
	cmd.MarkFlagsMutuallyExclusive("jigsaw", "box", "regions")
	flags.BoolVar(&q.Solved, "solved", false, "make solved grids")
	seedFlag(cmd, &q.Seed)
	flags.BoolVar(&q.ShowSeed, "show-seed", false, "write the seed to standard error")
	outputFlag(cmd, &a.Output)
	formFlag(cmd, &a.To, gridOrLine)
	timeoutFlag(cmd, &a.Timeout, "end the whole run after this long, keeping what was found")
	return cmd
}

func newMinimize(a *app) *cobra.Command {
	var q ops.Minimize
	cmd := &cobra.Command{
		Use:     "minimize [FILE|PUZZLE]...",
		Aliases: []string{"minimise"},
		Short:   "Remove the givens that puzzles do not need",
		Long: `Remove givens from puzzles or solved grids, in random order, until no more can
go without letting in a second solution. A puzzle that does not have exactly one
solution gets none or multiple.

The result need not have the fewest givens possible: see 'sudoku lowclue'.`,
		Example: `  sudoku minimize puzzles.txt
  sudoku minimize --symmetry rotate180 --seed 1 grids.txt`,
		RunE: run(a, command.Minimize, &q),
	}
	a.answeringFlags(cmd)
	seedFlag(cmd, &q.Seed)
	symmetryFlag(cmd, &q.Symmetry, "symmetry to keep")
	return cmd
}

func symmetryFlag(cmd *cobra.Command, value *string, usage string) {
	*value = generate.None.String()
	choiceFlag(cmd, value, "symmetry", usage, wordsOf(generate.Symmetries())...)
}

func newShuffle(a *app) *cobra.Command {
	var q command.ShuffleRequest
	cmd := &cobra.Command{
		Use:   "shuffle [FILE|PUZZLE]...",
		Short: "Disguise puzzles as random isomorphs",
		Long: `Disguise each puzzle as a random isomorph: relabel its digits, reorder its
bands, stacks and their lines, and perhaps transpose it. Each record gets moves
of its own. Jigsaws, extra rules and clues are refused.

A record's solution, entries and marks move with it. CSV and JSON keep the original,
and add isomorph, isomorph_solution, isomorph_entries and isomorph_marks.`,
		Example: `  sudoku shuffle --seed 1 puzzles.txt
  sudoku shuffle --copies 10 --to csv train.csv -o augmented.csv`,
		RunE: run(a, command.Shuffle, &q),
	}
	a.answeringFlags(cmd)
	seedFlag(cmd, &q.Seed)
	cmd.Flags().IntVar(&q.Copies, "copies", 1, "write `N` isomorphs of each")
	return cmd
}

func newCanon(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "canon [FILE|PUZZLE]...",
		Short: "Write the minlex form of puzzles or grids",
		Long: `Write the minlex form of puzzles or solved grids.

That is the least line, with blanks lowest, that relabelling the digits,
reordering the bands, stacks and their lines, and transposing can give. Two
puzzles have the same form exactly when one is the other in disguise. Jigsaws,
extra rules, clues and pencil marks are refused.`,
		Example: `  sudoku canon puzzles.txt
  sudoku solve puzzles.txt | sudoku canon | sort -u`,
		RunE: run(a, command.Canon, new(ops.Canon)),
	}
	a.answeringFlags(cmd)
	return cmd
}

func newDedupe(a *app) *cobra.Command {
	q := command.DedupeRequest{By: ops.ByPuzzle}
	cmd := &cobra.Command{
		Use:   "dedupe [FILE|PUZZLE]...",
		Short: "Drop puzzles that are earlier ones in disguise",
		Long: `Write the first record of each class of isomorphs, unchanged, and drop the rest.

With --against, also drop and report every puzzle that is in that file under any
disguise, such as a test set's puzzles in a training set. Jigsaws, extra rules,
clues and pencil marks are refused.

With --by solution, two records are the same if their solution grids are
isomorphs. That takes every rule but jigsaws.`,
		Example: `  sudoku dedupe puzzles.txt -o puzzles.txt
  sudoku dedupe train.csv --against test.csv -o clean.csv
  sudoku dedupe train.csv --against test.csv --matches
  sudoku dedupe train.csv --against test.csv --by solution`,
		RunE: run(a, command.Dedupe, &q),
	}
	a.fileFlags(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&q.Against, "against", nil, "drop the isomorphs of the puzzles in `FILE` too; may be repeated")
	choiceFlag(cmd, &q.By, "by", "what is compared", ops.ByPuzzle, ops.BySolution)
	flags.BoolVar(&q.Matches, "matches", false, "write the records that --against finds, and no others")
	statsFlag(cmd, &q.Stats)
	return cmd
}
