//! Guessing the Windows code page of text that is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

/// Windows-1250, 1251 or 1252, whichever makes the likeliest words of `bytes`.
pub(super) fn european(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE_BYTES: usize = 1 << 16;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], false);
    detector.feed(b" ", true);
    match detector.guess(None, Utf8Detection::Deny) {
        guess if [WINDOWS_1250, ISO_8859_2].contains(&guess) && !is_french(bytes) => WINDOWS_1250,
        guess if guess == WINDOWS_1251 || has_cyrillic_word(bytes) => WINDOWS_1251,
        _ if has_polish_spelling(bytes) => WINDOWS_1250,
        _ => WINDOWS_1252,
    }
}

/// Whether there is an è as in "Hélène", which the detector may take for its twin č.
fn is_french(bytes: &[u8]) -> bool {
    const E_GRAVE: u8 = 0xe8;
    bytes.windows(3).any(|three| matches!(three, [E_GRAVE, b'l'..=b'v', b'e']))
}

/// Whether some letter stands where Polish has it, and its twin in Windows-1252 hardly does. The
/// detector needs more text than a name to tell the two apart.
fn has_polish_spelling(bytes: &[u8]) -> bool {
    let (text, _) = WINDOWS_1250.decode_without_bom_handling(bytes);
    let next_characters = text.chars().skip(1).chain([' ']);
    text.chars().zip(next_characters).any(|(letter, next)| match letter {
        // The twin is ñ, which comes before a vowel.
        'ń' => next.is_ascii() && !"aeiou".contains(next),
        // The twin is œ, which mostly comes before i or u.
        'ś' | 'Ś' => !"iu".contains(next),
        // The twins are not letters.
        'ł' | 'Ł' | 'ą' | 'ź' | 'Ż' => next.is_alphabetic(),
        _ => false,
    })
}

/// In Windows-1251, the Cyrillic capitals begin here, and then the small letters.
const FIRST_CAPITAL: u8 = 0xc0;
const FIRST_SMALL_LETTER: u8 = 0xe0;

/// Whether some word is a letter past ASCII and then two or more small ones, as Russian words are.
fn has_cyrillic_word(bytes: &[u8]) -> bool {
    /// The small letters of Russian, Ukrainian and Belarusian that stand apart from the rest.
    const OTHER_SMALL_LETTERS: [u8; 6] = [0xa2, 0xb3, 0xb4, 0xb8, 0xba, 0xbf];
    let is_small = |byte: &u8| *byte >= FIRST_SMALL_LETTER || OTHER_SMALL_LETTERS.contains(byte);
    let mut words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.any(|word| word.len() > 2 && word[0] >= FIRST_CAPITAL && word[1..].iter().all(is_small))
}

/// A person's name. Old programs wrote it in their Windows code page: where every byte past ASCII
/// comes in a pair, that is most likely the Chinese one.
pub(crate) fn decode_name(bytes: &[u8]) -> String {
    if let Ok(name) = std::str::from_utf8(bytes) {
        return name.to_owned();
    }
    let is_paired = bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let is_chinese = is_paired && !has_accent_pair(bytes) && !has_cyrillic_word(bytes);
    let encoding = if is_chinese { GBK } else { european(bytes) };
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Whether two accented letters stand together in a Latin word, as in "Núñez" or "Šťastný".
fn has_accent_pair(bytes: &[u8]) -> bool {
    let is_pair_in_word = |three: &[u8]| matches!(three, [b'A'..=b'Z' | b'a'..=b'z', 0x80..=0xff, 0x80..=0xff] | [0x80..=0xff, 0x80..=0xff, b'a'..=b'z']);
    bytes.split(u8::is_ascii).all(|run| run.len() <= 2) && bytes.windows(3).any(is_pair_in_word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::user_files::decode;

    #[test]
    fn a_name_is_read_in_the_code_page_that_it_was_written_in() {
        let mut garbled = Vec::new();
        for (encoding, names) in [
            (WINDOWS_1250, "Łukasz Żółć,Paweł Wałęsa,Jiří Dvořák,Šťastný,Michał,Małgorzata"),
            (WINDOWS_1250, "Jaś,Kamiński,Leśniak,Stępień,Bąk,Śliwa,Grażyna,Kovačić"),
            (WINDOWS_1251, "Иван,Дмитрий Петров,Пётр,Олег,Олексій,ИВАНОВ ПЕТР СЕРГЕЕВИЧ,саша"),
            (WINDOWS_1252, "Núñez,José María,François,Jürgen Müller,Søren,João,Àngel,Niccolò"),
            (WINDOWS_1252, "Iñaki,Begoña,Lebœuf,Gonçalves,Björn,Hélène"),
            (GBK, "王嘉,王嘉宁,张砷镓,郭蔚嘉,中文_English,周丹,李"),
        ] {
            for name in names.split(',') {
                let read = decode_name(&encoding.encode(name).0);
                if read != name {
                    garbled.push(format!("{name} as {read}"));
                }
            }
        }
        assert_eq!(garbled, [""; 0]);
    }

    #[test]
    fn a_file_is_read_in_the_code_page_that_it_was_written_in() {
        for (encoding, text) in [
            (WINDOWS_1250, "[presets.'łatwa próba']"),
            (WINDOWS_1251, "[presets.'обед']"),
            (WINDOWS_1252, "[presets.'cançó'] # “…”"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }
}
