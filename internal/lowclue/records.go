package lowclue

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
)

// methodVersion numbers the records below, and the way that work is cut into lots
// and pieces. Journals of two versions cannot be mixed.
const methodVersion = 1

// header is the first record of a journal.
type header struct {
	search
	Shard int `json:"shard"` // from 1
}

// search is what the journals of all the shards must agree on.
type search struct {
	Method int    `json:"method"`
	Clues  int    `json:"clues"`
	Keep   string `json:"keep,omitempty"`
	subject
	Shards int `json:"shards"`
}

// subject is the grids that are searched: a list, or the catalogue of a size.
type subject struct {
	Grids     int64  `json:"grids,omitempty"`
	Digest    string `json:"sha256,omitempty"`
	Catalogue int    `json:"catalogue,omitempty"`
	Bands     string `json:"bands,omitempty"`
	Lots      int64  `json:"lots,omitempty"` // in all the shards, if that is known
}

// checkpoint is each later record: how far the shard has come, and the puzzles
// that it has found since the last one.
type checkpoint struct {
	position
	Found []finding `json:"found,omitempty"`
	Done  bool      `json:"done,omitempty"`
}

// position is the amount of a shard's work that is finished: some lots, and some
// pieces of the next.
type position struct {
	Lots   int64 `json:"lots"`
	Pieces int   `json:"pieces"`
}

func (p position) isBefore(q position) bool {
	return p.Lots < q.Lots || p.Lots == q.Lots && p.Pieces < q.Pieces
}

// finding is some puzzles of a grid.
type finding struct {
	Index   int64   `json:"index"`
	Grid    string  `json:"grid"`
	Puzzles []Cells `json:"puzzles"`
}

func (j *Job) header(what subject) header {
	return header{search{methodVersion, j.Clues, j.Keep.String(), what, j.Shard.Count()}, j.Shard.Number()}
}

// differs says how s differs from the search that is wanted, if it does.
func (s search) differs(want search) error {
	switch {
	case s == want:
		return nil
	case s.Clues != want.Clues:
		return fmt.Errorf("the journal is of a search for %d clues, not %d", s.Clues, want.Clues)
	case s.Keep != want.Keep:
		return errors.New("the journal is of a search that keeps other clues")
	case s.Shards != want.Shards:
		return fmt.Errorf("the journal is of a search with %d as its number of shards, not %d", s.Shards, want.Shards)
	}
	return errors.New("the journal is of a search of other grids or rules")
}

// history is what a journal holds.
type history struct {
	header // zero if the journal is empty
	saved  position
	found  []finding
	done   bool
}

// add takes the next record of the journal.
func (h *history) add(record []byte) error {
	if h.header == (header{}) {
		return h.header.parse(record)
	}
	var c checkpoint
	if err := json.Unmarshal(record, &c); err != nil {
		return fmt.Errorf("not a checkpoint: %w", err)
	}
	if c.position.isBefore(h.saved) || c.Pieces < 0 {
		return errors.New("the checkpoint goes backwards")
	}
	for _, f := range c.Found {
		if err := f.check(); err != nil {
			return err
		}
	}
	h.saved, h.found, h.done = c.position, append(h.found, c.Found...), c.Done
	return nil
}

func (h *header) parse(record []byte) error {
	err := json.Unmarshal(record, h)
	switch {
	case h.Method != methodVersion:
		return fmt.Errorf("the journal is of method %d, and this version uses method %d", h.Method, methodVersion)
	case err != nil:
		return fmt.Errorf("not the header of a search: %w", err)
	case h.Shard == 0:
		return errors.New("the header names no shard")
	}
	_, err = shard.New(h.Shard, h.Shards)
	return err
}

func (f finding) check() error {
	size, ok := board.SizeOf(len(f.Grid))
	if !ok || size > maxGridSize || strings.Trim(f.Grid, "123456789"[:size]) != "" {
		return fmt.Errorf("%+.90q is not a grid", f.Grid)
	}
	for _, clues := range f.Puzzles {
		if !clues.Within(hitting.Below(len(f.Grid))) {
			return errors.New("a puzzle has a clue outside its grid")
		}
	}
	return nil
}
