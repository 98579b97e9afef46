package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/command/search"
	"github.com/sudoku/sudoku/internal/lowclue"
	"github.com/sudoku/sudoku/internal/lowclue/catalogue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// The commands that search grids and puzzles.

func newLowclue(a *app) *cobra.Command {
	var q search.LowclueRequest
	cmd := &cobra.Command{
		Use:   "lowclue --clues K [FILE|GRID]...",
		Short: "List every puzzle of a solved grid that has K clues",
		Long: `List every puzzle of a solved grid that has K clues.

The search is exhaustive. Each grid's puzzles are written sorted, one a line, and
a last message says how many there were. Finding none is a success too. A puzzle
given in place of a grid stands for its solution.

With --journal, a run that is stopped in any way goes on where it left off when
the same command is run again, and writes the whole result. With --shard as well,
many machines share the work, and --merge joins their journals. It exits with 1,
naming the shards, if any has not finished.`,
		Example: `  sudoku lowclue --clues 16 grids.txt
  sudoku lowclue --clues 17 --shard 3/8 --journal run grid.txt
  sudoku lowclue --merge run
  sudoku lowclue --clues 7 --catalogue --size 6`,
		PreRunE: func(cmd *cobra.Command, _ []string) error { return a.checkLowclueFlags(cmd, &q) },
		RunE:    run(a, search.Lowclue, &q),
	}
	a.answeringFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&q.Job.Clues, "clues", 0, "list the puzzles with exactly `K` clues")
	flags.StringVar(&q.Keep, "keep", "", "only the puzzles that have all the clues of this `PUZZLE`")
	flags.StringVar(&q.Job.Journal, "journal", "", "record finished work in `DIR`, and go on from it")
	flags.StringVar(&q.Merge, "merge", "", "search nothing, but join the journals in `DIR`")
	flags.BoolVar(&q.Catalogue, "catalogue", false, "search one grid of each class, in place of any input")
	a.catalogueFlags(cmd, &q.Part)
	return cmd
}

func (a *app) checkLowclueFlags(cmd *cobra.Command, q *search.LowclueRequest) error {
	for _, name := range []string{"journal", "merge", "keep"} {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s is empty", name)
		}
	}
	isSearch := q.Merge == ""
	switch {
	case stream.Extension(a.Output) == "journal":
		return fmt.Errorf("-o %s could replace a journal: give another name", a.Output)
	case len(a.Args) > 0 && (!isSearch || q.Catalogue):
		return fmt.Errorf("%s: --merge and --catalogue take no input", a.Args[0])
	}
	err := cmp.Or(
		onlyIf(isSearch, cmd, "a search, not with --merge",
			append(readingFlagNames, "clues", "keep", "journal", "catalogue", "size", "band", "shard", "timeout")...),
		onlyIf(!q.Catalogue, cmd, "grids that are read, not with --catalogue", append(readingFlagNames, "keep")...),
		onlyIf(q.Catalogue, cmd, "--catalogue", "size", "band"),
	)
	if err == nil && isSearch && !cmd.Flags().Changed("clues") {
		return errors.New("give the number of clues, such as --clues 17")
	}
	return err
}

func newGrids(a *app) *cobra.Command {
	var q search.GridsRequest
	cmd := &cobra.Command{
		Use:   "grids",
		Short: "List one solved grid of each class",
		Long: `List one solved grid of each class.

Each grid is in minlex form, and they come in rising order. There are 2 of size
4, 49 of size 6 and 5,472,730,538 of size 9, which fall under 416 top bands.
To go on after a stop, give the last whole line as --after.

To search them all, use 'lowclue --catalogue', which can keep a journal.`,
		Example: `  sudoku grids --size 6
  sudoku grids --band 300-416 --summary
  sudoku grids --shard 3/1000 --after "$(tail -n 1 part3.txt)" >> part3.txt`,
		Args: cobra.NoArgs,
		RunE: run(a, search.Grids, &q),
	}
	a.catalogueFlags(cmd, &q.Part)
	cmd.Flags().StringVar(&q.After, "after", "", "start after this `GRID`")
	cmd.Flags().BoolVar(&q.Summary, "summary", false, "give only the number of grids")
	cmd.Flags().BoolVar(&q.ListBands, "list-bands", false, "list the top bands and their numbers instead")
	for _, other := range []string{"summary", "after", "shard"} {
		cmd.MarkFlagsMutuallyExclusive("list-bands", other)
	}
	formFlag(cmd, &a.To, "line")
	outputFlag(cmd, &a.Output)
	return cmd
}

func (a *app) catalogueFlags(cmd *cobra.Command, part *catalogue.Part) {
	cmd.Flags().IntVar(&part.Size, "size", 9, "the catalogue of grids of size `N`: 4, 6 or 9")
	cmd.Flags().Var(&part.Bands, "band", "only the catalogue's grids with these top bands, counted from 1")
	a.shardFlag(cmd, &part.Shard)
}

func newUnavoidable(a *app) *cobra.Command {
	var q search.UnavoidableRequest
	cmd := &cobra.Command{
		Use:   "unavoidable [FILE|GRID]...",
		Short: "List the minimal unavoidable sets of solved grids",
		Long: `List the minimal unavoidable sets of solved grids.

A set of cells is unavoidable if blanking it leaves several solutions, so every
puzzle of the grid has a clue in it. Each set gets one line, the smallest first:
the grid with '.' outside the set. On a terminal the sets are drawn.

A puzzle given in place of a grid stands for its solution.`,
		Example: `  sudoku unavoidable --max-size 6 grid.txt
  sudoku unavoidable --summary grids.txt`,
		RunE: run(a, search.Unavoidable, &q),
	}
	a.answeringFlags(cmd)
	cmd.Flags().IntVar(&q.MaxSize, "max-size", 12,
		fmt.Sprintf("list the sets of up to `N` cells, from %d to %d", lowclue.MinSetSize, lowclue.MaxSetSize))
	cmd.Flags().BoolVar(&q.Summary, "summary", false, "give only the number of sets of each size, a line for each grid")
	return cmd
}

func newNearby(a *app) *cobra.Command {
	q := search.NearbyRequest{Nearby: ops.DefaultNearby}
	cmd := &cobra.Command{
		Use:   "nearby [FILE|PUZZLE]...",
		Short: "List the puzzles that differ by a few givens",
		Long: `List every puzzle with one solution that lacks some of a puzzle's givens and has
some new ones. A new one may be another digit in a cell just emptied.

Each neighbour gets a line, so a puzzle may get many or none. Shards divide the
choices of givens to remove, so that even one puzzle can be shared out.`,
		Example: `  sudoku nearby --minimal --distinct hardest.txt
  sudoku nearby --remove 2 --add 1 18-clue.txt
  sudoku nearby --remove 2 --add 2 --shard 3/8 17-clue.txt`,
		RunE: run(a, search.Nearby, &q),
	}
	a.answeringFlags(cmd)
	cmd.Flags().IntVar(&q.Remove, "remove", q.Remove, "remove `N` givens: 0, 1 or 2")
	cmd.Flags().IntVar(&q.Add, "add", q.Add, "add `N` new givens: 0, 1 or 2")
	cmd.Flags().BoolVar(&q.Minimal, "minimal", false, "only neighbours that need all their givens")
	cmd.Flags().BoolVar(&q.Distinct, "distinct", false, "only the first of each class of isomorphs, over all the input")
	a.shardFlag(cmd, &q.Shard)
	return cmd
}

func newAnalyse(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyse [FILE|PUZZLE]...",
		Aliases: []string{"analyze"},
		Short:   "Measure minimality, symmetry, backdoor and depth",
		Long: `Measure each puzzle that has one solution. The line is

  PUZZLE GIVENS MINIMAL AUTOMORPHISMS BACKDOOR DEPTH

MINIMAL is yes if each given is needed. AUTOMORPHISMS is 1 for a puzzle without
symmetry. BACKDOOR is the fewest cells to reveal before singles finish it. DEPTH
is Denis Berthier's depth of trial and error over singles. A number that does not
apply to the rules, or would take more than some seconds, is a hyphen.`,
		Example: `  sudoku analyse puzzles.txt
  sudoku nearby hardest.txt | sudoku analyse --to csv`,
		RunE: run(a, search.Analyse, new(ops.Analyse)),
	}
	a.answeringFlags(cmd)
	return cmd
}
