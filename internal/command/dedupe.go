package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

type DedupeRequest struct {
	Against        []string // files
	By             string
	Matches, Stats bool
}

// What becomes of a record.
const (
	fateDistinct = "distinct"
	fateRepeat   = "repeat"
	fateMatch    = "match"
)

// deduper holds the classes that have been seen: first those of --against, then
// those of the input.
type deduper struct {
	*DedupeRequest
	call    *Call
	classes canon.Set

	// Where each class of --against was first seen.
	lines []int
	files []fileSpan
}

type fileSpan struct {
	name  string
	first int // the index of its first class
}

func Dedupe(ctx context.Context, c *Call, q *DedupeRequest) error {
	if q.Matches && q.Against == nil {
		return errors.New("--matches needs --against")
	}
	if slices.Contains(q.Against, "-") && (len(c.Args) == 0 || slices.Contains(c.Args, "-")) {
		return errors.New("standard input cannot be both the input and --against")
	}
	// By default, garbage may pile up until it is as large as the set. The set holds
	// no pointers, so collecting more often costs little.
	debug.SetGCPercent(15)

	d := &deduper{DedupeRequest: q, call: c}
	err := c.Stream(ctx, func(in *stream.Inputs, out *stream.Output, counts stream.Tally) error {
		if err := d.readAgainst(ctx); err != nil {
			return err
		}
		copier := stream.NewCopier(out)
		bad, err := d.classify(ctx, in, copier.Flush, func(rec *ops.Record, class canon.Class) {
			fate := d.decide(rec, class)
			counts[fate]++
			copier.Pass(rec, fate == fateDistinct && !q.Matches || fate == fateMatch && q.Matches)
		})
		counts[ops.StatusInvalid] = bad
		return cmp.Or(err, copier.Flush())
	})
	if err == nil && (q.Stats || q.Against != nil) {
		c.Console.Printf("%s", q.summary(c.Counts))
	}
	return err
}

func (q *DedupeRequest) summary(counts stream.Tally) string {
	text := fmt.Sprintf("%s: %s distinct, %s", terminal.Plural(counts.Total(), "record"),
		terminal.Thousands(counts[fateDistinct]), terminal.Plural(counts[fateRepeat], "repeat"))
	if q.Against != nil {
		text += fmt.Sprintf(", %s found in %s", terminal.Thousands(counts[fateMatch]), strings.Join(q.Against, " or "))
	}
	return text
}

// classify passes each record that has a class to take, in order. It reports and counts the others.
func (d *deduper) classify(
	ctx context.Context, in *stream.Inputs, flush func() error, take func(*ops.Record, canon.Class),
) (bad int64, err error) {
	err = stream.Each[canon.Class]{
		Noun: "puzzles", Flush: flush,
		RunLen: 256, // about 2 ms of work
		Work: func(rec *ops.Record) (class canon.Class) {
			if rec.Err == nil {
				class, rec.Err = ops.ClassOf(ctx, rec, d.By)
			}
			return class
		},
		Take: func(rec *ops.Record, class canon.Class) error {
			if rec.Err != nil {
				bad++
				d.call.Report(rec, new(stream.Invalid(rec.Err)))
			} else {
				take(rec, class)
			}
			return nil
		},
	}.Run(ctx, in)
	return bad, err
}

func (d *deduper) readAgainst(ctx context.Context) error {
	if d.Against == nil {
		return nil
	}
	in, err := d.call.Open(&d.call.Reading, d.Against)
	if err != nil {
		return err
	}
	_, err = d.classify(ctx, in, nil, func(rec *ops.Record, class canon.Class) {
		if !d.classes.Add(class) {
			return
		}
		if len(d.files) == 0 || d.files[len(d.files)-1].name != rec.File {
			d.files = append(d.files, fileSpan{rec.File, len(d.lines)})
		}
		d.lines = append(d.lines, rec.Line)
	})
	return err
}

// decide returns a record's fate, and reports a match.
func (d *deduper) decide(rec *ops.Record, class canon.Class) string {
	if d.classes.Add(class) {
		return fateDistinct
	}
	index := d.classes.Index(class)
	if index >= len(d.lines) {
		return fateRepeat
	}
	file := len(d.files) - 1
	for d.files[file].first > index {
		file--
	}
	d.call.Tell(rec.File, rec.Line, fmt.Sprintf("the same %s as %s:%d", d.By, d.files[file].name, d.lines[index]))
	return fateMatch
}
