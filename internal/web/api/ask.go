package api

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/ops"
)

// question is a pointer to a struct R that embeds an ops.Question, and a source or a batch.
type question[R any, A ops.Answer] interface {
	*R
	request
	ops.Question[A]
	askAll(context.Context, asker) (Response, error)
}

// asker answers a record, if only with a failure.
type asker func(*ops.Record) ops.Answer

// registerQuestion adds a route whose requests start as copies of defaults.
func registerQuestion[A ops.Answer, R any, Q question[R, A]](route Route, defaults R) {
	route.Answer = *new(A)
	route.newJob = func() Job {
		q := Q(new(defaults))
		return Job{q, func(ctx context.Context) (Response, error) {
			if err := q.Validate(); err != nil {
				return Response{}, err
			}
			return q.askAll(ctx, func(rec *ops.Record) ops.Answer {
				a, err := q.Ask(ctx, rec)
				if err != nil {
					return ops.Failure(rec, err)
				}
				return a
			})
		}}
	}
	routes[route.Name] = route
}

// askAll answers the one puzzle of a request.
func (s *source) askAll(ctx context.Context, ask asker) (Response, error) {
	rec, err := s.one(ctx)
	if err != nil {
		return Response{}, err
	}
	a := ask(rec)
	if head := a.Head(); head.Status == ops.StatusInvalid {
		return Response{}, errors.New(head.Message)
	}
	return jsonResponse(ops.AppendJSON(make([]byte, 0, 256), rec, a)), nil
}

// batch is a source that may have a list of puzzles in place of one.
type batch struct {
	source
	Puzzles []string `json:"puzzles" schema:"Puzzles"`
}

// askAll answers each puzzle of a batch in its place. A bad one does not spoil the rest.
func (b *batch) askAll(ctx context.Context, ask asker) (Response, error) {
	switch {
	case b.Puzzles == nil:
		return b.source.askAll(ctx, ask)
	case b.Puzzle != "" || b.File != nil:
		return Response{}, badRequest("puzzles does not go with puzzle or file")
	case len(b.Puzzles) > maxPuzzles:
		return Response{}, tooLarge("there are %d puzzles, and the limit is %d a request", len(b.Puzzles), maxPuzzles)
	}
	if err := b.parse(); err != nil {
		return Response{}, err
	}
	var list results
	for i, text := range b.Puzzles {
		rec, err := b.only(ctx, []byte(text))
		if err != nil {
			rec = new(ops.Record)
		}
		rec.Ordinal = int64(i)
		var a ops.Answer
		if err := cmp.Or(err, halt.Check(ctx)); err != nil {
			a = ops.Failure(rec, err)
		} else {
			a = ask(rec)
		}
		if err := list.add(rec, a); err != nil {
			return Response{}, err
		}
	}
	return list.response(""), nil
}

// results is an array of answers in the making.
type results struct{ items []byte }

func (r *results) add(rec *ops.Record, a ops.Answer) error {
	if r.items != nil {
		r.items = append(r.items, ',')
	}
	r.items = ops.AppendJSON(r.items, rec, a)
	return checkLength(len(r.items))
}

func (r *results) response(message string) Response {
	text := append(append([]byte(`{"results":[`), r.items...), ']')
	if message != "" {
		text = append(append(text, `,"message":`...), ops.MustMarshal(message)...)
	}
	return jsonResponse(append(text, '}'))
}

// checkLength stops a list or a file before it takes much memory.
func checkLength(bytes int) error {
	const most = 32 << 20
	if bytes > most {
		return tooLarge("the answer would be over the limit of %d MiB: send fewer puzzles", most>>20)
	}
	return nil
}
