// Package shard splits numbered items of work between machines that do not talk
// to each other.
package shard

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxCount is the most shards that work may be split into. It is the size of
// the largest job array that Slurm allows.
const MaxCount = 4_000_001

// Shard is one of N parts of some work, written I/N. Items are dealt in turn, so
// 1/3 has the first, the fourth and so on. Job arrays count from 0 or from 1,
// and both work: 0/N is another name for N/N.
//
// The zero Shard is all of the work, and means that none was chosen. A *Shard is
// a flag value.
type Shard struct {
	index, count int
	isOffset     bool // OrArrayTask has yet to add the task's number to index
}

// taskWord, in place of I, stands for the number of a task of a Slurm array.
const taskWord = "task"

// New returns shard index/count.
func New(index, count int) (Shard, error) {
	switch {
	case count < 1 || count > MaxCount:
		return Shard{}, fmt.Errorf("the number of shards must be from 1 to %d, not %d", MaxCount, count)
	case index < 0 || index > count:
		return Shard{}, fmt.Errorf("there is no shard %d of %d: count from 1 to %[2]d, or from 0 to %d",
			index, count, count-1)
	}
	return Shard{index: index, count: count}, nil
}

// Parse reads I/N, task/N or task+OFFSET/N.
func Parse(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	if before == taskWord {
		before += "+0"
	}
	before, isOffset := strings.CutPrefix(before, taskWord+"+")
	index, indexErr := strconv.Atoi(before)
	count, countErr := strconv.Atoi(after)
	if indexErr != nil || countErr != nil {
		return Shard{}, fmt.Errorf("%+q is not a shard: write I/N, such as 3/8, or task/N", text)
	}
	s, err := New(index, count)
	s.isOffset = isOffset
	return s, err
}

// Count returns N.
func (s Shard) Count() int { return max(s.count, 1) }

// Number returns I, from 1 to N.
func (s Shard) Number() int {
	if s.index == 0 {
		return s.Count()
	}
	return s.index
}

// Owns reports whether an item, counted from 0, belongs to the shard.
func (s Shard) Owns(item int64) bool { return item%int64(s.Count()) == int64(s.Number()-1) }

// Share returns how many of the first total items belong to the shard.
func (s Shard) Share(total int64) int64 {
	return (total + int64(s.Count()-s.Number())) / int64(s.Count())
}

// String returns I/N as it was given, or nothing for the zero Shard.
func (s Shard) String() string {
	if s.count == 0 {
		return ""
	}
	if s.isOffset {
		return fmt.Sprintf("%s+%d/%d", taskWord, s.index, s.count)
	}
	return fmt.Sprintf("%d/%d", s.index, s.count)
}

// Set reads I/N from a flag.
func (s *Shard) Set(text string) error {
	parsed, err := Parse(text)
	if err == nil {
		*s = parsed
	}
	return err
}

// Type names the flag's value in help text.
func (*Shard) Type() string { return "I/N" }
