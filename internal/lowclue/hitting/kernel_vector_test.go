//go:build (amd64 || arm64) && !purego

package hitting

import (
	"math/rand/v2"
	"testing"
)

func TestVectorCodeAgreesWithPortable(t *testing.T) {
	if !hasVectors() {
		t.Skip("this CPU has no AVX2")
	}
	random := rand.New(rand.NewPCG(8, 3))
	for round := range 40 {
		d := newDescent(random)
		for range 20 {
			twin := d.batch
			sweep(&d.batch, &d.table.members, &d.table.all)
			sweepPortable(&twin, &d.table.members, &d.table.all)
			var got, want bounds
			assess(&got, &d.batch, &d.table)
			assessPortable(&want, &twin, &d.table)
			if d.batch != twin || got != want {
				t.Fatalf("round %d: the bounds are %v, want %v", round, got, want)
			}
			d.step(random)
		}
	}
}
