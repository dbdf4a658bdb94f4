//! Finds out the terminal's background, whether it shows pictures, and how.
//!
//! It is first asked only for its background, name and attributes, which is safe anywhere. A protocol's own
//! questions, which some terminals would print, go only to one that is known or forced to have it.

use std::time::{Duration, Instant};

use super::format::{CellSize, PictureFormat, Protocol};
use super::palette::MOST_COLOURS;
use super::questions::{self, TerminalAnswer};
use crate::files::config::{Depth, Graphics};
use crate::tui::app::Context;
use crate::tui::terminal::{abilities, environment, platform};

/// How the names begin of the terminals that are known to draw and to clear pictures rightly.
const KNOWN: [(&str, Protocol, Depth); 6] = [
    ("kitty", Protocol::Kitty, Depth::True),
    ("ghostty", Protocol::Kitty, Depth::True),
    // It has sixel too, but leaves a stripe of it behind.
    ("konsole", Protocol::Kitty, Depth::True),
    ("xterm(", Protocol::Sixel, Depth::Palette),
    ("foot", Protocol::Sixel, Depth::True),
    ("mlterm", Protocol::Sixel, Depth::True),
];
/// An answer that takes longer is late, and is neither used nor waited for.
const PATIENCE: Duration = Duration::from_secs(2);
/// Kitty scales an image to its tile, so it can do with a guess.
const USUAL_CELL: CellSize = CellSize { width: 10, height: 20 };

#[derive(Debug, Default)]
pub(in crate::tui::terminal) struct Probe {
    is_multiplexed: bool,
    /// When the open batch of questions is late. A late batch stays open, so no other is sent.
    deadline: Option<Instant>,
    /// The questions that need not be asked again.
    asked: Vec<&'static str>,
    /// The answers so far to the open batch. They count only when it ends in time.
    answers: Vec<TerminalAnswer>,
    /// The protocol that goes with the terminal's name.
    named: Option<Protocol>,
    has_kitty_graphics: bool,
    has_sixel: bool,
    registers: Option<u16>,
    cell: Option<CellSize>,
    /// Whether `cell` is sure: a window's size in pixels may include a margin.
    is_cell_exact: bool,
}

impl Probe {
    pub(in crate::tui::terminal) fn new() -> Self {
        // Some versions of mlterm do not answer with its name.
        let named = environment::variable("TERM").starts_with("mlterm").then_some(Protocol::Sixel);
        Self { is_multiplexed: abilities::is_multiplexed(), named, ..Self::default() }
    }

    /// Takes the size of a character from that of the window. A new font comes as a resize too.
    pub(in crate::tui::terminal) fn measure(&mut self, cols: u16, rows: u16) {
        let (width, height) = platform::window_pixels();
        let (cols, rows) = (cols.max(1), rows.max(1));
        self.cell = CellSize::new(width / cols, height / rows);
        self.is_cell_exact = self.cell.is_some() && width % cols == 0 && height % rows == 0;
        self.asked.retain(|&question| question != questions::CELL_SIZE);
    }

    /// How to send pictures now; `None` for text tiles.
    pub(in crate::tui::terminal) fn format(&self, cx: &Context) -> Option<PictureFormat> {
        let graphics = self.wanted(cx).filter(|_| cx.picture_theme.is_some())?;
        let protocol = self.protocol(graphics)?;
        let is_confirmed = match protocol {
            Protocol::Kitty => self.has_kitty_graphics,
            Protocol::Sixel => self.registers.is_some_and(|count| count >= MOST_COLOURS),
        };
        let cell = self.cell.or((protocol == Protocol::Kitty).then_some(USUAL_CELL))?;
        let registers = self.registers.unwrap_or(0).clamp(MOST_COLOURS, 256);
        (is_confirmed || graphics != Graphics::Auto).then_some(PictureFormat {
            protocol,
            cell,
            registers,
        })
    }

    /// The questions to send now, if any. From now on their answers are awaited.
    pub(in crate::tui::terminal) fn questions(&mut self, cx: &Context) -> String {
        if self.deadline.is_some() || !platform::PASSES_ON_ANSWERS {
            return String::new();
        }
        let graphics = self.wanted(cx).unwrap_or(Graphics::Off);
        let protocol = self.protocol(graphics);
        let needs = [
            (questions::BACKGROUND, cx.follows_background()),
            (questions::NAME, graphics == Graphics::Auto),
            (
                questions::KITTY_GRAPHICS,
                graphics == Graphics::Auto && protocol == Some(Protocol::Kitty),
            ),
            (questions::REGISTERS, protocol == Some(Protocol::Sixel)),
            (questions::CELL_SIZE, protocol.is_some() && !self.is_cell_exact),
        ];
        let mut batch = String::new();
        for (question, is_needed) in needs {
            if is_needed && !self.asked.contains(&question) {
                self.asked.push(question);
                batch.push_str(question);
            }
        }
        if !batch.is_empty() {
            self.deadline = Some(Instant::now() + PATIENCE);
            batch.push_str(questions::ATTRIBUTES);
        }
        batch
    }

    /// Until when answers are worth waiting for, if any are.
    pub(in crate::tui::terminal) fn awaited_until(&self) -> Option<Instant> {
        self.deadline.filter(|&deadline| Instant::now() < deadline)
    }

    pub(in crate::tui::terminal) fn on_answer(
        &mut self,
        bytes: &[u8],
        arrived: Instant,
        cx: &mut Context,
    ) {
        if self.deadline.is_none_or(|deadline| arrived > deadline) {
            return;
        }
        let Some(answer) = TerminalAnswer::parse(bytes) else { return };
        let ends_batch = matches!(answer, TerminalAnswer::Attributes { .. });
        self.answers.push(answer);
        if ends_batch {
            self.deadline = None;
            for answer in std::mem::take(&mut self.answers) {
                self.accept(answer, cx);
            }
        }
    }

    fn accept(&mut self, answer: TerminalAnswer, cx: &mut Context) {
        match answer {
            TerminalAnswer::Name(name) => {
                self.named = None;
                if let Some(&(_, protocol, depth)) =
                    KNOWN.iter().find(|known| name.starts_with(known.0))
                {
                    self.named = Some(protocol);
                    cx.raise_depth(depth);
                }
            }
            TerminalAnswer::Background(colour) => cx.set_background(colour),
            TerminalAnswer::KittyGraphics => self.has_kitty_graphics = true,
            TerminalAnswer::Registers(count) => self.registers = Some(count),
            // After a resize the question counts as not asked, and this answer may be out of date.
            TerminalAnswer::CellSize(cell) if self.asked.contains(&questions::CELL_SIZE) => {
                self.cell = Some(cell)
            }
            TerminalAnswer::CellSize(_) => {}
            TerminalAnswer::Attributes { has_sixel } => self.has_sixel = has_sixel,
        }
    }

    /// The setting, unless pictures are ruled out whatever the terminal says.
    fn wanted(&self, cx: &Context) -> Option<Graphics> {
        (cx.may_have_pictures && !self.is_multiplexed).then_some(cx.settings.graphics)
    }

    fn protocol(&self, graphics: Graphics) -> Option<Protocol> {
        match graphics {
            Graphics::Auto => {
                self.named.filter(|&named| named == Protocol::Kitty || self.has_sixel)
            }
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel),
            Graphics::Off => None,
        }
    }
}
