//! Reading users' files: a size limit, and decoding text from whichever encoding it was saved in.

pub(crate) mod whole_file;

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::message::{Message, msg, quote};

pub(crate) const MIB: u64 = 1 << 20;
/// The most MiB that a config or theme file may have.
pub(crate) const SETTINGS_LIMIT_MIB: u64 = 1;
/// The most MiB that a board, position or replay file may have.
pub(crate) const DATA_LIMIT_MIB: u64 = 64;

/// All of `source`, or an error as soon as it passes the limit, so an endless one ends too.
pub(crate) fn read(source: impl Read, limit_mib: u64) -> Result<Vec<u8>, Message> {
    let limit = limit_mib * MIB;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(msg!("file.too_large", limit = limit_mib));
    }
    Ok(bytes)
}

/// Text with plain spaces and LF line ends, from the encoding that its byte-order mark names, or
/// else from the likeliest one.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let mut clean = String::with_capacity(text.len());
    // Ctrl+Z ends a text file for some Windows tools.
    let mut rest = text.trim_end_matches(['\u{1a}', '\0']);
    while let Some(next) = rest.chars().next() {
        let ending =
            ["\r\r\n", "\r\n", "\r"].into_iter().find(|end| next == '\r' && rest.starts_with(end));
        rest = &rest[ending.map_or(next.len_utf8(), str::len)..];
        match next {
            '\r' => clean.push('\n'),
            '\u{a0}' | '\u{202f}' | '\u{3000}' => clean.push(' '),
            '\u{feff}' | '\u{200b}' => {}
            _ => clean.push(next),
        }
    }
    clean
}

/// The lines that are not blank, trimmed, each with its number from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Whether `character` is safe to print: not a control character, a line separator, or a mark
/// that changes the direction of the text.
pub(crate) fn is_inert(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a file has nothing in it but white space.
pub(crate) fn is_blank(bytes: &[u8]) -> bool {
    bytes.trim_ascii().is_empty()
}

/// A whole number as people type it.
pub(crate) fn whole_number(text: &str) -> Result<u64, Message> {
    let text = text.trim();
    let digits = match text.split_once('.') {
        // "9.0" and "9.00" are 9, but "9.000" is refused, as it may mean nine thousand.
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    digits.replace('_', "").parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        std::num::IntErrorKind::PosOverflow => msg!("value.too_large", value = quote(text)),
        _ => msg!("value.not_number", value = quote(text)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        assert_eq!(read(std::io::repeat(0), 1), Err(msg!("file.too_large", limit = 1_u8)));
        assert_eq!(read(std::io::repeat(0).take(1 << 20), 1).unwrap().len(), 1 << 20);
    }

    #[test]
    fn every_line_end_becomes_one_line_feed() {
        assert_eq!(decode(b"a\r\nb\rc\r\r\nd\n\x1a"), "a\nb\nc\nd\n");
    }

    #[test]
    fn text_is_read_in_the_encoding_that_it_was_saved_in() {
        for (encoding, text) in [
            (encoding_rs::UTF_8, "Núñez"),
            (encoding_rs::WINDOWS_1250, "# Łatwa plansza na śniadanie, żeby poćwiczyć"),
            (encoding_rs::WINDOWS_1251, "Дмитрий Петров"),
            (encoding_rs::WINDOWS_1252, "[presets.'cançó'] # “…”"),
            (encoding_rs::GBK, "# 我的扫雷游戏设置"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
        assert_eq!(decode(b"\xff\xfea\0\xf1\0"), "añ");
    }

    #[test]
    fn numbers_are_whole_or_refused() {
        assert_eq!([" 9 ", "+9", "09", "9.0"].map(whole_number), [Ok(9), Ok(9), Ok(9), Ok(9)]);
        assert!(["9.5", "-9", "1.000", "", "nine"].iter().all(|text| whole_number(text).is_err()));
    }
}
