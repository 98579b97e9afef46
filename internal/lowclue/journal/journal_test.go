package journal

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
)

var sample = []string{"header", `{"a":1}`, "", "last record"}

// reopen returns the records of a journal, and adds more.
func reopen(t testing.TB, path string, more ...string) (records []string) {
	t.Helper()
	w, err := Open(path, func(record []byte) error {
		records = append(records, string(record))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	for _, record := range more {
		if err := w.Append([]byte(record)); err != nil {
			t.Fatal(err)
		}
	}
	return records
}

func sampleText(t testing.TB) []byte {
	path := filepath.Join(t.TempDir(), "j")
	reopen(t, path, sample...)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func scanText(text []byte) (records []string, good extent, err error) {
	good, err = scan("j", bytes.NewReader(text), func(record []byte) error {
		records = append(records, string(record))
		return nil
	})
	return records, good, err
}

func TestAWriteMayBeTornAnywhere(t *testing.T) {
	text, path := sampleText(t), filepath.Join(t.TempDir(), "j")
	for cut := range len(text) + 1 {
		if err := os.WriteFile(path, text[:cut], 0o666); err != nil {
			t.Fatal(err)
		}
		whole := max(bytes.Count(text[:cut], []byte("\n"))-1, 0)
		if got := reopen(t, path, sample[whole:]...); !slices.Equal(got, sample[:whole]) {
			t.Errorf("cut at %d: read %q", cut, got)
		}
		if mended, _ := os.ReadFile(path); !bytes.Equal(mended, text) {
			t.Errorf("cut at %d: mended to %q", cut, mended)
		}
	}
}

func TestDamageEndsTheJournal(t *testing.T) {
	text := sampleText(t)
	for at := range text {
		changed := slices.Clone(text)
		changed[at] ^= 4
		line := bytes.Count(text[:at], []byte("\n"))
		records, _, err := scanText(changed)
		if (err != nil) != (line < 2) || !slices.Equal(records, sample[:max(line-1, 0)]) {
			t.Errorf("byte %d changed: read %q, %v", at, records, err)
		}
	}
	lines := slices.Collect(bytes.Lines(text))
	if records, _, _ := scanText(bytes.Join(slices.Delete(lines, 2, 3), nil)); !slices.Equal(records, sample[:1]) {
		t.Errorf("a line removed: read %q", records)
	}
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "j")
	for text, cause := range map[string]string{
		"notes":                              "not a journal",
		"sudoku journal 2\n":                 "format that this version cannot read",
		"sudoku journal 10\n":                "format that this version cannot read",
		"sudoku journal 1\r\n":               "line ends",
		"sudoku journal 1\n00000000 other\n": "j:2: the journal is damaged",
	} {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := Open(path, func([]byte) error { return nil })
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), cause) || string(after) != text {
			t.Errorf("%q: got %v, and the file is now %q", text, err, after)
		}
	}
}

// smallDisk takes some bytes, fails once, and then has room again.
type smallDisk struct {
	file
	room int
}

func (d *smallDisk) Write(p []byte) (int, error) {
	if len(p) <= d.room {
		return d.file.Write(p)
	}
	n, _ := d.file.Write(p[:d.room])
	d.room = 1 << 20
	return n, syscall.ENOSPC
}

func TestAFullDiskLosesNoEarlierRecord(t *testing.T) {
	path := filepath.Join(t.TempDir(), "j")
	reopen(t, path, "header")
	w, err := Open(path, func([]byte) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	w.file = &smallDisk{w.file, 12}
	for range 2 {
		if err := w.Append([]byte("too long to fit")); err != syscall.ENOSPC {
			t.Errorf("got %v", err)
		}
	}
	w.Close()
	reopen(t, path, "next")
	if got := reopen(t, path); !slices.Equal(got, []string{"header", "next"}) {
		t.Errorf("read %q", got)
	}
}

func TestOneWriterAtATime(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("journals are not locked on " + runtime.GOOS)
	}
	path := filepath.Join(t.TempDir(), "j")
	first, err := Open(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	if _, err := Open(path, nil); err == nil || !strings.Contains(err.Error(), "another process") {
		t.Errorf("got %v", err)
	}
}

func FuzzScan(f *testing.F) {
	f.Add(sampleText(f))
	f.Fuzz(func(t *testing.T, text []byte) {
		records, good, err := scanText(text)
		if err != nil {
			return
		}
		again, same, err := scanText(text[:good.bytes])
		if err != nil || same != good || !slices.Equal(again, records) {
			t.Errorf("the good part reads as %q, %v, and the whole as %q", again, err, records)
		}
	})
}
