package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/codec"
	lines "github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
)

const (
	// maxPuzzles is the most in one request.
	maxPuzzles = 10_000

	// maxLines ends a compressed file that unpacks to little but blank lines.
	maxLines = 1_000_000

	// smallText is longer than any one line of a 9×9 puzzle, with its regions.
	smallText = 200
)

// source is the part of a request that holds puzzles.
type source struct {
	Puzzle string `json:"puzzle" schema:"Puzzle"`
	File   []byte `json:"file" schema:"File"`
	ops.Reading
	Candidates string `json:"candidates" schema:"Candidates"`
	Title      string `json:"title" schema:"Title"`
	deadline

	candidates sudoku.Candidates
}

func (s *source) isSmall() bool {
	return s.Puzzle != "" && len(s.Puzzle) <= smallText && s.Clues == nil
}

func (s *source) parse() error {
	return cmp.Or(s.Parse(), ops.ParseField("candidates", s.Candidates, &s.candidates))
}

// open checks the options, and returns the request's puzzle or file.
func (s *source) open() ([]byte, error) {
	switch {
	case s.Puzzle != "" && s.File != nil:
		return nil, badRequest("give puzzle or file, and not both")
	case s.File != nil:
		return s.File, s.parse()
	case s.Puzzle == "":
		return nil, badRequest(`there is no puzzle: send {"puzzle": "…"}`)
	}
	return []byte(s.Puzzle), s.parse()
}

// visitor takes a record, or the fault of a bad one. Its error ends the reading.
type visitor func(rec *ops.Record, fault error) error

// read visits each record of a text.
func (s *source) read(ctx context.Context, text []byte, visit visitor) error {
	if len(text) == 81 && s.From+s.Column+s.Alphabet == "" { // the commonest needs no reader
		var g sudoku.Grid
		if g.UnmarshalText(text) == nil && g.Size() == 9 {
			rec := ops.Record{Record: codec.Record{Puzzle: sudoku.Puzzle{Givens: g}, Line: 1}}
			return visit(&rec, s.complete(&rec))
		}
	}
	input := lines.New(bytes.NewReader(text))
	input.BeforeRead = func() error {
		if input.LineNumber() > maxLines {
			return tooLarge("the file has over %d lines", maxLines)
		}
		return halt.Check(ctx)
	}
	records, err := s.NewReader(input)
	if err != nil {
		return err
	}
	var warning string
	records.Warn = func(line int, text string) { warning = fmt.Sprintf("line %d: %s", line, text) }
	for n := 0; ; n++ {
		warning = ""
		read, err := records.Read()
		rec := ops.Record{Record: read, Ordinal: int64(n), Warning: warning}
		bad, isBad := errors.AsType[*codec.Error](err)
		switch {
		case err == io.EOF:
			return nil
		case err != nil && !isBad:
			return err
		case n == maxPuzzles:
			return tooLarge("the limit is %d puzzles a request", maxPuzzles)
		case isBad && bad.Line == 1 && !bytes.ContainsAny(text, "\r\n"):
			err = bad.Err // there is no other line
		case !isBad:
			err = s.complete(&rec)
		}
		if err := visit(&rec, err); err != nil {
			return err
		}
	}
}

func (s *source) complete(rec *ops.Record) error {
	rec.Title = cmp.Or(s.Title, rec.Title)
	rec.Puzzle.Candidates = cmp.Or(s.candidates, rec.Puzzle.Candidates)
	if err := s.Apply(&rec.Puzzle); err != nil {
		return err
	}
	_, err := rec.Puzzle.ResolveRules()
	return err
}

// only reads a text that must hold one good record.
func (s *source) only(ctx context.Context, text []byte) (only *ops.Record, err error) {
	err = s.read(ctx, text, func(rec *ops.Record, fault error) error {
		if fault == nil && only != nil {
			return fmt.Errorf("line %d: this is a second puzzle, where one is wanted", rec.Line)
		}
		only = rec
		return fault
	})
	return only, err
}

// one reads a request that must hold one good record.
func (s *source) one(ctx context.Context) (*ops.Record, error) {
	text, err := s.open()
	if err != nil {
		return nil, err
	}
	return s.only(ctx, text)
}

// each visits every record of a request.
func (s *source) each(ctx context.Context, visit visitor) error {
	text, err := s.open()
	if err != nil {
		return err
	}
	return s.read(ctx, text, visit)
}
