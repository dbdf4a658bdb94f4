//! A small terminal that answers questions and decodes pictures, beside `vt100` for the text.
//!
//! It is as unhelpful as the protocols allow: only a command deletes one of kitty's placements,
//! and only text or clearing takes a sixel away.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib;

pub type Rgb = [u8; 3];
/// A column and a row, from 0.
pub type Place = (u16, u16);

/// Stands in the text wherever a sixel shows, so that text written there takes it away.
const SIXEL_MARK: &str = "¶";
const REGISTERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    TextOnly,
    Kitty,
    Sixel,
}

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<Rgb>,
}

pub struct StandIn {
    pub text: vt100::Parser,
    model: Model,
    pub name: &'static str,
    /// The width and height of a character.
    pub cell: (u16, u16),
    /// Answers that have not been sent yet.
    pub answers: String,
    pub questions: usize,
    /// A frame has begun and not ended. A real terminal would still show the one before.
    pub is_mid_frame: bool,
    unread: Vec<u8>,
    images: HashMap<u32, Image>,
    /// The keys and the data so far of an image that comes in chunks.
    upload: Option<(String, String)>,
    /// By the numbers of the image and of the placement.
    placements: HashMap<(u32, u32), Place>,
    sixels: HashMap<Place, Vec<Rgb>>,
}

impl StandIn {
    pub fn new(model: Model, text: vt100::Parser) -> Self {
        Self {
            text,
            model,
            name: if model == Model::Kitty { "kitty(0.26.5)" } else { "XTerm(379)" },
            cell: (10, 20),
            answers: String::new(),
            questions: 0,
            is_mid_frame: false,
            unread: Vec::new(),
            images: HashMap::new(),
            upload: None,
            placements: HashMap::new(),
            sixels: HashMap::new(),
        }
    }

    /// The pixels of every character that a picture covers.
    pub fn pictures(&self) -> HashMap<Place, Vec<Rgb>> {
        let mut shown = self.sixels.clone();
        shown.retain(|&(col, row), _| {
            self.text.screen().cell(row, col).is_some_and(|cell| cell.contents() == SIXEL_MARK)
        });
        for ((image, _), &corner) in &self.placements {
            for (place, pixels) in self.cut(&self.images[image], corner) {
                shown.insert(place, pixels);
            }
        }
        shown
    }

    pub fn placement_count(&self) -> usize {
        self.placements.len()
    }

    pub fn process(&mut self, bytes: &[u8]) {
        let mut all = std::mem::take(&mut self.unread);
        all.extend(bytes);
        let mut rest = &all[..];
        while let Some(length) = first_length(rest) {
            self.act(&rest[..length]);
            rest = &rest[length..];
        }
        self.unread = rest.to_vec();
    }

    fn act(&mut self, piece: &[u8]) {
        let body = || std::str::from_utf8(&piece[2..piece.len() - 2]).unwrap();
        match piece {
            b"\x1b[?2026h" => self.is_mid_frame = true,
            b"\x1b[?2026l" => self.is_mid_frame = false,
            b"\x1b[c" if self.model == Model::Sixel => self.answer("[?63;1;4;6c"),
            b"\x1b[c" => self.answer("[?62;c"),
            b"\x1b[>q" => self.answer(&format!("P>|{}\x1b\\", self.name)),
            b"\x1b[16t" => self.answer(&format!("[6;{};{}t", self.cell.1, self.cell.0)),
            b"\x1b[?1;1;0S" => self.answer(&format!("[?1;0;{REGISTERS}S")),
            [0x1b, b'_', ..] => self.kitty(body()),
            [0x1b, b'P', ..] => self.sixel(body()),
            _ => {
                if piece == b"\x1b[?1049l" {
                    assert!(self.pictures().is_empty() && self.images.is_empty(), "left behind");
                }
                self.text.process(piece);
            }
        }
    }

    fn answer(&mut self, answer: &str) {
        self.questions += 1;
        self.answers += &format!("\x1b{answer}");
    }

    fn cursor(&self) -> Place {
        let (row, col) = self.text.screen().cursor_position();
        (col, row)
    }

    fn kitty(&mut self, command: &str) {
        assert_eq!(self.model, Model::Kitty, "this terminal would print {command}");
        let (keys, data) = command[1..].split_once(';').unwrap_or((&command[1..], ""));
        if value(keys, "a") == "q" {
            return self.answer("_Gi=31;OK\x1b\\");
        }
        assert!(value(keys, "q") == "2" && data.len() <= 4096, "{keys}");
        let number = |key: &str| value(keys, key).parse::<u32>().unwrap();
        match (value(keys, "a"), value(keys, "d")) {
            ("t" | "", _) => self.receive(keys, data),
            ("p", _) => {
                assert!(self.images.contains_key(&number("i")) && number("C") == 1, "{keys}");
                self.placements.insert((number("i"), number("p")), self.cursor());
            }
            ("d", "a") => self.placements.clear(),
            ("d", "i") => drop(self.placements.remove(&(number("i"), number("p"))).unwrap()),
            ("d", "I") => {
                self.images.remove(&number("i"));
                self.placements.retain(|&(image, _), _| image != number("i"));
            }
            _ => panic!("unknown command {keys}"),
        }
    }

    fn receive(&mut self, keys: &str, data: &str) {
        self.upload.get_or_insert_with(|| (keys.to_owned(), String::new())).1 += data;
        let Some((keys, data)) = self.upload.take_if(|_| value(keys, "m") != "1") else { return };
        assert_eq!((value(&keys, "f"), value(&keys, "o")), ("24", "z"));
        let bytes = decompress_to_vec_zlib(&BASE64_STANDARD.decode(data).unwrap()).unwrap();
        let [id, width, height] =
            ["i", "s", "v"].map(|key| value(&keys, key).parse::<usize>().unwrap());
        assert_eq!(bytes.len(), 3 * width * height);
        let image = Image { width, pixels: bytes.as_chunks().0.to_vec() };
        assert!(self.images.insert(id as u32, image).is_none(), "image {id} was sent twice");
    }

    fn sixel(&mut self, command: &str) {
        assert_eq!(self.model, Model::Sixel);
        let image = decode_sixel(command.strip_prefix("0;1q").unwrap().as_bytes());
        for ((col, row), pixels) in self.cut(&image, self.cursor()) {
            assert!(
                row + 1 < self.text.screen().size().0.get(),
                "a sixel on the last line scrolls"
            );
            self.text.process(format!("\x1b[{};{}H{SIXEL_MARK}", row + 1, col + 1).as_bytes());
            self.sixels.insert((col, row), pixels);
        }
    }

    /// The parts of `image` that fall on each character.
    fn cut(&self, image: &Image, corner: Place) -> HashMap<Place, Vec<Rgb>> {
        let mut parts: HashMap<Place, Vec<Rgb>> = HashMap::new();
        for (y, line) in image.pixels.chunks(image.width).enumerate() {
            for (col, part) in line.chunks(self.cell.0.into()).enumerate() {
                let place = (corner.0 + col as u16, corner.1 + y as u16 / self.cell.1);
                parts.entry(place).or_default().extend(part);
            }
        }
        parts
    }
}

/// The length of the text or the escape sequence that `bytes` begin with, if it is whole.
fn first_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [] | [0x1b] => None,
        [0x1b, b'_' | b'P', ..] => Some(bytes.windows(2).position(|end| end == b"\x1b\\")? + 2),
        [0x1b, b'[', rest @ ..] => Some(rest.iter().position(|&byte| byte >= b'@')? + 3),
        [_, rest @ ..] => Some(1 + rest.iter().take_while(|&&byte| byte != 0x1b).count()),
    }
}

fn value<'a>(keys: &'a str, key: &str) -> &'a str {
    keys.split(',').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('=')).unwrap_or("")
}

/// Takes the numbers that `bytes` begin with.
fn numbers(bytes: &mut &[u8]) -> Vec<usize> {
    let length = bytes.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
    let list = std::str::from_utf8(bytes.split_off(..length).unwrap()).unwrap();
    list.split(';').map(|number| number.parse().unwrap()).collect()
}

/// Panics unless exactly the pixels of the declared size are painted.
fn decode_sixel(bytes: &[u8]) -> Image {
    let mut rest = bytes.strip_prefix(b"\"1;1;").unwrap();
    let [width, height] = numbers(&mut rest)[..] else { panic!("no size") };
    let (mut pixels, mut registers) = (vec![None; width * height], [None; REGISTERS]);
    let (mut x, mut top, mut register, mut repeat) = (0, 0, 0, 1);
    while let Some(&byte) = rest.split_off_first() {
        match byte {
            b'#' => match numbers(&mut rest)[..] {
                [chosen] => register = chosen,
                [defined, 2, red, green, blue] => {
                    registers[defined] =
                        Some([red, green, blue].map(|part| (part * 255 / 100) as u8));
                }
                _ => panic!("a bad colour"),
            },
            b'!' => repeat = numbers(&mut rest)[0],
            b'$' => x = 0,
            b'-' => (x, top) = (0, top + 6),
            _ => {
                assert!(x + repeat <= width && width <= 1000);
                for bit in (0..6).filter(|bit| (byte - b'?') >> bit & 1 == 1) {
                    pixels[(top + bit) * width + x..][..repeat].fill(registers[register]);
                }
                x += std::mem::replace(&mut repeat, 1);
            }
        }
    }
    Image { width, pixels: pixels.into_iter().map(Option::unwrap).collect() }
}
