package lowclue

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sudoku/sudoku/internal/lowclue/journal"
)

const journalSuffix = ".journal"

const (
	// A run saves often at first, and then after each twentieth of its age, so that
	// a crash costs little and thousands of tasks do not swamp a file server.
	minSaveGap, maxSaveGap = 100 * time.Millisecond, time.Minute
	savesPerAge            = 20

	// It also saves once it holds this many puzzles, to keep records small.
	puzzlesPerSave = 50_000
)

// journalsIn returns the paths of the journals in a directory.
func journalsIn(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		// Some systems leave hidden twins of the files that they copy.
		if name := entry.Name(); strings.HasSuffix(name, journalSuffix) && name[0] != '.' {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, err
}

// recorder saves a shard's progress in its journal.
type recorder struct {
	writer  *journal.Writer
	earlier map[int64][]Cells // the puzzles of earlier runs, by the grid's index
	saved   position
	done    bool

	next        checkpoint
	unsaved     int // the puzzles in next
	opened, due time.Time
}

func openRecorder(dir string, want header) (*recorder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	if err := checkNeighbour(dir, want.search); err != nil {
		return nil, err
	}
	var h history
	path := filepath.Join(dir, fmt.Sprintf("shard-%d-of-%d%s", want.Shard, want.Shards, journalSuffix))
	writer, err := journal.Open(path, func(record []byte) error {
		if err := h.add(record); err != nil {
			return err
		}
		if err := h.differs(want.search); err != nil || h.Shard == want.Shard {
			return err
		}
		return fmt.Errorf("the journal is of shard %d, not %d", h.Shard, want.Shard)
	})
	if err != nil {
		return nil, err
	}
	r := &recorder{writer: writer, earlier: map[int64][]Cells{}, saved: h.saved, done: h.done, opened: time.Now()}
	r.next.position, r.due = h.saved, r.opened.Add(minSaveGap)
	for _, f := range h.found {
		r.earlier[f.Index] = append(r.earlier[f.Index], f.Puzzles...)
	}
	if h.header == (header{}) {
		if err := r.append(want); err != nil {
			r.close()
			return nil, err
		}
	}
	return r, nil
}

// checkNeighbour refuses a directory that another search is using. One journal
// is enough to tell, since each was checked in this way.
func checkNeighbour(dir string, want search) error {
	paths, err := journalsIn(dir)
	enough := errors.New("the header has been read")
	for _, path := range paths {
		var h header
		err := journal.Read(path, func(record []byte) error {
			if err := h.parse(record); err != nil {
				return err
			}
			return enough
		})
		if errors.Is(err, enough) {
			if err := h.differs(want); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			return nil
		}
	}
	return err
}

// note records a finished piece, and saves if it is time to.
func (r *recorder) note(at position, l *lot, found []Cells) error {
	if !r.next.isBefore(at) {
		return nil // an earlier run did this
	}
	r.next.position = at
	if len(found) > 0 {
		if n := len(r.next.Found); n == 0 || r.next.Found[n-1].Index != l.index {
			r.next.Found = append(r.next.Found, finding{Index: l.index, Grid: l.grid.symbols})
		}
		last := &r.next.Found[len(r.next.Found)-1]
		last.Puzzles = append(last.Puzzles, found...)
	}
	r.unsaved += len(found)
	if r.unsaved < puzzlesPerSave && time.Now().Before(r.due) {
		return nil
	}
	return r.save(false)
}

// save writes a checkpoint, if there is anything new to say.
func (r *recorder) save(done bool) error {
	if r.done || !done && r.next.position == r.saved {
		return nil
	}
	r.next.Done = done
	if err := r.append(r.next); err != nil {
		return err
	}
	r.saved, r.done, r.next.Found, r.unsaved = r.next.position, done, nil, 0
	r.due = time.Now().Add(min(max(time.Since(r.opened)/savesPerAge, minSaveGap), maxSaveGap))
	return nil
}

func (r *recorder) append(record any) error {
	text, err := json.Marshal(record)
	if err == nil {
		err = r.writer.Append(text)
	}
	if err != nil {
		return fmt.Errorf("cannot save to the journal: %w", err)
	}
	return nil
}

// close cannot fail in a way that matters: each record is already on the disk.
func (r *recorder) close() { r.writer.Close() }
