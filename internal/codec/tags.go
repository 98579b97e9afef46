package codec

import (
	"strings"

	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// add gives a part its text. Rules and clues add up, and otherwise the first text stands.
func (f *Texts) add(which Part, text string) {
	switch {
	case f[which] == "":
		f[which] = text
	case text != "" && (which == Rules || which == Clues):
		f[which] += " " + text
	}
}

// Add takes the parts of another record's texts that f lacks, and all its rules.
func (f *Texts) Add(other *Texts) {
	for which, text := range other {
		f.add(Part(which), text)
	}
}

// CutTags takes each NAME=VALUE for the rules and the like out of text. One that only
// looks like a rule is taken too, to be refused by name when the rules are read. So are
// the cells or the names that stand loose after a tag.
func (f *Texts) CutTags(text string) string {
	if !strings.Contains(text, "=") {
		return text
	}
	var rest, rules, clues strings.Builder
	last := NoPart // of the tag that only gaps have followed
	for text = rule.CloseUp(text); text != ""; {
		end := strings.IndexAny(text, " \t\"")
		if end < 0 {
			end = len(text)
		}
		name, _, _ := strings.Cut(text[:end], "=")
		if at := strings.LastIndexAny(name, ",;|"); at >= 0 && len(name) < end { // a tag that ends a row of fields
			end = at + 1
		}
		word := text[:max(end, 1)]
		text = text[len(word):]
		which, value := partOfTag(word)
		if last == Clues && rule.StartsWithCell(word) || last == Rules && IsExtraName(strings.TrimRight(word, ",;")) {
			which, value = last, word
		}
		if !notation.GapChars.Spans(word) {
			last = which
		}
		switch {
		case which == Rules:
			rules.WriteString(" " + value)
		case which == Clues:
			clues.WriteString(" " + value)
		case which != NoPart && f[which] == "":
			f[which] = value
		default:
			rest.WriteString(word)
		}
	}
	f.add(Rules, strings.TrimSpace(rules.String()))
	f.add(Clues, strings.TrimSpace(clues.String()))
	return strings.TrimRight(rest.String(), " ")
}

var nameChars = notation.SetOf("abcdefghijklmnopqrstuvwxyz_-+")

// partOfTag returns the part that a word gives, if it is a tag, and its text.
func partOfTag(word string) (Part, string) {
	name, value, _ := strings.Cut(word, "=")
	if value == "" || name == "" || !nameChars.Spans(strings.ToLower(name)) {
		return NoPart, ""
	}
	cells := countCellNames(value)
	if cells > 1 || cells == 1 && (rule.Find(name) != nil || strings.Contains(value, ":")) {
		return Clues, word
	}
	if which := PartNamed(name); which >= Candidates {
		return which, value
	}
	switch kind := ruleNameOf(name); {
	case kind == namesVariant && isRuleWord(value):
		return Rules, value
	case kind == namesBox && isBoxShape(value):
		return Box, value
	case kind == namesBoxRows:
		return BoxRows, notation.PlainCell(value)
	case kind == namesBoxCols:
		return BoxCols, notation.PlainCell(value)
	case kind != namesRule:
		return NoPart, ""
	case isYes(value):
		return Rules, strings.ReplaceAll(name, "_", "")
	case isNo(value):
		return Rules, ""
	}
	return Clues, word
}

// countCellNames counts the names such as r4c5 in a text.
func countCellNames(text string) (count int) {
	isGap := func(r rune) bool { return !notation.LetterChars.Has(r) && !notation.DigitChars.Has(r) }
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if len(word) >= 4 && word[0]|0x20 == 'r' && new(rule.Place).UnmarshalText([]byte(word)) == nil {
			count++
		}
	}
	return count
}

// IsExtraName reports whether a word is just the name of an extra, as Constraint.String gives it.
func IsExtraName(word string) bool {
	const shortest = 6 // its aliases, such as "x", are everyday words
	if len(word) < shortest || !notation.LetterChars.Has(rune(word[0])) {
		return false
	}
	kind := rule.Find(word)
	return kind != nil && kind.IsExtra()
}

// HasRules reports whether some tags surely change the puzzle, as layout=compact does not.
func (f *Texts) HasRules() bool { return f[Rules]+f[Clues] != "" || len(f[Regions]) >= 16 }
