package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/solve/engine"
	"github.com/sudoku/sudoku/internal/stream"
)

// maxThreads is far past any gain, and keeps a typing slip from eating the memory.
const maxThreads = 1024

// constructors make the subcommands, by name.
type constructors map[string]func(*app) *cobra.Command

// groups are the subcommands under their headings in the help.
var groups = []struct {
	heading string
	members constructors
}{
	{"Solve and check:", constructors{
		"check": newCheck, "convert": newConvert, "count": newCount, "score": newScore, "solve": newSolve,
	}},
	{"Explain and learn:", constructors{
		"bench": newBench, "candidates": newCandidates, "explain": newExplain, "grade": newGrade, "hint": newHint,
		"random": newRandom, "rate": newRate, "serve": newServe, "steps": newSteps, "trace": newTrace,
	}},
	{"Make and print:", constructors{
		"book": newBook, "canon": newCanon, "dedupe": newDedupe, "generate": newGenerate,
		"minimize": newMinimize, "print": newPrint, "shuffle": newShuffle,
	}},
	{"Search grids:", constructors{
		"analyse": newAnalyse, "grids": newGrids, "lowclue": newLowclue, "nearby": newNearby,
		"unavoidable": newUnavoidable,
	}},
}

// Describe returns the tree of commands, for making manuals and completions.
func Describe() *cobra.Command { return new(app).newTree(nil) }

// newTree returns the commands that args may need. Defining them all takes longer than
// solving a thousand puzzles, so one that is named first is defined alone.
func (a *app) newTree(args []string) *cobra.Command {
	root := a.newRoot()
	for _, group := range groups {
		if len(args) > 0 && group.members[args[0]] != nil {
			root.AddCommand(group.members[args[0]](a))
			return root
		}
	}
	for _, group := range groups {
		root.AddGroup(&cobra.Group{ID: group.heading, Title: group.heading})
		for _, construct := range group.members {
			cmd := construct(a)
			cmd.GroupID = group.heading
			root.AddCommand(cmd)
		}
	}
	return root
}

func (a *app) execute(ctx context.Context, args []string) error {
	root := a.newTree(args)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	switch misuse, isMisuse := errors.AsType[*ops.Misuse](err); {
	case isMisuse:
		return errors.New(misuse.ForFlags())
	case errors.Is(err, stream.ErrNoInput):
		return errors.Join(cmd.Help(), err)
	case err != nil && cmd == root:
		// Cobra spreads its suggestions over several lines.
		return errors.New(strings.Join(strings.Fields(err.Error()), " "))
	}
	return err
}

func (a *app) newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "sudoku",
		Short: "Solve, check, rate, make and print Sudoku puzzles",
		Long: `Solve, check, rate, make and print Sudoku puzzles.

Input is files, standard input, or a puzzle typed as the argument. The exit
status is 0 if every puzzle got the result asked for, 1 if some did not, and 2
after a wrong call, unreadable input or a failed write.`,
		Example: `  sudoku solve puzzles.txt
  sudoku solve 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
  sudoku help solve`,
		Version:       fmt.Sprintf("%s (%s/%s, %s kernel)", version(), runtime.GOOS, runtime.GOARCH, engine.Kernel()),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, args []string) error {
			a.Args = args
			return cmp.Or(a.applyThreads(), settleForm(cmd, args), cmd.ValidateFlagGroups())
		},
	}
	root.PersistentFlags().IntVar(&a.Threads, "threads", 0, "use `N` threads (default: all cores)")
	root.SetHelpFunc(printHelp)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
	})
	return root
}

// printHelp is cobra's own help, with the flags wrapped as the rest of the text is.
func printHelp(cmd *cobra.Command, _ []string) {
	const width = 84
	flags := cmd.LocalFlags()
	plain, wrapped := strings.TrimSpace(flags.FlagUsages()), strings.TrimSpace(flags.FlagUsagesWrapped(width))
	usage := strings.Replace(cmd.UsageString(), plain, wrapped, 1)
	fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n%s", strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short)), usage)
}

func (a *app) applyThreads() error {
	if a.Threads == 0 {
		a.Threads = runtime.GOMAXPROCS(0)
		return nil
	}
	if err := ops.CheckRange("threads", a.Threads, 1, maxThreads); err != nil {
		return err
	}
	runtime.GOMAXPROCS(a.Threads) // long counts divide their work by it too
	return nil
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

// action is a step of a subcommand, as cobra calls it.
type action = func(cmd *cobra.Command, args []string) error

// run returns the action that hands a request, once its flags have been read, to a command.
func run[R any](a *app, do func(context.Context, *command.Call, R) error, request R) action {
	return func(cmd *cobra.Command, _ []string) error { return do(cmd.Context(), &a.Call, request) }
}
