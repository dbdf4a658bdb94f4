//! Every way to meet a frontier's constraints, as paths through a layered graph.
//!
//! The groups are decided one at a time. A node is what the half-decided constraints still need, so
//! different choices that leave the same needs meet again in one node.
//!
//! # Example
//!
//! ```text
//! a b c d     Four unknown cells, above two numbers.
//!   1 2       The 1 touches a, b and c. The 2 touches b, c and d.
//! ```
//!
//! The groups are `a`, `bc` and `d`, and each is a layer. Below, a node is what the 1 and the 2
//! still need, and an edge is labelled with the mines that it puts in the layer's group.
//!
//! ```text
//!           a            bc           d
//! (1, 2) --0--> (1, 2) --1--> (0, 1) --1--> (0, 0)
//!    `-----1--> (0, 2)
//! ```
//!
//! With a mine in `a`, the 1 allows none in `bc`, and `d` alone cannot give the 2 both of its mines.
//! So `(0, 2)` is a dead end, and the edge to it is pruned. Every edge left in the first layer has
//! no mine, so `a` is safe; every edge in the last fills its group, so `d` is a mine. The one path
//! stands for two layouts, as either `b` or `c` is the mine. Counting those gives the odds.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::frontier::{Frontier, indices};
use super::needs::{FIELD_MASK, FieldAllocator, Needs};
use super::order;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::state::{CellState, Contradiction, Knowledge};

/// After a layer with at most this many nodes, a linear search finds equal needs faster than a hash.
const FEW_NODES: usize = 12;
/// What finding and keeping an edge costs, in the budget's units.
const EDGE_COST: usize = 4;
/// No sweep takes more numbers than this: just listing them would pass the bound on memory.
pub(crate) const MOST_NUMBERS: usize = 100_000;
/// A sweep of more numbers than this first checks that it will not run out of fields halfway.
const MANY_NUMBERS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolveError {
    /// The budget ran out, or the job was cancelled.
    Exhausted,
    /// The numbers around the one at this index cannot all be met.
    Contradiction(usize),
    /// The numbers can be met, but not with the mines that are left.
    WrongTotal,
}

impl From<Exhausted> for SolveError {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl From<Contradiction> for SolveError {
    fn from(Contradiction(index): Contradiction) -> Self {
        Self::Contradiction(index)
    }
}

/// The fewest and the most mines on the paths that lead to a node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) fewest: u32,
    pub(crate) most: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    /// How many of the layer's cells are mines.
    pub(crate) mines: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct SweepLayer {
    pub(crate) group: usize,
    pub(crate) edges: Range<usize>,
    /// The nodes that its edges leave from.
    pub(crate) nodes: Range<usize>,
}

/// Every edge lies on a path from the first node to the last.
#[derive(Debug)]
pub(crate) struct Sweep {
    pub(crate) frontier: Frontier,
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
    pub(crate) layers: Vec<SweepLayer>,
}

impl Sweep {
    /// Sweeps the frontier of these active numbers.
    pub(crate) fn new(
        known: &Knowledge,
        numbers: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<Self, SolveError> {
        if numbers.len() > MOST_NUMBERS {
            return Err(SolveError::Exhausted);
        }
        budget.spend(numbers.len() * Budget::PER_NUMBER)?;
        let frontier = Frontier::new(known, numbers);
        let mut allocator = FieldAllocator::new(&frontier);
        let order = order::order(&frontier, &known.grid);
        if numbers.len() > MANY_NUMBERS {
            let mut trial = FieldAllocator::new(&frontier);
            for &group in &order {
                trial.decide(&frontier, group)?;
            }
        }
        let mut edges = Vec::with_capacity(order.len() * 6);
        let mut layers = Vec::with_capacity(order.len());
        // The needs of each node before the current layer, and after it.
        let mut states: Vec<Needs> = vec![0];
        let mut next_states: Vec<Needs> = Vec::new();
        // Indices in `next_states`. A map from the needs themselves would take six times the memory.
        let mut seen: HashTable<u32> = HashTable::new();
        let mut first_node = 0;
        for group in order {
            let decision = allocator.decide(&frontier, group)?;
            let cells = frontier.groups[group].cells.len() as u8;
            let constraints = &frontier.groups[group].constraints;
            let first_edge = edges.len();
            let first_next = first_node + states.len();
            for (from, &needs) in (first_node..).zip(&states) {
                let needs = needs | decision.begun;
                // The group must hold what a constraint's later cells cannot, and no more than it needs.
                let (mut fewest, mut most) = (0, cells);
                for field in &decision.fields[..constraints.len()] {
                    let need = (needs >> field.shift) as u8 & FIELD_MASK;
                    fewest = fewest.max(need.saturating_sub(field.undecided));
                    most = most.min(need);
                }
                for mines in fewest..most + 1 {
                    let left = needs - decision.per_mine * Needs::from(mines);
                    let new_node = next_states.len();
                    let to = if states.len() <= FEW_NODES {
                        next_states.iter().position(|&state| state == left).unwrap_or(new_node)
                    } else {
                        let hash = |needs: Needs| FxBuildHasher.hash_one(needs);
                        let needs_of = |node: &u32| next_states[*node as usize];
                        let entry = seen.entry(
                            hash(left),
                            |node| needs_of(node) == left,
                            |node| hash(needs_of(node)),
                        );
                        *entry.or_insert(new_node as u32).get() as usize
                    };
                    if to == new_node {
                        next_states.push(left);
                    }
                    edges.push(Edge { from: from as u32, to: (first_next + to) as u32, mines });
                }
                budget.require((edges.len() - first_edge) * EDGE_COST)?;
            }
            if next_states.is_empty() {
                return Err(SolveError::Contradiction(
                    frontier.constraints[constraints[0] as usize].cell,
                ));
            }
            budget.spend((edges.len() - first_edge) * EDGE_COST)?;
            layers.push(SweepLayer {
                group,
                edges: first_edge..edges.len(),
                nodes: first_node..first_next,
            });
            first_node = first_next;
            std::mem::swap(&mut states, &mut next_states);
            next_states.clear();
            seen.clear();
        }
        let nodes = vec![Node { fewest: u32::MAX, most: 0 }; first_node + 1];
        Ok(Self { frontier, nodes, edges, layers }.pruned())
    }

    /// Drops the edges that lead to a dead end, and works out each node's fewest and most mines.
    fn pruned(mut self) -> Self {
        let mut alive = vec![false; self.nodes.len()];
        alive[self.nodes.len() - 1] = true;
        for edge in self.edges.iter().rev() {
            alive[edge.from as usize] |= alive[edge.to as usize];
        }
        self.nodes[0].fewest = 0;
        let mut kept = 0;
        for layer in &mut self.layers {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = self.edges[index];
                if alive[edge.to as usize] {
                    let from = self.nodes[edge.from as usize];
                    let to = &mut self.nodes[edge.to as usize];
                    to.fewest = to.fewest.min(from.fewest + u32::from(edge.mines));
                    to.most = to.most.max(from.most + u32::from(edge.mines));
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        self.edges.truncate(kept);
        self
    }

    /// The fewest and the most mines that the frontier can hold.
    pub(crate) fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub(crate) fn edges_of(&self, layer: &SweepLayer) -> &[Edge] {
        &self.edges[layer.edges.clone()]
    }

    /// The cells that the constraints settle, whatever the mine total is.
    pub(crate) fn settled(&self) -> impl Iterator<Item = (usize, CellState)> {
        let certain = self.layers.iter().filter_map(|layer| {
            let cells = &self.frontier.groups[layer.group].cells;
            let all_have = |mines: usize| {
                self.edges_of(layer).iter().all(|edge| usize::from(edge.mines) == mines)
            };
            let state = if all_have(0) {
                CellState::Safe
            } else if all_have(cells.len()) {
                CellState::Mine
            } else {
                return None;
            };
            Some(indices(cells).map(move |cell| (cell, state)))
        });
        certain.flatten()
    }
}
