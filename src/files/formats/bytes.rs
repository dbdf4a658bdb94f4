//! Reading binary files without trusting them. Integers are big-endian.

use crate::core::{Layout, Size};
use crate::message::{Message, msg};

/// What is left to read. Running past its end is an error, never a panic.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

pub(super) fn cut_off() -> Message {
    msg!("format.cut_off")
}

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], Message> {
        self.0.split_off(..count).ok_or_else(cut_off)
    }

    pub(super) fn skip(&mut self, count: usize) -> Result<(), Message> {
        self.take(count).map(drop)
    }

    /// An unsigned integer of up to four bytes.
    pub(super) fn number(&mut self, bytes: usize) -> Result<usize, Message> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Like [`Self::number`], in the type that times and pixels have.
    pub(super) fn unsigned(&mut self, bytes: usize) -> Result<i64, Message> {
        Ok(self.number(bytes)? as i64)
    }

    pub(super) fn byte(&mut self) -> Result<u8, Message> {
        Ok(self.take(1)?[0])
    }

    pub(super) fn signed_16(&mut self) -> Result<i64, Message> {
        Ok((self.number(2)? as u16).cast_signed().into())
    }

    pub(super) fn signed_64(&mut self) -> Result<i64, Message> {
        Ok(self.unsigned(4)? << 32 | self.unsigned(4)?)
    }

    /// Data that starts with its own length. `bytes` is the size of that length field.
    pub(super) fn counted(&mut self, bytes: usize) -> Result<&'a [u8], Message> {
        let count = self.number(bytes)?;
        self.take(count)
    }

    /// The bytes up to a zero, which is passed too.
    pub(super) fn until_zero(&mut self) -> Result<&'a [u8], Message> {
        let text = self.take(self.0.iter().position(|&byte| byte == 0).ok_or_else(cut_off)?)?;
        self.skip(1)?;
        Ok(text)
    }

    /// A width, a height, a count, and that many pairs of column and row that count from `first`.
    pub(super) fn mine_list(&mut self, first: i64) -> Result<Layout, Message> {
        let size = Size::new(self.byte()?.into(), self.byte()?.into())?;
        let count = self.number(2)?;
        let pairs = self.take(2 * count)?.chunks(2);
        layout_with(
            size,
            pairs.map(|pair| (i64::from(pair[1]) - first, i64::from(pair[0]) - first)),
        )
    }
}

/// A layout with mines at these rows and columns.
pub(super) fn layout_with(
    size: Size,
    mines: impl Iterator<Item = (i64, i64)>,
) -> Result<Layout, Message> {
    let mut is_mine = vec![false; size.cells()];
    for (row, col) in mines {
        let pos = size.checked(row, col).ok_or_else(|| msg!("format.mine_off_board"))?;
        if is_mine[size.index(pos)] {
            return Err(msg!("format.mine_twice", place = pos));
        }
        is_mine[size.index(pos)] = true;
    }
    Ok(Layout::from_fn(size, |pos| is_mine[size.index(pos)])?)
}

/// The values of hexadecimal digits, with any white space between them.
pub(super) fn hex_digits(text: &str) -> Option<Vec<u8>> {
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect()
}

/// Bytes from pairs of hexadecimal digits. A last digit with no pair is the high half of a byte.
pub(super) fn pack(digits: &[u8]) -> Vec<u8> {
    digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}

/// The width and height of a board, for a `format` that keeps each in a byte.
pub(super) fn small_sides(size: Size, format: &str) -> Result<[u8; 2], Message> {
    let side = |length: u16| {
        u8::try_from(length).map_err(|_| msg!("format.too_wide", format = format, most = u8::MAX))
    };
    Ok([side(size.cols())?, side(size.rows())?])
}
