package parquet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"

	meta "github.com/parquet-go/parquet-go/format"
)

// maxPageHeader leaves room for the least and greatest values, which a header may quote.
const maxPageHeader = 32 << 10

// cursor steps through the entries of one leaf in a row group, and holds a page at a time.
type cursor struct {
	leaf   *node
	reader *reader
	codec  meta.CompressionCodec
	at     int64 // the next page, in the file
	end    int64 // of the last one
	left   int64 // the entries after this page

	unpacked   []byte
	reps, defs []byte
	values     values
	dictionary values
	indexes    []int32 // into dictionary, if isIndexed
	isIndexed  bool
	entry      int // the next of the page
	value      int

	dictionaryBytes, pageBytes int64
	taken                      run // of the row that is being read
}

// run is some entries of a leaf, with their values as the encoding PLAIN has them.
type run struct{ reps, defs, plain []byte }

func (c *cursor) start(chunk *meta.ColumnMetaData) {
	c.codec, c.at, c.left = chunk.Codec, chunk.DataPageOffset, chunk.NumValues
	if chunk.DictionaryPageOffset > 0 {
		c.at = min(c.at, chunk.DictionaryPageOffset)
	}
	c.end, c.dictionary = min(c.at+chunk.TotalCompressedSize, c.reader.file.Size()), values{}
}

// more reports whether the row group has another entry, and makes it the current one.
func (c *cursor) more() bool {
	return c.entry < len(c.defs) || c.turnPage()
}

func (c *cursor) turnPage() bool {
	for c.entry == len(c.defs) && c.left > 0 {
		if err := c.readPage(); err != nil {
			panic(failure{err})
		}
	}
	return c.entry < len(c.defs)
}

// def returns the definition level of the current entry, which there must be.
func (c *cursor) def() byte {
	if !c.more() {
		panic(failure{errRows})
	}
	return c.defs[c.entry]
}

// continues reports whether the current entry adds to the list at a repetition level.
func (c *cursor) continues(rep byte) bool { return c.more() && c.reps[c.entry] >= rep }

// take passes the current entry, and returns its value if it has one.
func (c *cursor) take() (value []byte) {
	hasValue := c.def() == c.leaf.def
	if hasValue {
		value = c.valueAt(c.value)
		c.value++
	}
	if c.reader.keepsRuns {
		c.taken.reps, c.taken.defs = append(c.taken.reps, c.reps[c.entry]), append(c.taken.defs, c.defs[c.entry])
		if hasValue {
			c.taken.plain = appendPlain(c.taken.plain, c.leaf, value)
		}
	}
	c.entry++
	return value
}

func (c *cursor) valueAt(i int) []byte {
	if c.isIndexed {
		return c.dictionary.at(int(c.indexes[i]))
	}
	return c.values.at(i)
}

func appendPlain(dst []byte, leaf *node, value []byte) []byte {
	if leaf.Type.V == meta.ByteArray {
		dst = binary.LittleEndian.AppendUint32(dst, uint32(len(value)))
	}
	return append(dst, value...)
}

// cutRun returns the entries that were taken since the last call.
func (c *cursor) cutRun() run {
	// Rows share blocks of memory, to save three allocations each.
	after := func(used []byte) []byte {
		if cap(used) < 2*len(used) {
			return make([]byte, 0, min(32*len(used), 64<<10))
		}
		return used[len(used):]
	}
	r := c.taken
	c.taken = run{after(r.reps), after(r.defs), after(r.plain)}
	return r
}

func (c *cursor) readPage() error {
	var header meta.PageHeader
	packed, err := c.readPacked(&header)
	if err != nil {
		return err
	}
	switch header.Type {
	case meta.DictionaryPage:
		return c.readDictionary(&header, packed)
	case meta.DataPage:
		return c.readOldPage(&header, packed)
	case meta.DataPageV2:
		return c.readNewPage(&header, packed)
	}
	return errPage
}

// readPacked reads a page's header, and its body as it is in the file.
func (c *cursor) readPacked(header *meta.PageHeader) ([]byte, error) {
	r := c.reader
	if err := r.file.Check(); err != nil {
		return nil, err
	}
	r.packed = resized(r.packed, maxPageHeader)
	arrived, err := r.file.ReadAt(r.packed, c.at)
	if err != nil && err != io.EOF {
		return nil, err
	}
	headerLen, ok := unmarshal(r.packed[:arrived], header)
	body, length := c.at+int64(headerLen), int64(header.CompressedPageSize)
	if !ok || length < 0 || header.UncompressedPageSize < 0 || body+length > c.end {
		return nil, errors.New("a page's header cannot be read")
	}
	if err := c.reserve(header); err != nil {
		return nil, err
	}
	r.packed, c.at = resized(r.packed, int(length)), body+length
	if _, err := r.file.ReadAt(r.packed, body); err != nil {
		return nil, err
	}
	if header.CRC != 0 && uint32(header.CRC) != crc32.ChecksumIEEE(r.packed) {
		return nil, errors.New("a page fails its checksum")
	}
	return r.packed, nil
}

// reserve counts the memory that a page will take, with those of the other leaves.
func (c *cursor) reserve(header *meta.PageHeader) error {
	old, v2 := &header.DataPageHeader.V, &header.DataPageHeaderV2.V
	entries := int64(max(old.NumValues, v2.NumValues, header.DictionaryPageHeader.V.NumValues))
	perEntry := int64(2) // its levels
	switch encoding := max(old.Encoding, v2.Encoding); {
	case encoding == meta.Plain && c.leaf.width() > 1:
	case encoding == meta.DeltaBinaryPacked:
		perEntry += 2 * int64(c.leaf.width())
	default:
		perEntry += 4 // an index or an offset
	}
	held := &c.pageBytes
	if header.Type == meta.DictionaryPage {
		held = &c.dictionaryBytes
	}
	// Memory is kept for the next page, so the largest so far is what counts.
	growth := max(0, int64(header.UncompressedPageSize)+entries*perEntry-*held)
	*held += growth
	c.reader.heldBytes += growth
	if c.reader.heldBytes+int64(header.CompressedPageSize) > maxPages {
		return errPagesTooLarge
	}
	return nil
}

func (c *cursor) unpack(packed []byte, length int, codec meta.CompressionCodec) error {
	c.unpacked = resized(c.unpacked, length)
	if length == 0 {
		return nil
	}
	return decompress(c.unpacked, packed, codec)
}

func (c *cursor) readDictionary(header *meta.PageHeader, packed []byte) error {
	if err := c.unpack(packed, int(header.UncompressedPageSize), c.codec); err != nil {
		return err
	}
	count := int(header.DictionaryPageHeader.V.NumValues)
	return c.dictionary.decode(bytes.Clone(c.unpacked), c.leaf, meta.Plain, count)
}

// readOldPage reads the first version, in which the levels are compressed with the values.
func (c *cursor) readOldPage(header *meta.PageHeader, packed []byte) error {
	if err := c.unpack(packed, int(header.UncompressedPageSize), c.codec); err != nil {
		return err
	}
	var reps, defs []byte
	rest := slices.Clip(c.unpacked)
	if c.leaf.rep > 0 {
		reps, rest = cutPrefixed(rest)
	}
	if c.leaf.def > 0 {
		defs, rest = cutPrefixed(rest)
	}
	h := &header.DataPageHeader.V
	return c.decode(reps, defs, rest, h.Encoding, int(h.NumValues))
}

func (c *cursor) readNewPage(header *meta.PageHeader, packed []byte) error {
	h, codec := &header.DataPageHeaderV2.V, c.codec
	if h.IsCompressed.Valid && !h.IsCompressed.V {
		codec = meta.Uncompressed
	}
	repsEnd := int(h.RepetitionLevelsByteLength)
	defsEnd := repsEnd + int(h.DefinitionLevelsByteLength)
	if repsEnd < 0 || defsEnd < repsEnd {
		return errPage
	}
	if err := c.unpack(packed[defsEnd:], int(header.UncompressedPageSize)-defsEnd, codec); err != nil {
		return err
	}
	return c.decode(packed[:repsEnd], packed[repsEnd:defsEnd], c.unpacked, h.Encoding, int(h.NumValues))
}

func (c *cursor) decode(reps, defs, data []byte, encoding meta.Encoding, entries int) (err error) {
	if int64(entries) > c.left {
		return errRows
	}
	c.entry, c.value, c.left = 0, 0, c.left-int64(entries)
	if c.reps, err = decodeLevels(c.reps, reps, c.leaf.rep, entries); err != nil {
		return err
	}
	if c.defs, err = decodeLevels(c.defs, defs, c.leaf.def, entries); err != nil {
		return err
	}
	count := bytes.Count(c.defs, []byte{c.leaf.def})
	//lint:ignore SA1019 files still have it
	c.isIndexed = encoding == meta.RLEDictionary || encoding == meta.PlainDictionary
	if c.isIndexed {
		c.indexes, err = decodeIndexes(c.indexes, data, count)
		return err
	}
	return c.values.decode(data, c.leaf, encoding, count)
}
