package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/stream"
)

// choiceFlag adds a flag that takes one of a list of words, and completes them.
// Its default is what value holds.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, words ...string) {
	about, _, _ := strings.Cut(usage, " (default")
	cmd.Flags().Var(&choice{value, words}, name, about+": "+strings.Join(words, ", ")+usage[len(about):])
	complete(cmd, name, words)
}

func complete(cmd *cobra.Command, flag string, words []string) {
	// This fails only for a flag that is missing or has a completion already.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

type choice struct {
	value *string
	words []string
}

func (c *choice) String() string { return *c.value }
func (c *choice) Type() string   { return "WORD" }

func (c *choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("choose from %s", strings.Join(c.words, ", "))
	}
	*c.value = word
	return nil
}

// timeoutFlag adds --timeout. Zero means none.
func timeoutFlag(cmd *cobra.Command, value *time.Duration, usage string) {
	cmd.Flags().Var((*timeout)(value), "timeout", usage)
}

type timeout time.Duration

func (t *timeout) Type() string { return "DURATION" }

func (t *timeout) String() string {
	if *t == 0 {
		return ""
	}
	return time.Duration(*t).String()
}

func (t *timeout) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("give a time such as 50ms, 10s or 2m")
	}
	*t = timeout(d)
	return nil
}

// seedFlag adds --seed. Without it, value is a random seed.
func seedFlag(cmd *cobra.Command, value *ops.Seed) {
	cmd.Flags().Func("seed", "a number or any `TEXT`, for repeatable output (default: a random seed)", value.Set)
	*value = ops.RandomSeed()
}

// outputFlag adds -o.
func outputFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVarP(path, "output", "o", "",
		"write to `FILE`, replacing it only on success; an input that would lose anything is refused or backed up")
}

// formFlag adds --to, with the forms of a stream.Renderer.
func formFlag(cmd *cobra.Command, form *string, byDefault string) {
	choiceFlag(cmd, form, "to", "output form (default: "+byDefault+")",
		stream.ToLine, stream.ToGrid, stream.ToCSV, stream.ToJSON)
}

const gridOrLine = "grid on a terminal, else line"

// formatFlag adds a flag that takes a format. There are too many to list in its help.
func formatFlag(cmd *cobra.Command, value *string, name, usage string, names []string) {
	choiceFlag(cmd, value, name, usage, names...)
	cmd.Flags().Lookup(name).Usage = usage
}

// ruleFlags adds the flags that change the rules.
func ruleFlags(cmd *cobra.Command, o *ops.RuleOptions) {
	flags := cmd.Flags()
	flags.StringVar(&o.Box, "box", "", "boxes of `RxC`, rows by columns, such as 2x3")
	flags.StringVar(&o.Regions, "regions", "", "jigsaw `LAYOUT`: a label for each cell, the same within a region")
	cmd.MarkFlagsMutuallyExclusive("box", "regions")
	flags.Func("rules", "extra `RULES`, with commas: "+strings.Join(rule.ExtraNames(), ", "), func(names string) error {
		o.Extras += "," + names
		return nil
	})
	flags.Func("constraint", "a clue's `TAG`, such as cage=12:r1c1,r1c2; may be repeated", func(tags string) error {
		clues, err := rule.Text{Clues: tags}.Parse(0)
		o.Clues = append(o.Clues, clues...)
		return err
	})
}

// readingFlagNames are those of fileFlags that say how to read.
var readingFlagNames = []string{"box", "regions", "rules", "constraint", "from", "column", "ignore-column", "alphabet"}

// fileFlags adds the flags of every command that reads puzzles.
func (a *app) fileFlags(cmd *cobra.Command) {
	outputFlag(cmd, &a.Output)
	ruleFlags(cmd, &a.RuleOptions)
	formatFlag(cmd, &a.From, "from", "read only this `FORMAT`, as 'sudoku help convert' lists (default: detect it)",
		files.Formats())
	flags := cmd.Flags()
	flags.StringVar(&a.Column, "column", "",
		"the `NAME` or number of the column, or the JSON key, that has the puzzles")
	flags.StringArrayVar(&a.Ignore, "ignore-column", nil,
		"pass over the column or JSON key with this `NAME`; may be repeated")
	flags.StringVar(&a.Alphabet, "alphabet", "",
		"the `SYMBOLS` for digits: 1-9A-G, 0-F, A-P, 1-16 (default: infer them)")
}

// answeringFlags adds the flags of a command that answers each record.
func (a *app) answeringFlags(cmd *cobra.Command) {
	a.fileFlags(cmd)
	formFlag(cmd, &a.To, gridOrLine)
	timeoutFlag(cmd, &a.Timeout, "give up on a puzzle after this long, and answer unknown")
}

func statsFlag(cmd *cobra.Command, value *bool) {
	cmd.Flags().BoolVar(value, "stats", false, "end with a summary on standard error")
}

// onlyIf refuses some flags, naming what they go with, unless that is so.
func onlyIf(isSo bool, cmd *cobra.Command, goesWith string, flags ...string) error {
	given := slices.IndexFunc(flags, cmd.Flags().Changed)
	if isSo || given < 0 {
		return nil
	}
	return fmt.Errorf("--%s goes with %s", flags[given], goesWith)
}

func wordsOf[T fmt.Stringer](values []T) (words []string) {
	for _, value := range values {
		words = append(words, value.String())
	}
	return words
}
