package source

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

// Row is a row of a Container.
type Row struct {
	Values    []Value
	IsHeader  bool // it surely has the names of the columns
	EndsSheet bool // it is no row, and another table may follow
	Native    any  // the container's own form of the row, for its writer
}

// Rows is a Container that is being read. It ends with io.EOF.
type Rows interface{ ReadRow() (Row, error) }

// Skimmer is Rows that have one header, and can give those after it far more quickly as
// mere text.
type Skimmer interface {
	// SkimRow appends the next row as one line of CSV, with its end.
	SkimRow(dst []byte) ([]byte, error)
}

// Container is a kind of file that holds typed rows, and no text.
type Container struct {
	Name  string
	Magic string // its first bytes
	Limit int64  // the most bytes that are held in memory, where a stream cannot seek
	Open  func(File) (Rows, error)
}

// File is the bytes of a Container.
type File struct {
	*io.SectionReader

	// Check is to be called during long work. Its error ends the reading.
	Check func() error

	// NoteRest is [Source.NoteRest].
	NoteRest func(what string)
}

// SheetBreak is the line that stands for the end of a sheet.
const SheetBreak = "\f"

// openContainer opens the stream r, whose first bytes are in head.
func (s *Source) openContainer(c *Container, r io.Reader, head *bufio.Reader) (io.Reader, error) {
	content := inPlace(r, head.Buffered())
	if content == nil {
		packed, err := io.ReadAll(io.LimitReader(head, c.Limit+1))
		if err != nil {
			return nil, err
		}
		if int64(len(packed)) > c.Limit {
			return nil, fmt.Errorf("this %s file is past the limit of %d MiB for a stream", c.Name, c.Limit>>20)
		}
		content = io.NewSectionReader(bytes.NewReader(packed), 0, int64(len(packed)))
	}
	rows, err := c.Open(File{content, s.check, s.NoteRest})
	s.Format, s.rows = c.Name, &rowLines{rows: rows, first: 1}
	if s.NeedsNoTypes {
		s.rows.skimmer, _ = rows.(Skimmer)
	}
	return s.rows, err
}

// inPlace returns the whole of a stream that can seek, given how much was read.
func inPlace(r io.Reader, read int) *io.SectionReader {
	file, ok := r.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok {
		return nil
	}
	start, startErr := file.Seek(-int64(read), io.SeekCurrent)
	end, endErr := file.Seek(0, io.SeekEnd)
	if startErr != nil || endErr != nil {
		return nil
	}
	return io.NewSectionReader(file, start, end-start)
}

// IsTyped reports whether lines stand for typed rows, and so are more than their text.
func (s *Source) IsTyped() bool { return s.rows != nil && s.rows.skimmer == nil }

// Row returns the typed row that a line stands for, or nil if it is only text. The
// line must have been read since Begin.
func (s *Source) Row(line int) *Row {
	if s.rows == nil || s.rows.skimmer != nil && line > 1 {
		return nil
	}
	return &s.rows.kept[line-s.rows.first]
}

// rowLines shows each row as one line of CSV, for detection and for the grids that
// lie in a sheet. It keeps the rows themselves, for tables.
type rowLines struct {
	rows    Rows
	skimmer Skimmer // if set, only the header is kept
	kept    []Row
	first   int // the line of kept[0]
	text    bytes.Buffer
	err     error
}

func (r *rowLines) Read(p []byte) (int, error) {
	for r.text.Len() < len(p) && r.err == nil {
		var line []byte
		if r.skimmer != nil && r.kept != nil {
			line, r.err = r.skimmer.SkimRow(r.text.AvailableBuffer())
		} else {
			line, r.err = r.keepRow(r.text.AvailableBuffer())
		}
		r.text.Write(line)
	}
	if r.text.Len() == 0 {
		return 0, r.err
	}
	return r.text.Read(p)
}

// keepRow reads a row, and returns its line in an empty buffer.
func (r *rowLines) keepRow(buffer []byte) ([]byte, error) {
	row, err := r.rows.ReadRow()
	if err != nil {
		return nil, err
	}
	r.kept = append(r.kept, row)
	line := row.AppendCSV(buffer)
	for i, c := range line {
		if c == '\r' || c == '\n' {
			line[i] = ' '
		}
	}
	return append(line, '\n'), nil
}

// forget lets go of the rows up to a line.
func (r *rowLines) forget(line int) {
	if r.skimmer == nil {
		r.kept, r.first = r.kept[line+1-r.first:], line+1
	}
}

// AppendCSV appends the row, with commas and without a line end.
func (row *Row) AppendCSV(dst []byte) []byte {
	if row.EndsSheet {
		return append(dst, SheetBreak...)
	}
	for i, value := range row.Values {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = AppendField(dst, value.Guarded(), ',')
	}
	return dst
}
