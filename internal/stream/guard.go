package stream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/detect"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
)

// guard lets an output replace one of its own inputs only if nothing is lost. It
// knows no command and no format: it reads the output back as it is written, and
// looks there for each record that was read.
type guard struct {
	path    string
	info    fs.FileInfo
	options ops.Reading

	// mayDrop is set if the command is to leave records out. mayReplace is set if it is
	// to put a grid in the place of each, which it may if that holds only a puzzle.
	mayDrop, mayReplace bool

	mu      sync.Mutex
	pending []heldRecord  // read, and not yet found in the output
	format  string        // of the file
	last    sudoku.Puzzle // that was found

	hasReplaced bool // a grid has taken the place of one of the file's puzzles
}

type heldRecord struct {
	codec.Record
	isAtRisk bool // it is from the file that is being replaced
}

// guardFile returns the guard for a file that is among the records' inputs, nil for
// one that is no input, and an error for any other.
func (s *Session) guardFile(path string, old fs.FileInfo, records *Inputs) (*guard, error) {
	g := &guard{path: path, info: old}
	s.mu.Lock()
	s.replacing = append(s.replacing, old)
	s.mu.Unlock()
	switch {
	case s.reads(old, records):
		return nil, g.refusal("an input")
	case records == nil || !records.includes(old):
		return nil, nil
	}
	g.options, records.guard = *records.options, g
	g.options.From = "" // the output may be in another format
	return g, nil
}

func (g *guard) refusal(what string, args ...any) error {
	return fmt.Errorf("%s was left as it is, since replacing it would lose %s: write to another file",
		g.path, fmt.Sprintf(what, args...))
}

// expect takes each record of the inputs in turn, and then nil at the end of each.
func (g *guard) expect(rec *ops.Record, from fs.FileInfo, text *source.Source) error {
	isAtRisk := os.SameFile(from, g.info)
	switch {
	case isAtRisk && text.Rest != "":
		return g.refusal("%s", text.Rest)
	case rec == nil:
		return nil
	case rec.Err != nil:
		return g.refusal("a bad record")
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pending = append(g.pending, heldRecord{rec.Record, isAtRisk})
	if isAtRisk {
		g.format = text.Format
	}
	return nil
}

// start returns the writer that the output is copied to. It fails as soon as a loss
// shows, and Close gives the verdict.
func (g *guard) start() io.WriteCloser {
	r, w := io.Pipe()
	verdict := make(chan error, 1)
	go func() {
		err := g.readBack(r)
		if err == nil {
			_, err = io.Copy(io.Discard, r)
		}
		r.CloseWithError(err)
		verdict <- err
	}()
	return rereader{w, verdict}
}

type rereader struct {
	*io.PipeWriter
	verdict <-chan error
}

func (r rereader) Close() error { return cmp.Or(r.PipeWriter.Close(), <-r.verdict) }

func (g *guard) readBack(output io.Reader) error {
	text := source.New(output)
	reader, _ := g.options.NewReader(text) // only naming a format can fail
	for {
		rec, err := reader.Read()
		if err == io.EOF || errors.Is(err, detect.ErrEmpty) {
			return g.conclude(text.Format)
		}
		if err != nil || g.options.Apply(&rec.Puzzle) != nil {
			rec = codec.Record{}
		}
		if err := g.find(&rec); err != nil {
			return err
		}
	}
}

// find matches a record of the output, or the zero Record for a bad one.
func (g *guard) find(now *codec.Record) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for now.Puzzle.Size() != 0 {
		isPending := len(g.pending) > 0
		isNext := isPending && isSamePuzzle(g.pending[0].Puzzle, now.Puzzle)
		switch {
		case !isNext && isSamePuzzle(g.last, now.Puzzle): // a record may get several rows
			return nil
		case !isPending:
			return g.refusal("its puzzles")
		case isNext, g.mayReplace && hasSameRules(g.pending[0].Puzzle, now.Puzzle):
			return g.settle(now, isNext)
		case !g.mayDrop:
			return g.losePuzzle()
		}
		g.pending = g.pending[1:]
	}
	return g.losePuzzle()
}

// settle lets go of the next record, unless the one in its place lacks something.
func (g *guard) settle(now *codec.Record, isKept bool) error {
	old := g.pending[0]
	g.pending, g.last = g.pending[1:], old.Puzzle
	if !isKept {
		now, g.hasReplaced = new(codec.Record), g.hasReplaced || old.isAtRisk
	}
	if lost := lostPart(&old.Record, now); old.isAtRisk && lost != "" {
		return g.refusal("%s on line %d", lost, old.Line)
	}
	return nil
}

func (g *guard) losePuzzle() error {
	if len(g.pending) == 0 || !g.pending[0].isAtRisk {
		return g.refusal("its puzzles")
	}
	return g.refusal("the puzzle on line %d", g.pending[0].Line)
}

func (g *guard) conclude(written string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case !g.mayDrop && len(g.pending) > 0:
		return g.losePuzzle()
	case g.mayDrop && written != "" && written != g.format:
		return g.refusal("its format, %s", g.format)
	}
	return nil
}

// keepPuzzles copies the file to a free name if its puzzles are about to be replaced.
// Scripts rely on solving a file in place, so that cannot be refused.
func (s *Session) keepPuzzles(g *guard) error {
	if g == nil || !g.hasReplaced {
		return nil
	}
	old, err := os.Open(g.path)
	if err != nil {
		return err
	}
	defer old.Close()
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.~%d~", g.path, n)
		if _, err := os.Lstat(name); err == nil {
			continue
		}
		s.Console.Printf("sudoku: the puzzles that %s held are kept in %s", g.path, name)
		return s.replaceFile(context.Background(), name, g.info, func(draft io.Writer) error {
			_, err := io.Copy(draft, old)
			return err
		})
	}
}
