package shard

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Usage is the help text of a --shard flag.
const Usage = "do only part I of N; in a Slurm array, task/N or task+OFFSET/N (default: by the array, else 1/1)"

// OrArrayTask returns s if it was chosen in full. Otherwise it returns the shard of
// the Slurm array task that getenv describes, or the zero Shard outside an array.
//
// An array with gaps, or of one task, looks like one that runs failed tasks again,
// and does not tell how many shards there are. Unless s does, that is an error.
func (s Shard) OrArrayTask(getenv func(string) string) (Shard, error) {
	const prefix = "SLURM_ARRAY_TASK_"
	isInArray := getenv(prefix+"ID") != ""
	if !s.isOffset && (s.count != 0 || !isInArray) {
		return s, nil
	}
	if !isInArray {
		return Shard{}, errors.New("--shard task/N needs a Slurm job array, and this is none: give --shard I/N")
	}
	var err error
	number := func(name string, fallback int) int {
		text := getenv(prefix + name)
		if text == "" && fallback >= 0 {
			return fallback
		}
		n, cause := strconv.Atoi(text)
		if (cause != nil || n < 0) && err == nil {
			err = fmt.Errorf("%s%s is %+q, not a number: give --shard I/N", prefix, name, text)
		}
		return n
	}
	const required = -1
	id, count := number("ID", required), s.count
	if !s.isOffset {
		count = number("COUNT", required)
		first := number("MIN", 0)
		last := number("MAX", first+count-1)
		if err == nil && (count == 1 || first > 1 || last-first+1 != count) {
			err = fmt.Errorf("the Slurm array has %d of the tasks from %d to %d, "+
				"which does not tell the number of shards: give --shard task/N", count, first, last)
		}
	}
	if err != nil {
		return Shard{}, err
	}
	task, err := New(s.index+id, count)
	if err != nil {
		return Shard{}, fmt.Errorf("the Slurm array task is not a shard: %w", err)
	}
	return task, nil
}

// CheckOutput takes the output of a task whose array gave the number of shards. A file beside
// it that is named for a later task shows that the array only repeats the start of a larger one.
func (s Shard) CheckOutput(path string) error {
	path = filepath.Clean(path)
	for _, at := range regexp.MustCompile("[0-9]+").FindAllStringIndex(path, -1) {
		before, after := path[:at[0]], path[at[1]:]
		if task, _ := strconv.Atoi(path[at[0]:at[1]]); task != s.index || s.count == 0 {
			continue
		}
		others, _ := filepath.Glob(before + "[0-9]*" + after) // a bad pattern has no match
		for _, other := range others {
			task, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(other, before), after))
			if task > s.count {
				return fmt.Errorf("%s seems to be from a larger Slurm array than this one of %d tasks, "+
					"so the number of shards is not known: give --shard task/N", other, s.count)
			}
		}
	}
	return nil
}
