//! Parts of a board that can be swept one after another.

use super::window::{Chord, Id};

/// An area that touches more chords than this does not hold them in one cluster. On a board with
/// few mines, one opening touches nearly all of them.
const MOST_AROUND_AREA: usize = 10;

/// The indices of `chords`, in sets that share nothing but large areas.
pub(super) fn clusters(chords: &[Chord], ids: usize) -> Vec<Vec<usize>> {
    let mut users: Vec<Vec<usize>> = vec![Vec::new(); ids];
    for (index, chord) in chords.iter().enumerate() {
        for id in chord.affected() {
            users[id].push(index);
        }
    }
    let mut is_new = vec![true; chords.len()];
    let mut clusters = Vec::new();
    for start in 0..chords.len() {
        let (mut cluster, mut pending) = (Vec::new(), vec![start]);
        while let Some(index) = pending.pop() {
            if std::mem::take(&mut is_new[index]) {
                cluster.push(index);
                for id in shared(&chords[index]) {
                    if users[id].len() <= MOST_AROUND_AREA {
                        pending.append(&mut users[id]);
                    }
                }
            }
        }
        if !cluster.is_empty() {
            clusters.push(cluster);
        }
    }
    clusters
}

fn shared(chord: &Chord) -> impl Iterator<Item = Id> {
    chord.affected().chain(chord.touching.iter().copied())
}
