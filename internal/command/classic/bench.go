package classic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/draw/raster"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/bench"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// maxSlowest keeps the list of the slowest puzzles cheap to maintain.
const maxSlowest = 10_000

type BenchRequest struct {
	Search
	Methods, Orders []string // in place of the Search's own
	Measure, Plot   string
	Slowest         int
}

func Bench(ctx context.Context, c *command.Call, q *BenchRequest) error {
	if err := q.validate(); err != nil {
		return err
	}
	options := bench.Options{Measure: bench.Measure(q.Measure), Timeout: c.Timeout, Slowest: q.Slowest}
	b, err := bench.New(q.solvers(), options)
	if err != nil {
		return err
	}
	return c.Stream(ctx, func(in *stream.Inputs, out *stream.Output, _ stream.Tally) error {
		// The plot is opened first too, so that a bad name does not cost a long run.
		return c.WithOutput(ctx, q.Plot, func(plot *stream.Output) error {
			reports, err := measure(ctx, c, b, in)
			if err != nil {
				return err
			}
			if err := writeReports(out, reports, c.To); err != nil || q.Plot == "" {
				return err
			}
			return writePlot(plot, stream.Extension(q.Plot), bench.Plot(reports))
		})
	})
}

func (q *BenchRequest) validate() error {
	if q.Plot != "" && !command.IsPicture(stream.Extension(q.Plot)) {
		return fmt.Errorf("--plot %s: the name must end in .svg or .png", q.Plot)
	}
	return cmp.Or(
		checkWords("method", q.Methods, MethodNames()),
		checkWords("order", q.Orders, textbook.OrderNames()),
		ops.CheckRange("slowest", q.Slowest, 0, maxSlowest),
	)
}

func checkWords(flag string, words, known []string) error {
	if len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(known, word) }) {
		return fmt.Errorf("--%s %q: choose from %s", flag, strings.Join(words, ","), strings.Join(known, ", "))
	}
	return nil
}

func (q *BenchRequest) solvers() (solvers []bench.Solver) {
	search := q.Search
	for _, search.Method = range q.Methods {
		if search.Method == Default {
			solvers = append(solvers, bench.Engine(Default))
			continue
		}
		for _, search.Order = range q.Orders {
			name := strings.TrimSuffix(search.Method+"/"+search.Order, "/"+string(textbook.Rising))
			solvers = append(solvers, bench.Classic(name, search.options()))
		}
	}
	return solvers
}

func measure(ctx context.Context, c *command.Call, b *bench.Bench, in *stream.Inputs) ([]bench.Report, error) {
	progress := c.Progress("puzzles")
	defer progress.Stop()
	err := in.Feed(ctx, stream.Consumer{Record: c.SkippingBad(func(rec *ops.Record) error {
		solved, err := b.Add(ctx, rec.File, rec.Line, rec.Puzzle)
		if !solved {
			c.Raise(stream.ExitUnsolved)
		}
		progress.Add(1)
		progress.SetShare(in.Read, in.Size)
		return err
	})})
	reports := b.Reports()
	if err == nil && reports == nil {
		err = errors.New("no puzzle could be read")
	}
	return reports, err
}

func writeReports(w *stream.Output, reports []bench.Report, form string) (err error) {
	switch form {
	case stream.ToCSV:
		return w.WriteTable(bench.Rows(reports))
	case stream.ToJSON:
		var text []byte
		for _, r := range reports {
			text = append(append(text, ops.MustMarshal(r)...), '\n')
		}
		_, err = w.Write(text)
	default:
		_, err = io.WriteString(w, bench.Tables(reports))
	}
	return err
}

// writePlot writes SVG, or PNG with two pixels to a unit.
func writePlot(w io.Writer, kind string, plot canvas.Picture) (err error) {
	file := plot.SVG()
	if kind == "png" {
		plot.Scale = 2
		file, err = raster.PNG(plot, raster.Typeface{})
	}
	if err == nil {
		_, err = w.Write(file)
	}
	return err
}
