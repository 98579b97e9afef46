package classic

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

type SolveRequest struct {
	Search
	Stats         bool
	Show, Verbose bool // for heuristics
}

// solver answers records by a classic method, and adds up the work.
type solver struct {
	*SolveRequest
	console *terminal.Console

	mu      sync.Mutex
	guesses uint64
	depth   int
	elapsed time.Duration
}

func Solve(ctx context.Context, c *command.Call, q *SolveRequest) error {
	s := &solver{SolveRequest: q, console: c.Console}
	var without []string
	if !q.Stats {
		without = []string{"seconds"}
	}
	columns := ops.Columns[methodAnswer](without...)
	if q.isHeuristics() {
		columns = ops.Columns[heuristicsAnswer](without...)
	}
	start := time.Now()
	err := c.Answer(ctx, stream.Job{Columns: columns, Answer: s.answer})
	if err == nil && q.Stats {
		c.Console.Printf("%s", s.summary())
		c.PrintStats(time.Since(start))
	}
	return err
}

func (q *SolveRequest) isHeuristics() bool { return q.Method == string(textbook.Heuristics) }

func (s *solver) answer(ctx context.Context, rec *ops.Record) stream.Reply {
	problem, err := board.ProblemOf(rec.Puzzle)
	if err != nil {
		return stream.Invalid(err)
	}
	options, counter := s.options(), openCellCounter{console: s.console, rec: rec}
	if s.isHeuristics() {
		given, _ := textbook.Start(problem)
		counter.tell(given)
		options.Watch = counter.watch
	}
	start := time.Now()
	result, err := textbook.Solve(ctx, problem, options)
	elapsed := time.Since(start)
	s.add(result, elapsed)

	a := answerOf(rec, result)
	if s.Stats {
		a.Seconds = new(elapsed.Seconds())
	}
	if !s.isHeuristics() {
		return stream.Solving(a)
	}
	counter.tell(result.Position)
	return s.showPosition(rec, heuristicsAnswer{methodAnswer: a}, result, err == nil)
}

func (s *solver) add(result textbook.Result, elapsed time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.guesses += result.Guesses
	s.depth = max(s.depth, result.Depth)
	s.elapsed += elapsed
}

func (s *solver) summary() string {
	text := fmt.Sprintf("%s: guesses %s, depth %d, time %v",
		s.Method, terminal.Thousands(int64(s.guesses)), s.depth, s.elapsed.Round(time.Microsecond))
	if textbook.Order(s.Order).IsRandom() {
		text += fmt.Sprintf(", seed %d", s.Seed)
	}
	return text
}
