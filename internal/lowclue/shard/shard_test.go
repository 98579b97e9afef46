package shard

import (
	"os"
	"strings"
	"testing"
)

func TestEitherNumberingCoversEachItemOnce(t *testing.T) {
	const total = 23
	for count := 1; count <= 30; count++ {
		for first := range 2 {
			var owners [total]int
			for index := first; index < first+count; index++ {
				s, err := New(index, count)
				if err != nil {
					t.Fatal(err)
				}
				var owned int64
				for item := range owners {
					if s.Owns(int64(item)) {
						owners[item]++
						owned++
					}
				}
				if owned != s.Share(total) || owned > total/int64(count)+1 {
					t.Errorf("%v owns %d items, and its share is %d", s, owned, s.Share(total))
				}
			}
			for item, n := range owners {
				if n != 1 {
					t.Errorf("of %d shards from %d, %d own item %d", count, first, n, item)
				}
			}
		}
	}
}

func TestZeroShardIsEverything(t *testing.T) {
	var s Shard
	if !s.Owns(0) || !s.Owns(7) || s.Share(9) != 9 || s.Number() != 1 || s.Count() != 1 {
		t.Error("the zero Shard does not behave as 1/1")
	}
}

func TestSetRefuses(t *testing.T) {
	for text, cause := range map[string]string{
		"": "write I/N", "3": "write I/N", "a/b": "write I/N", "1/2/3": "write I/N",
		"1/99999999999999999999": "write I/N",
		"1/0":                    "from 1 to 4000001", "1/4000002": "from 1 to 4000001", "5/4": "no shard 5 of 4",
		"-1/4": "no shard -1 of 4",
	} {
		if err := new(Shard).Set(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Set(%q) = %v, want %q", text, err, cause)
		}
	}
}

func TestOrArrayTask(t *testing.T) {
	const unknownCount = "which does not tell the number of shards: give --shard task/N"
	for _, c := range []struct {
		chosen, env, want string
	}{
		{"", "", ""},
		{"", "ID=0 COUNT=6 MIN=0 MAX=5", "0/6"},
		{"", "ID=6 COUNT=6 MIN=1 MAX=6", "6/6"},
		{"", "ID=2 COUNT=3", "2/3"},
		{"1/1", "ID=2 COUNT=3", "1/1"},
		{"", "ID=3 COUNT=1 MIN=3 MAX=3", "the Slurm array has 1 of the tasks from 3 to 3, " + unknownCount},
		{"", "ID=0 COUNT=2 MIN=0 MAX=4", "the Slurm array has 2 of the tasks from 0 to 4, " + unknownCount},
		{"", "ID=1 COUNT=1 MIN=1 MAX=1", "the Slurm array has 1 of the tasks from 1 to 1, " + unknownCount},
		{"", "ID=0 COUNT=1 MIN=0 MAX=0", "the Slurm array has 1 of the tasks from 0 to 0, " + unknownCount},
		{"task/8", "ID=1 COUNT=1 MIN=1 MAX=1", "1/8"},
		{"task+1000/2000", "ID=7", "1007/2000"},
		{"task+1000/1500", "ID=501", "the Slurm array task is not a shard: there is no shard 1501 of 1500: count from 1 to 1500, or from 0 to 1499"},
		{"task/8", "", "--shard task/N needs a Slurm job array, and this is none: give --shard I/N"},
		{"", "ID=2", `SLURM_ARRAY_TASK_COUNT is "", not a number: give --shard I/N`},
		{"", "ID=9 COUNT=3", "the Slurm array task is not a shard: there is no shard 9 of 3: count from 1 to 3, or from 0 to 2"},
	} {
		env := map[string]string{}
		for setting := range strings.FieldsSeq(c.env) {
			name, value, _ := strings.Cut(setting, "=")
			env["SLURM_ARRAY_TASK_"+name] = value
		}
		chosen, _ := Parse(c.chosen) // "" gives the zero Shard
		s, err := chosen.OrArrayTask(func(name string) string { return env[name] })
		got := s.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.env, got, c.want)
		}
	}
}

func TestTheOutputOfALargerArrayIsNoticed(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"run2-001.csv", "run2-003.csv", "run9-002.txt", "part-17.csv"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	second, _ := New(2, 3)
	for path, isRefused := range map[string]bool{"": false, "run2-002.csv": false, "./part-2.csv": true} {
		if err := second.CheckOutput(path); (err != nil) != isRefused {
			t.Errorf("%q: got %v", path, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("3/8")
	f.Add("0/1")
	f.Add("task+3/8")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(s.String()); err != nil || again != s || !s.Owns(int64(s.Number()-1)) {
			t.Errorf("%q is %v, which reads back as %v, %v", text, s, again, err)
		}
	})
}
