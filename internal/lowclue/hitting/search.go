// Package hitting lists every choice of k cells that meets each set of a family.
//
// The search takes a cell, and looks first at the choices that have it and then
// at those that lack it, where the cell is dead. So every choice comes up once.
// A node is given up when a lower bound, which bound.go explains, says that its
// sets need more cells than it has left to choose. Sixteen nodes are bounded at
// once, each in a lane of a vector.
package hitting

import (
	"cmp"
	"context"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/lowclue/hitting/layout"
)

// stepsPerCheck is how many rounds or choices pass before the context is asked:
// a few milliseconds' worth at most.
const stepsPerCheck = 256

// Node is a part of the search: the choices that hold all the cells of Chosen
// and take their others from Live. The two must not meet.
type Node struct{ Chosen, Live Set }

// Searcher holds the memory of a search. The zero Searcher is ready to use, by
// one goroutine at a time.
type Searcher struct {
	// Nodes counts the nodes that all searches so far have bounded.
	Nodes uint64

	ctx   context.Context
	steps int
	k     int
	visit func(Set) error
	sets  []Set // the live cells of the sets that the root has not met, smallest first
	table table

	batch  *batch
	nodes  [lanes]Node
	isBusy [lanes]bool

	waiting   []sibling // a stack
	snapshots []*batch  // of the rounds that the waiting nodes came from, oldest first
}

// sibling is the second child of a node, which waits for a lane. It starts from
// its parent's weights, which take half the work of starting from a stranger's.
type sibling struct {
	Node
	deadCell       int
	snapshot, lane int // where its parent's weights are
}

// Enumerate visits each choice of k cells under a node that meets all the sets,
// in no fixed order, until visit returns an error or the context ends.
func (s *Searcher) Enumerate(ctx context.Context, sets []Set, root Node, k int, visit func(Set) error) error {
	s.ctx, s.k, s.visit = ctx, k, visit
	s.sets = unmetBySize(s.sets, sets, root)
	if len(s.sets) > 0 && s.sets[0].IsEmpty() {
		return nil
	}
	if isOpen, err := s.settle(root); !isOpen {
		return err
	}
	s.start(root)
	for s.isBusy != [lanes]bool{} {
		if err := s.checkContext(); err != nil {
			return err
		}
		if err := s.branch(s.table.bound(s.batch)); err != nil {
			return err
		}
		s.fillLanes()
	}
	return nil
}

// start puts the root in the first lane, and empties the others.
func (s *Searcher) start(root Node) {
	if s.batch == nil {
		s.batch = new(batch)
	}
	s.table.fill(s.sets)
	s.batch.reset(root.Live)
	s.nodes[0], s.isBusy, s.waiting = root, [lanes]bool{true}, s.waiting[:0]
}

// branch replaces each node that its bound allows with the child that has its
// best cell, and leaves the other child waiting.
func (s *Searcher) branch(proved bounds) error {
	snapshot := s.takeSnapshot()
	for lane, node := range &s.nodes {
		if !s.isBusy[lane] {
			continue
		}
		s.Nodes++
		slack := layout.Price*(s.k-node.Chosen.Len()) - proved.cost(lane)
		if slack < 0 {
			s.isBusy[lane] = false
			continue
		}
		cell := proved.bestCell(lane)
		without := Node{node.Chosen, node.Live.Without(Only(cell))}
		with := Node{node.Chosen.Or(Only(cell)), without.Live}

		if s.batch.excess(lane, cell) <= slack && s.hasRoom(without) {
			s.waiting = append(s.waiting, sibling{without, cell, snapshot, lane})
		}
		isOpen, err := s.settle(with)
		if err != nil {
			return err
		}
		s.nodes[lane], s.isBusy[lane] = with, isOpen
		s.batch.choose(lane, cell)
	}
	return nil
}

// takeSnapshot copies the batch to the first place that no waiting node needs.
func (s *Searcher) takeSnapshot() (index int) {
	if n := len(s.waiting); n > 0 {
		index = s.waiting[n-1].snapshot + 1
	}
	if index == len(s.snapshots) {
		s.snapshots = append(s.snapshots, new(batch))
	}
	copy(s.snapshots[index][:], s.batch[:s.table.rows()])
	return index
}

// fillLanes moves the newest waiting nodes into the idle lanes.
func (s *Searcher) fillLanes() {
	for lane, isBusy := range &s.isBusy {
		if isBusy || len(s.waiting) == 0 {
			continue
		}
		next := &s.waiting[len(s.waiting)-1]
		s.waiting = s.waiting[:len(s.waiting)-1]
		s.batch.copyLane(lane, s.snapshots[next.snapshot], next.lane, s.table.rows())
		s.batch.kill(lane, next.deadCell)
		s.nodes[lane], s.isBusy[lane] = next.Node, true
	}
}

// hasRoom reports whether a node has enough live cells to make up a choice.
func (s *Searcher) hasRoom(node Node) bool { return node.Chosen.Or(node.Live).Len() >= s.k }

// settle visits the choices of a node that has met every set, or has at most one
// cell left to choose. Any other node that may hold a choice is open, and needs a lane.
func (s *Searcher) settle(node Node) (isOpen bool, err error) {
	left := s.k - node.Chosen.Len()
	if left < 0 || !s.hasRoom(node) {
		return false, nil
	}
	for _, set := range s.sets {
		if set.Meets(node.Chosen) {
			continue
		}
		if left > 1 {
			return true, nil
		}
		node.Live = node.Live.And(set)
		if left == 0 || node.Live.IsEmpty() {
			return false, nil
		}
	}
	return false, s.visitAll(node, left)
}

// visitAll visits every way to choose the cells that a node has left.
func (s *Searcher) visitAll(node Node, left int) error {
	if left == 0 {
		return cmp.Or(s.checkContext(), s.visit(node.Chosen))
	}
	for cell := range node.Live.All() {
		if node.Live.Len() < left {
			break
		}
		node.Live = node.Live.Without(Only(cell))
		if err := s.visitAll(Node{node.Chosen.Or(Only(cell)), node.Live}, left-1); err != nil {
			return err
		}
	}
	return nil
}

// checkContext counts a step, and now and then says whether to stop.
func (s *Searcher) checkContext() error {
	s.steps++
	if s.steps%stepsPerCheck != 0 {
		return nil
	}
	return halt.Check(s.ctx)
}
