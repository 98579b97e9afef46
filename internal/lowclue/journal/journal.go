// Package journal keeps records in a file that survives a crash.
//
// The file is text. Its first line names the format, and each later line is a
// checksum and a record:
//
//	sudoku journal 1
//	5c3a41d0 {"clues":16}
//
// The checksum is the CRC-32 of all the records so far, so a line that is torn,
// changed or missing ends the journal there. What comes before is still good.
package journal

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
)

const (
	magic     = "sudoku journal "
	firstLine = magic + "1\n"
	sumLen    = len("01234567 ")
)

// extent is the good part of a file.
type extent struct {
	bytes int64
	sum   uint32
}

// Read passes each good record of the journal at path to visit.
func Read(path string, visit func(record []byte) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = scan(path, file, visit)
	return err
}

func scan(name string, file io.Reader, visit func(record []byte) error) (good extent, err error) {
	text := bufio.NewReader(file)
	start, err := text.Peek(len(firstLine))
	switch {
	case err != nil && err != io.EOF:
		return good, err
	case err == io.EOF && strings.HasPrefix(firstLine, string(start)):
		return good, nil
	case string(start) == firstLine[:len(firstLine)-1]+"\r":
		return good, fmt.Errorf("%s: the journal's line ends were changed: copy it as a binary file", name)
	case string(start) != firstLine && bytes.HasPrefix(start, []byte(magic)):
		return good, fmt.Errorf("%s: the journal is in a format that this version cannot read", name)
	case string(start) != firstLine:
		return good, fmt.Errorf("%s: not a journal", name)
	}
	text.Discard(len(firstLine))
	good.bytes = int64(len(firstLine))

	for number := 2; ; number++ {
		line, err := text.ReadBytes('\n')
		if err == io.EOF {
			return good, nil
		} else if err != nil {
			return good, err
		}
		record := line[min(sumLen, len(line)-1) : len(line)-1]
		sum := crc32.Update(good.sum, crc32.IEEETable, record)
		if !bytes.HasPrefix(line, appendSum(nil, sum)) {
			if number == 2 { // the first record says whose journal this is
				return good, fmt.Errorf("%s:%d: the journal is damaged: delete it to do its work again", name, number)
			}
			return good, nil
		}
		if err := visit(record); err != nil {
			return good, fmt.Errorf("%s:%d: %w", name, number, err)
		}
		good = extent{good.bytes + int64(len(line)), sum}
	}
}

func appendSum(dst []byte, sum uint32) []byte { return fmt.Appendf(dst, "%08x ", sum) }

// file is what a Writer needs of an open file.
type file interface {
	io.WriteCloser
	Sync() error
}

// Writer adds records to a journal.
type Writer struct {
	// Dropped is the number of bytes that Open cut off after the last good record.
	Dropped int64

	file file
	good extent
	err  error
}

// Open creates the journal at path if need be, and passes its good records to
// visit. Unless that fails, it cuts off what follows them. It refuses a journal
// that another Writer has open.
func Open(path string, visit func(record []byte) error) (w *Writer, err error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			f.Close()
		}
	}()
	if !tryLock(f) {
		return nil, errors.New(path + ": another process is writing this journal")
	}
	good, err := scan(path, f, visit)
	if err != nil {
		return nil, err
	}
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	if err := f.Truncate(good.bytes); err != nil {
		return nil, err
	}
	if _, err := f.Seek(good.bytes, io.SeekStart); err != nil {
		return nil, err
	}
	return &Writer{Dropped: size - good.bytes, file: f, good: good}, nil
}

// Append returns once a record, which must be one line, is on the disk. After an
// error the file may end in part of a line, so nothing more is written.
func (w *Writer) Append(record []byte) error {
	if w.err != nil {
		return w.err
	}
	var text []byte
	if w.good.bytes == 0 {
		text = []byte(firstLine)
	}
	sum := crc32.Update(w.good.sum, crc32.IEEETable, record)
	text = append(append(appendSum(text, sum), record...), '\n')
	_, w.err = w.file.Write(text)
	if w.err == nil {
		w.err = w.file.Sync()
	}
	w.good = extent{w.good.bytes + int64(len(text)), sum}
	return w.err
}

// Close releases the journal.
func (w *Writer) Close() error { return w.file.Close() }
