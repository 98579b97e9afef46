package codec

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// ruleName is how surely the name of a column, a key or a tag speaks of a rule.
type ruleName uint8

const (
	namesNoRule  ruleName = iota
	namesRule             // "antiknight", "cages"
	namesKind             // "sum", "index": a kind of clue, and an everyday word
	namesVariant          // "variant", "type": its value may name a rule
	namesClues            // "clues": mostly a count of givens
	namesBox              // "box_shape"
	namesBoxRows          // "box_height"
	namesBoxCols          // "box_width"
)

// ruleWords are what other programs call rules, as plainWord gives them.
const ruleWords = " cage killer killercage littlekiller littlekillersum thermo thermometer arrow kropki" +
	" kropkidot whitedot blackdot xv sandwich sandwichsum xsum whisper germanwhisper renban palindrome" +
	" betweenline regionsumline zipperline entropicline quadruple extraregion extraconstraint constraint" +
	" consecutive nonconsecutive oddeven greaterthan inequality inequalitie jigsaw irregular hyper" +
	" knightsmove kingsmove antiqueen disjointgroup diagonal+ "

var wordGaps = notation.SetOf("_- ")

// closedUp returns a name without its case or its gaps.
func closedUp(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), wordGaps.Has), "")
}

// plainWord returns a name without its case, its gaps, its plural or a word such as "is".
func plainWord(name string) string {
	word := strings.TrimPrefix(strings.TrimPrefix(closedUp(name), "is"), "has")
	return strings.TrimSuffix(strings.TrimSuffix(word, "sudoku"), "s")
}

// extraNamed returns the extra that a name stands for in any spelling, or nil.
func extraNamed(name string) *rule.Kind {
	word := plainWord(name)
	if word == "sudokux" || word == "x" && len(name) > len("is_x") { // and not a coordinate
		return rule.Diagonal
	}
	kind := cmp.Or(rule.Find(name), rule.Find(word), rule.Find(word+"s"))
	if kind == nil || !kind.IsExtra() {
		return nil
	}
	return kind
}

func isRuleWord(name string) bool {
	const longest = 40
	return len(name) > 1 && len(name) <= longest &&
		(extraNamed(name) != nil || strings.Contains(ruleWords, " "+plainWord(name)+" "))
}

var variantWords = []string{
	"variant", "type", "puzzletype", "gametype", "sudokutype", "mode", "gamemode", "rule", "ruleset",
}

func ruleNameOf(name string) ruleName {
	closed := closedUp(name[:min(len(name), 40)])
	switch word := plainWord(closed); {
	case isRuleWord(name):
		return namesRule
	case slices.Contains(variantWords, word):
		return namesVariant
	case word == "clue":
		return namesClues
	case rule.Find(word) != nil, closed == "dots", closed == "lines":
		return namesKind
	}
	return boxNameOf(closed)
}

func isYes(text string) bool {
	return slices.Contains([]string{"true", "yes", "y", "on", "1"}, strings.ToLower(text))
}

func isNo(text string) bool {
	noes := []string{"", "false", "no", "n", "off", "0", "none", "null", "[]", "{}"}
	return slices.Contains(noes, strings.ToLower(text))
}

// Key is what the name of a column or a JSON key says about its values.
type Key struct {
	Part      Part
	IsIgnored bool
	rule      ruleName
}

// KeyOf returns what a name says.
func (in *Input) KeyOf(name string) Key {
	const mostKept = 256
	key, isKept := in.keys[name]
	if isKept || notation.IsNumber(name) && in.Ignore == nil {
		return key
	}
	isSame := func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), strings.TrimSpace(name)) }
	switch part := in.partOf(name); {
	case slices.ContainsFunc(in.Ignore, isSame):
		key.IsIgnored = true
	case part == NoPart:
		key.rule = ruleNameOf(name)
	default:
		key.Part = part
	}
	if in.keys == nil {
		in.keys = map[string]Key{}
	}
	if len(in.keys) < mostKept {
		in.keys[name] = key
	}
	return key
}

// partOf returns the part that a name stands for. Where the puzzles are the isomorphs that
// shuffle wrote, the grids that go with them have a prefix, and the others are the original's.
func (in *Input) partOf(name string) Part {
	part := PartNamed(name)
	if !strings.EqualFold(in.Column, "isomorph") {
		return part
	}
	if moved, ok := strings.CutPrefix(name, "isomorph_"); ok {
		return PartNamed(moved)
	}
	if part == Solution || part == Entries || part == Marks {
		return NoPart
	}
	return part
}

// IsRule reports whether the values may be rules.
func (k Key) IsRule() bool { return k.Part >= Box || k.rule != namesNoRule }

// IsBoxSides reports whether the values are the sides of a box.
func (k Key) IsBoxSides() bool { return k.rule >= namesBox }

// IsWeak reports whether a number under the name is surely no rule.
func (k Key) IsWeak() bool { return k.rule != namesRule && !k.IsBoxSides() && k.Part == NoPart }

// SetRule takes the value of a column or key that may be a rule, after the other parts.
// It returns an error if that is a rule which cannot be obeyed.
func (f *Texts) SetRule(key Key, name, text string) (isTaken bool, err error) {
	text = strings.TrimSpace(notation.Fold(text))
	switch {
	case key.Part == Rules:
		f.add(Rules, text)
		_, err = rule.Text{Extras: text}.Parse(0)
	case key.Part == Clues && (isNo(text) || notation.IsNumber(text)): // none, or a count
		return false, nil
	case key.Part == Clues:
		text, err = clueTags(text)
		f.add(Clues, text)
	case key.Part == Box:
		f.SetBoxSides(key, text)
		return f.Set(Box, text), nil
	case key.Part != NoPart:
		return f.Set(key.Part, text), nil
	case key.IsBoxSides():
		f.SetBoxSides(key, text)
		return false, nil
	case isNo(text):
		return false, nil
	case key.rule == namesRule && isYes(text) && extraNamed(name) != nil:
		f.add(Rules, extraNamed(name).Name)
	case key.rule == namesVariant && len(text) > 1 && extraNamed(text) != nil:
		f.add(Rules, extraNamed(text).Name)
	case !f.lacksRule(key, name, text):
		return false, nil
	default:
		err = fmt.Errorf("%s looks like a rule, and is not read: "+
			"rules go under \"rules\", and clues under \"constraints\"",
			notation.Excerpt(text))
	}
	if err != nil {
		return false, fmt.Errorf("in %.40q, %w; to pass over it, give --ignore-column %.40[1]q", name, err)
	}
	return true, nil
}

// lacksRule reports whether a value speaks of a rule that the record may not have.
func (f *Texts) lacksRule(key Key, name, text string) bool {
	isList := strings.ContainsAny(text[:1], "[{")
	hasCells := countCellNames(text) > 0
	f[Puzzle] = f.CutTags(f[Puzzle])
	isDescribed := f[Clues] != "" || f[Regions] != "" // as by "killer": true beside its cages
	switch key.rule {
	case namesRule:
		isCount := notation.IsNumber(text) && text != "1"
		return isList || hasCells || !isDescribed && !isCount || extraNamed(name) != nil
	case namesClues:
		_, err := clueTags(text)
		return hasCells && err == nil && f[Clues] == ""
	case namesKind:
		return hasCells || strings.HasPrefix(text, "[[") || strings.HasPrefix(text, "[{")
	}
	return !isDescribed && slices.ContainsFunc(strings.FieldsFunc(text, notation.GapChars.Has), isRuleWord)
}

// clueTags returns the tags for a JSON list of constraints, or those that text has.
func clueTags(text string) (string, error) {
	if text[0] == '{' {
		text = "[" + text + "]"
	}
	if text[0] != '[' {
		_, err := rule.Text{Clues: text}.Parse(0)
		return text, err
	}
	var items []json.RawMessage
	if err := json.Unmarshal([]byte(text), &items); err != nil {
		return "", err
	}
	tags := make([]string, len(items))
	for i, item := range items {
		if item[0] == '"' && json.Unmarshal(item, &tags[i]) == nil {
			continue
		}
		var spec rule.Spec
		if err := spec.UnmarshalJSON(item); err != nil {
			return "", err
		}
		tags[i] = spec.String()
	}
	return strings.Join(tags, " "), nil
}
