//! A player who never sees the board, and knows only what plain mode says.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Write};

use crate::home::Home;

type Place = (u32, u32);

fn figures(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// What has been heard of a 16x16 board: the number in each open cell, and the flags.
#[derive(Default)]
struct Memory {
    open: BTreeMap<Place, u32>,
    flags: BTreeSet<Place>,
}

impl Memory {
    fn hear(&mut self, line: &str) {
        // "empty" is a 0, so that every clause ends in its cell's number.
        let line = line.replace("empty", "0");
        if line.starts_with("Opened row") {
            let said = figures(&line);
            self.open.insert((said[0], said[1]), said[2]);
        } else if line.starts_with("Flagged row") {
            let said = figures(&line);
            self.flags.insert((said[0], said[1]));
        } else if let Some((row, clauses)) =
            line.strip_prefix("In row ").and_then(|line| line.split_once(','))
        {
            for said in clauses.split(';').map(figures) {
                let (&number, columns) = said.split_last().unwrap();
                for col in columns[0]..=columns[columns.len() - 1] {
                    self.open.insert((row.parse().unwrap(), col), number);
                }
            }
        }
    }

    /// For each number, its unknown neighbours and how many of them are mines.
    fn clues(&self) -> Vec<(BTreeSet<Place>, usize)> {
        let mut clues = Vec::new();
        for (&(row, col), &number) in &self.open {
            let around = |at: u32| (at - 1).max(1)..=(at + 1).min(16);
            let (flags, unknown): (BTreeSet<Place>, BTreeSet<Place>) = around(row)
                .flat_map(|row| around(col).map(move |col| (row, col)))
                .filter(|place| !self.open.contains_key(place))
                .partition(|place| self.flags.contains(place));
            if !unknown.is_empty() {
                clues.push((unknown, number as usize - flags.len()));
            }
        }
        clues
    }

    /// A move that one number proves, or two together.
    fn sure_move(&self) -> Option<String> {
        let clues = self.clues();
        let nothing = (BTreeSet::new(), 0);
        for (others, other_mines) in std::iter::once(&nothing).chain(&clues) {
            for (cells, mines) in &clues {
                let own: Vec<&Place> = cells.difference(others).collect();
                let Some((row, col)) = own.first() else { continue };
                if *mines == other_mines + own.len() {
                    return Some(format!("flag {row} {col}"));
                }
                if mines == other_mines && others.is_subset(cells) {
                    return Some(format!("open {row} {col}"));
                }
            }
        }
        None
    }
}

#[test]
fn intermediate_is_won_from_the_spoken_lines_alone() {
    let home = Home::new();
    home.write(".config/pescamines/config.toml", "[display]\nplain_board = false");
    let mut child = home.command("--plain --intermediate --no-guess --seed 1").spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let (mut memory, mut last_line) = (Memory::default(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        last_line = line.unwrap();
        assert!(!last_line.contains('|'), "the board was printed");
        memory.hear(&last_line);
        if last_line == "Your move:" {
            let step =
                if memory.open.is_empty() { Some("open 8 8".into()) } else { memory.sure_move() };
            writeln!(keyboard, "{}", step.expect("what was said proves a move")).unwrap();
        }
    }
    assert!(child.wait().unwrap().success() && last_line.starts_with("You win"), "{last_line}");
    let game = home.run("games --json").json().remove(0);
    assert!(game["status"] == "won" && game["assisted"] == false && game["mines"] == 40, "{game}");
}
