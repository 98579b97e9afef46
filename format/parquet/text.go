package parquet

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	meta "github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/codec/source"
)

// appendColumn adds a column of the current row to r.text. Lists and structs are JSON.
func (r *reader) appendColumn(n *node) source.Type {
	c := &r.cursors[n.first]
	switch {
	case c.def() < n.def && !n.isRepeated():
		r.skip(n)
		return source.Null
	case n.children != nil || n.isRepeated():
		r.appendJSON(n)
		return source.JSON
	}
	r.text = r.texts[n.first].append(r.text, c.take())
	r.checkLength()
	return r.texts[n.first].Type
}

func (r *reader) checkLength() {
	if len(r.text) > source.MaxRecord {
		panic(failure{errRowTooLarge})
	}
}

// skip passes a node that is absent, for which each of its leaves has one entry.
func (r *reader) skip(n *node) {
	for i := n.first; i < n.end; i++ {
		r.cursors[i].take()
	}
}

func (r *reader) appendJSON(n *node) {
	c := &r.cursors[n.first]
	switch isAbsent := c.def() < n.def; {
	case isAbsent && n.isRepeated():
		r.skip(n)
		r.text = append(r.text, "[]"...)
	case isAbsent:
		r.skip(n)
		r.text = append(r.text, "null"...)
	case n.isRepeated():
		for before := byte('['); before == '[' || c.continues(n.rep); before = ',' {
			r.text = append(r.text, before)
			r.appendPresent(n)
			r.checkLength()
		}
		r.text = append(r.text, ']')
	default:
		r.appendPresent(n)
	}
}

func (r *reader) appendPresent(n *node) {
	switch {
	case n.children == nil:
		r.text = r.texts[n.first].appendJSON(r.text, r.cursors[n.first].take())
	case n.isWrapper:
		r.appendJSON(n.children[0])
	default:
		before := byte('{')
		for _, child := range n.children {
			r.text = append(source.AppendQuoted(append(r.text, before), child.Name), ':')
			r.appendJSON(child)
			before = ','
		}
		r.text = append(r.text, '}')
	}
}

const gridCells = 81

// appendDigits is the quick way through a column that has a 9×9 grid of integers, in one
// page. It adds a character for each, or does nothing and returns false.
func (r *reader) appendDigits(n *node) bool {
	c := &r.cursors[n.first]
	if c.leaf.rep == 0 || n.end > n.first+1 || !r.texts[n.first].isInteger || !c.more() {
		return false
	}
	// The entry after them has to be in view, to show that the row ends there.
	reps, defs := c.reps[c.entry:], c.defs[c.entry:]
	if len(reps) <= gridCells || bytes.IndexByte(reps[1:gridCells+1], 0) != gridCells-1 {
		return false
	}
	if bytes.Count(defs[:gridCells], []byte{c.leaf.def}) != gridCells {
		return false
	}
	var word [gridCells]byte
	for i := range word {
		digit := unsigned(c.valueAt(c.value + i))
		if digit > 9 {
			return false
		}
		word[i] = '0' + byte(digit)
	}
	r.text = append(r.text, word[:]...)
	c.entry, c.value = c.entry+gridCells, c.value+gridCells
	return true
}

// appendField appends a field of CSV that keeps to one line.
func appendField(dst, text []byte) []byte {
	has := func(c byte) bool { return bytes.IndexByte(text, c) >= 0 }
	if !has(',') && !has('"') && !has('\n') && !has('\r') {
		return append(dst, text...)
	}
	return source.AppendField(dst, strings.ReplaceAll(strings.ReplaceAll(string(text), "\n", " "), "\r", " "), ',')
}

// leafText is how the values of a leaf are shown.
type leafText struct {
	source.Type
	append    func(dst, value []byte) []byte
	isInteger bool
}

func (t *leafText) appendJSON(dst, value []byte) []byte {
	if t.isInteger {
		return t.append(dst, value)
	}
	return source.Value{Type: t.Type, Text: string(t.append(nil, value))}.AppendJSON(dst)
}

// unsigned and signed read a value of four or eight bytes.
func unsigned(value []byte) uint64 {
	if len(value) == 4 {
		return uint64(binary.LittleEndian.Uint32(value))
	}
	return binary.LittleEndian.Uint64(value)
}

func signed(value []byte) int64 {
	if len(value) == 4 {
		return int64(int32(binary.LittleEndian.Uint32(value)))
	}
	return int64(binary.LittleEndian.Uint64(value))
}

func textOf(leaf *node) leafText {
	t := leafText{Type: source.Number, isInteger: leaf.isInteger()}
	switch logical := leaf.logicalType().(type) {
	case *meta.JsonType:
		t.Type, t.append = source.JSON, appendBytes
	case *meta.UUIDType:
		t.Type, t.append = source.String, appendUUID
	case *meta.DecimalType:
		t.append = func(dst, value []byte) []byte { return appendDecimal(dst, value, leaf, int(logical.Scale)) }
	case *meta.DateType:
		return timeText(24*time.Hour, time.DateOnly)
	case *meta.TimeType:
		return timeText(logical.Unit.Value.Duration(), clockLayout)
	case *meta.TimestampType:
		if logical.IsAdjustedToUTC {
			return timeText(logical.Unit.Value.Duration(), stampLayout+"Z")
		}
		return timeText(logical.Unit.Value.Duration(), stampLayout)
	case *meta.IntType:
		t.append = appendUnsigned
		if logical.IsSigned {
			t.append = appendSigned
		}
	default:
		t.Type, t.append = physicalText(leaf.Type.V)
	}
	return t
}

func physicalText(physical meta.Type) (source.Type, func(dst, value []byte) []byte) {
	switch physical {
	case meta.Boolean:
		return source.Bool, func(dst, value []byte) []byte { return strconv.AppendBool(dst, value[0] != 0) }
	case meta.Int32, meta.Int64:
		return source.Number, appendSigned
	case meta.Float, meta.Double:
		return source.Number, appendFloat
	case meta.Int96:
		return source.Time, appendOldStamp
	}
	return source.String, appendBytes
}

func appendSigned(dst, value []byte) []byte   { return strconv.AppendInt(dst, signed(value), 10) }
func appendUnsigned(dst, value []byte) []byte { return strconv.AppendUint(dst, unsigned(value), 10) }

func appendFloat(dst, value []byte) []byte {
	if len(value) == 4 {
		return strconv.AppendFloat(dst, float64(math.Float32frombits(uint32(unsigned(value)))), 'g', -1, 32)
	}
	return strconv.AppendFloat(dst, math.Float64frombits(unsigned(value)), 'g', -1, 64)
}

// appendBytes shows in hexadecimal what is not text.
func appendBytes(dst, value []byte) []byte {
	if !utf8.Valid(value) || bytes.IndexByte(value, 0) >= 0 {
		return hex.AppendEncode(dst, value)
	}
	return append(dst, value...)
}

func appendUUID(dst, value []byte) []byte {
	for _, part := range [][]byte{value[:4], value[4:6], value[6:8], value[8:10]} {
		dst = append(hex.AppendEncode(dst, part), '-')
	}
	return hex.AppendEncode(dst, value[10:])
}

// maxDecimal is the most bytes, and the most places, of a decimal that is worked out.
const maxDecimal = 100

func appendDecimal(dst, value []byte, leaf *node, scale int) []byte {
	if len(value) > maxDecimal || scale < 0 || scale > maxDecimal {
		return hex.AppendEncode(dst, value)
	}
	whole := new(big.Int).SetBytes(value) // most significant first, in two's complement
	if leaf.Type.V == meta.Int32 || leaf.Type.V == meta.Int64 {
		whole.SetInt64(signed(value))
	} else if len(value) > 0 && value[0] >= 0x80 {
		whole.Sub(whole, new(big.Int).Lsh(big.NewInt(1), uint(8*len(value))))
	}
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)
	return append(dst, new(big.Rat).SetFrac(whole, unit).FloatString(scale)...)
}

const (
	clockLayout = "15:04:05.999999999"
	stampLayout = time.DateOnly + "T" + clockLayout
)

// timeText is for values that count some unit from the start of 1970.
func timeText(unit time.Duration, layout string) leafText {
	seconds, perSecond := int64(max(unit/time.Second, 1)), int64(max(time.Second/unit, 1))
	return leafText{Type: source.Time, append: func(dst, value []byte) []byte {
		count := signed(value)
		return time.Unix(count/perSecond*seconds, count%perSecond*int64(unit)).UTC().AppendFormat(dst, layout)
	}}
}

// appendOldStamp reads the nanoseconds of a day and its Julian number, as Spark writes them.
func appendOldStamp(dst, value []byte) []byte {
	const startOf1970, secondsPerDay = 2_440_588, 24 * 60 * 60
	days, nanoseconds := signed(value[8:])-startOf1970, signed(value[:8])
	return time.Unix(days*secondsPerDay, nanoseconds).UTC().AppendFormat(dst, stampLayout)
}
