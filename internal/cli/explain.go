package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
)

// The commands that rate and explain.

func newRate(a *app) *cobra.Command {
	var q command.RateRequest
	cmd := &cobra.Command{
		Use:   "rate [FILE|PUZZLE]...",
		Short: "Rate puzzles on the Sudoku Explainer scale",
		Long: `Rate puzzles on the scale of Sudoku Explainer 1.2.1.

Each puzzle gets the line PUZZLE ER EP ED LEVEL. ER rates the hardest step, EP
the hardest up to the first digit placed, and ED the first step. The levels are
easy (ER below 1.5), medium (2.5), hard (4.2), expert (6.5), diabolical (9.0)
and extreme. JSON and CSV add the hardest technique and a count of each.

A puzzle without exactly one solution gets PUZZLE none or PUZZLE multiple. When
--max stops the work, a figure that is only a lower bound ends in +. Other sizes
and rules are rated ` + command.ExtendedScale + `.`,
		Example: `  sudoku rate puzzles.txt
  sudoku rate --max 6.4 --to csv puzzles.txt
  sudoku rate --shard 3/8 --timeout 10s hardest.txt`,
		RunE: run(a, command.Rate, &q),
	}
	a.answeringFlags(cmd)
	maxRatingFlag(cmd, &q.Max)
	a.shardFlag(cmd, &q.Shard)
	return cmd
}

func newGrade(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade [FILE|PUZZLE]...",
		Short: "Estimate how many minutes puzzles take",
		Long: `Estimate how many minutes a typical player takes over each puzzle.

Each puzzle gets the line PUZZLE MINUTES, or PUZZLE none or PUZZLE multiple. The
model was fitted to players' times on easy and medium classic 9×9 puzzles with 23
to 33 givens. For any other the figure is an extrapolation: standard error says
so once, and JSON and CSV say so for each.`,
		Example: `  sudoku grade puzzles.txt
  sudoku generate -n 10 --level medium | sudoku grade --to csv`,
		RunE: run(a, command.Grade, new(ops.Grade)),
	}
	a.answeringFlags(cmd)
	return cmd
}

func newExplain(a *app) *cobra.Command {
	var q ops.Explain
	cmd := &cobra.Command{
		Use:   "explain [FILE|PUZZLE]...",
		Short: "Solve puzzles step by step, as a person would",
		Long: `Solve puzzles step by step, as a person would, without guessing.

Each step is the easiest there is, and comes with its rating, its name and its
reason. Cells are named by row and column, as in r4c5. On a terminal, or with
--to grid, each step is also drawn on the board; --to line gives only the words,
and --to json all that is needed to draw it.

The steps are Sudoku Explainer's, on which the rating rests. --path player takes
the simplest technique that players know by name instead, such as a W-wing, and
leaves out the steps that nothing needs.`,
		Example: `  sudoku explain 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
  sudoku explain --to line --max 4.0 puzzle.txt
  sudoku explain --path player puzzle.txt
  sudoku explain --to json puzzles.txt`,
		RunE: run(a, command.Explain, &q),
	}
	a.answeringFlags(cmd)
	maxRatingFlag(cmd, &q.Max)
	pathFlag(cmd, &q.PathChoice)
	return cmd
}

func newHint(a *app) *cobra.Command {
	q := command.HintRequest{Hint: ops.Hint{Detail: string(explain.DetailFull)}}
	cmd := &cobra.Command{
		Use:   "hint [FILE|PUZZLE]...",
		Short: "Give the next step from a player's position",
		Long: `Give the next step from a player's position, and never the solution.

The position is a saved game with its entries and pencil marks, or a puzzle with
--entries and --marks, each a file or typed out. A cell without marks counts as
unmarked. A wrong entry or a wrongly removed candidate is pointed out first,
with exit status 1.

--detail nudge says where to look, technique adds what to look for, and full
gives the whole step. --path player uses the techniques that players learn.

A step that removes candidates is recorded only in the marks. If you keep none,
use --until-placed, which goes on to the next digit.`,
		Example: `  sudoku hint --detail nudge game.sdx
  sudoku hint puzzle.txt --entries so-far.txt --marks pencil-marks.txt
  sudoku hint --path player --until-placed puzzle.txt --entries so-far.txt
  sudoku hint 1.....2..3.....4 --entries 12....2..3.....4`,
		RunE: run(a, command.Hint, &q),
	}
	a.answeringFlags(cmd)
	positionFlags(cmd, &q.Position)
	choiceFlag(cmd, &q.Detail, "detail", "how much to tell", ops.HintDetails()...)
	pathFlag(cmd, &q.PathChoice)
	cmd.Flags().BoolVar(&q.UntilPlaced, "until-placed", false, "go on to the next step that places a digit")
	return cmd
}

func newSteps(a *app) *cobra.Command {
	var q command.StepsRequest
	cmd := &cobra.Command{
		Use:   "steps [FILE|PUZZLE]...",
		Short: "List every step that a position allows",
		Long: `List every step that a position allows, easiest first.

For each technique, and each candidate that it can remove or place, the smallest
step that does so is shown. Forcing chains can remove nearly anything, so they
are listed only if --technique names them or nothing easier is left.

The position is given as for hint. A wrong entry or a wrongly removed candidate
is pointed out instead, with exit status 1.`,
		Example: `  sudoku steps game.sdx
  sudoku steps --technique w-wing,skyscraper puzzle.txt --marks pencil-marks.txt`,
		RunE: run(a, command.Steps, &q),
	}
	a.answeringFlags(cmd)
	positionFlags(cmd, &q.Position)
	cmd.Flags().StringSliceVar(&q.Techniques, "technique", nil, "use only these `TECHNIQUES`, such as x-wing,w-wing")
	complete(cmd, "technique", wordsOf(explain.AllTechniques()))
	return cmd
}

func newCandidates(a *app) *cobra.Command {
	var q ops.Candidates
	cmd := &cobra.Command{
		Use:   "candidates [FILE|PUZZLE]...",
		Short: "Show the pencil marks that are left after singles",
		Long: `Show the pencil marks that are left after singles.

Naked and hidden singles are placed, and what each clue forbids is taken out,
until there is no more to do. Under the grid are the number of open cells and
the size of the search space, which is the product of every cell's number of
candidates. A puzzle that this shows to have no solution gets none.

With --true, a cell keeps exactly the digits that it holds in some solution,
which shows a setter where a puzzle still needs clues.`,
		Example: `  sudoku candidates 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
  sudoku candidates --true --constraint cage=3:r1c1,r1c2 ................
  sudoku candidates --to json puzzles.txt`,
		RunE: run(a, command.Candidates, &q),
	}
	a.answeringFlags(cmd)
	cmd.Flags().BoolVar(&q.True, "true", false, "show just the digits that occur in some solution")
	return cmd
}

func maxRatingFlag(cmd *cobra.Command, value *float64) {
	cmd.Flags().Func("max", "stop work on a puzzle once it is known to rate above `RATING`", func(text string) error {
		*value, _ = strconv.ParseFloat(text, 64)
		if *value >= 1 {
			return nil
		}
		return errors.New("give a rating from 1.0 up, such as 4.2")
	})
}

func pathFlag(cmd *cobra.Command, choice *ops.PathChoice) {
	choice.Path = ops.Paths()[0]
	choiceFlag(cmd, &choice.Path, "path", "whose steps to take", ops.Paths()...)
}

func positionFlags(cmd *cobra.Command, p *command.Position) {
	cmd.Flags().StringVar(&p.Entries, "entries", "", "the `GRID` as the player has filled it in")
	cmd.Flags().StringVar(&p.Marks, "marks", "", "the player's pencil `MARKS`, as a pencil-mark grid or in sukaku form")
}
