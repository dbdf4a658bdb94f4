//! Every way to meet a frontier's clues, as paths through a layered graph.
//!
//! The groups are decided one at a time. A node is what the half-decided clues still need, so
//! different choices that leave the same needs meet again in one node.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::budget::Exhausted;
use super::frontier::Frontier;
use super::knowledge::Contradiction;
use super::{Budget, Knowledge, State, order};

/// Four bits for each half-decided clue.
type Needs = u128;
/// In a layer with more edges, equal needs are found by hashing.
const FEW_STATES: usize = 12;
/// What finding and keeping an edge costs, in the budget's units.
const EDGE_COST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Exhausted,
    /// The numbers around the one at this index cannot all be met.
    Clash(usize),
    /// The numbers can be met, but not with the mines that are left.
    Total,
}

impl From<Exhausted> for Halt {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl From<Contradiction> for Halt {
    fn from(Contradiction(index): Contradiction) -> Self {
        Self::Clash(index)
    }
}

/// The fewest and the most mines on the paths that lead to a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) fewest: u32,
    pub(super) most: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    /// How many of the layer's cells are mines.
    pub(super) mines: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub(super) group: usize,
    pub(super) edges: Range<usize>,
    /// The nodes that its edges leave from.
    pub(super) nodes: Range<usize>,
}

/// Every edge lies on a path from the first node to the last.
#[derive(Debug)]
pub(super) struct Sweep {
    pub(super) frontier: Frontier,
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) layers: Vec<Layer>,
}

/// What deciding one group does to the needs.
#[derive(Default)]
struct Decision {
    /// The needs of the clues that it begins.
    begun: Needs,
    /// What each mine takes off.
    unit: Needs,
    /// For each of its clues, where its need is, and how many of its cells come later.
    clues: [(u8, u8); 8],
}

/// Hands out the places in [`Needs`].
struct Places {
    free: u32,
    /// For each clue, its place and how many of its cells are undecided.
    clues: Vec<(u8, u8)>,
}

impl Places {
    fn decide(&mut self, frontier: &Frontier, group: usize) -> Result<Decision, Exhausted> {
        let group = &frontier.groups[group];
        let (mut decision, mut finished) = (Decision::default(), 0);
        for (nth, index) in group.clues.iter().enumerate() {
            let (clue, (place, undecided)) = (&frontier.clues[index], &mut self.clues[index]);
            if *undecided == clue.room {
                if self.free == 0 {
                    return Err(Exhausted);
                }
                *place = self.free.trailing_zeros() as u8;
                self.free &= self.free - 1;
                decision.begun |= Needs::from(clue.need) << (4 * *place);
            }
            *undecided -= group.cells.len() as u8;
            finished |= u32::from(*undecided == 0) << *place;
            decision.unit |= 1 << (4 * *place);
            decision.clues[nth] = (4 * *place, *undecided);
        }
        self.free |= finished;
        Ok(decision)
    }
}

impl Sweep {
    /// Sweeps the frontier of these active numbers.
    pub(super) fn new(
        known: &Knowledge,
        numbers: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Halt> {
        budget.spend(numbers.len() * 16)?;
        let frontier = Frontier::new(known, numbers);
        let mut places = Places {
            free: u32::MAX,
            clues: frontier.clues.iter().map(|clue| (0, clue.room)).collect(),
        };
        let order = order::order(&frontier, &known.grid);
        let (mut edges, mut layers) =
            (Vec::with_capacity(order.len() * 6), Vec::with_capacity(order.len()));
        let (mut states, mut next_states): (Vec<Needs>, Vec<Needs>) = (vec![0], Vec::new());
        let mut seen = FxHashMap::default();
        let mut first_node = 0;
        for group in order {
            let decision = places.decide(&frontier, group)?;
            let (cells, clues) =
                (frontier.groups[group].cells.len() as u8, frontier.groups[group].clues);
            let (first_edge, first_next) = (edges.len(), first_node + states.len());
            for (from, &needs) in (first_node..).zip(&states) {
                let needs = needs | decision.begun;
                let (mut fewest, mut most) = (0, cells);
                for &(shift, later) in &decision.clues[..clues.len()] {
                    let need = (needs >> shift) as u8 & 15;
                    (fewest, most) = (fewest.max(need.saturating_sub(later)), most.min(need));
                }
                for mines in fewest..most + 1 {
                    let left = needs - decision.unit * Needs::from(mines);
                    let to = match states.len() <= FEW_STATES {
                        true => next_states
                            .iter()
                            .position(|&state| state == left)
                            .unwrap_or(next_states.len()),
                        false => *seen.entry(left).or_insert(next_states.len()),
                    };
                    if to == next_states.len() {
                        next_states.push(left);
                    }
                    edges.push(Edge { from: from as u32, to: (first_next + to) as u32, mines });
                }
            }
            if next_states.is_empty() {
                return Err(Halt::Clash(
                    clues.iter().next().map_or(0, |clue| frontier.clues[clue].cell),
                ));
            }
            budget.spend((edges.len() - first_edge) * EDGE_COST)?;
            layers.push(Layer {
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

    /// Drops the edges that lead to a dead end, and bounds the mines on the rest.
    fn pruned(mut self) -> Self {
        let mut alive = vec![false; self.nodes.len()];
        alive[self.nodes.len() - 1] = true;
        self.edges
            .iter()
            .rev()
            .for_each(|edge| alive[edge.from as usize] |= alive[edge.to as usize]);
        self.nodes[0].fewest = 0;
        let mut kept = 0;
        for layer in &mut self.layers {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = self.edges[index];
                if alive[edge.to as usize] {
                    let (from, to) =
                        (self.nodes[edge.from as usize], &mut self.nodes[edge.to as usize]);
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
    pub(super) fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub(super) fn edges_of(&self, layer: &Layer) -> &[Edge] {
        &self.edges[layer.edges.clone()]
    }

    /// The cells that the clues settle, whatever the mine total is.
    pub(super) fn settled(&self) -> impl Iterator<Item = (usize, State)> {
        let certain = self.layers.iter().filter_map(|layer| {
            let cells = &self.frontier.groups[layer.group].cells;
            let all_have = |mines: usize| {
                self.edges_of(layer).iter().all(|edge| usize::from(edge.mines) == mines)
            };
            let state = all_have(0)
                .then_some(State::Safe)
                .or_else(|| all_have(cells.len()).then_some(State::Mine))?;
            Some(cells.iter().map(move |cell| (cell, state)))
        });
        certain.flatten()
    }
}
