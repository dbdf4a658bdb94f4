//! MBF boards, and Arbiter's ABF: one mine list, as bytes or in hexadecimal.

use super::bytes::{self, Bytes};
use crate::core::Layout;
use crate::files::user_files;
use crate::message::{Message, msg};

pub(super) fn read(file: &[u8]) -> Result<Layout, Message> {
    binary(file).or_else(|fault| match bytes::hex_digits(&user_files::decode(file)) {
        Some(digits) if digits.len() % 2 == 0 => binary(&bytes::pack(&digits)),
        Some(_) => Err(bytes::cut_off()),
        None => Err(fault),
    })
}

fn binary(file: &[u8]) -> Result<Layout, Message> {
    let mut bytes = Bytes(file);
    let layout = bytes.mine_list(0)?;
    if bytes.0.is_empty() { Ok(layout) } else { Err(msg!("format.left_over")) }
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>, Message> {
    let mut file = bytes::small_sides(layout.size(), "MBF")?.to_vec();
    file.extend((layout.spec().mines() as u16).to_be_bytes());
    let mut mines: Vec<[u8; 2]> =
        layout.mines().map(|mine| [mine.col as u8, mine.row as u8]).collect();
    mines.sort_unstable();
    file.extend(mines.as_flattened());
    Ok(file)
}
