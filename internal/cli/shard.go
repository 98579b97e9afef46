package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/lowclue/shard"
)

// shardFlag adds --shard, which a Slurm array may also set.
func (a *app) shardFlag(cmd *cobra.Command, value *shard.Shard) {
	cmd.Flags().Var(value, "shard", shard.Usage)
	work := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if !cmd.Flags().Changed("merge") { // that takes every shard
			*value, err = a.shardOrArrayTask(*value)
		}
		if err != nil {
			return err
		}
		return work(cmd, args)
	}
}

// shardOrArrayTask says so when Slurm has chosen the shard, since the results
// are then only a part of what the command line asks for.
func (a *app) shardOrArrayTask(chosen shard.Shard) (shard.Shard, error) {
	part, err := chosen.OrArrayTask(os.Getenv)
	if err != nil || part == chosen {
		return part, err
	}
	if chosen != (shard.Shard{}) {
		a.Notef("doing shard %v, as a task of a Slurm array", part)
		return part, nil
	}
	a.Notef("doing shard %v, as a task of a Slurm array; if this array only repeats part of a larger one, "+
		"give --shard task/N", part)
	return part, part.CheckOutput(a.Output)
}
