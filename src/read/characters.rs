//! The classes of a text's bytes. Each byte stands for one character, so that a column is an index.

use crate::grid::cell::{EAST as E, NORTH as N, SOUTH as S, WALLS, WEST as W};

/// A box-drawing character is this, plus 16 times its style, plus its arms as wall bits. With no
/// arms it is the middle dot.
pub const BOX: u8 = 0x80;
/// Other characters beyond ASCII are numbered from here as they appear.
pub const FIRST_OTHER: u8 = 0xC0;
/// Styles 1 to 3. Every other box-drawing character is light, or joins two styles.
const STYLES: [&str; 3] = ["━┃┏┓┗┛┣┫┳┻╋╸╹╺╻", "═║╔╗╚╝╠╣╦╩╬", "┄┅┆┇┈┉┊┋╌╍╎╏╭╮╯╰"];

#[inline]
pub const fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\t')
}

#[inline]
pub const fn is_opening(byte: u8) -> bool {
    (byte == b'[') | (byte == b'{') | (byte == b'(')
}

#[inline]
pub const fn is_bracket(byte: u8) -> bool {
    is_opening(byte) | (byte == b']') | (byte == b'}') | (byte == b')')
}

#[inline]
pub const fn is_quote(byte: u8) -> bool {
    (byte == b'"') | (byte == b'\'')
}

#[inline]
pub const fn is_delimiter(byte: u8) -> bool {
    (byte == b',') | (byte == b';') | (byte == b'|')
}

/// Whatever may stand between two values of a list.
#[inline]
pub const fn is_separator(byte: u8) -> bool {
    is_blank(byte) | (byte == b'\n') | is_delimiter(byte) | is_quote(byte) | is_bracket(byte)
}

/// The arms of a box-drawing character; none for any other.
#[inline]
pub const fn arms(byte: u8) -> u8 {
    (byte & WALLS) * (byte & FIRST_OTHER == BOX) as u8
}

/// Whether two box-drawing characters are both light, heavy, double, or dotted and rounded.
#[inline]
pub fn have_one_style(one: u8, other: u8) -> bool {
    one / 16 == other / 16
}

/// The byte for each character of Unicode's Box Drawing block. The diagonals have none.
pub fn box_codes() -> [Option<u8>; 128] {
    let mut codes = BOX_ARMS.map(|arms| (arms != 0).then_some(BOX | arms));
    for (style, members) in (1..).zip(STYLES) {
        for member in members.chars() {
            let nth = member as usize - '─' as usize;
            codes[nth] = Some(BOX | (16 * style) | BOX_ARMS[nth]);
        }
    }
    codes
}

/// The first byte that passes `test`. Whole stretches are tested at once, which vectorises.
#[inline]
pub fn find(bytes: &[u8], test: impl Fn(u8) -> bool) -> Option<usize> {
    const STRETCH: usize = 32;
    let has_none =
        |stretch: &&[u8; STRETCH]| stretch.iter().map(|&byte| u8::from(test(byte))).fold(0, |any, is| any | is) == 0;
    let skipped = STRETCH * bytes.as_chunks::<STRETCH>().0.iter().take_while(has_none).count();
    Some(skipped + bytes[skipped..].iter().position(|&byte| test(byte))?)
}

/// The greatest common divisor; 0 if there are no numbers.
pub fn common_divisor(numbers: impl IntoIterator<Item = usize>) -> usize {
    numbers.into_iter().fold(0, |mut divisor, mut number| {
        while divisor != 0 {
            (number, divisor) = (divisor, (number as u32 % divisor as u32) as usize);
        }
        number
    })
}

/// The arms of each character of Unicode's Box Drawing block, from its runs of like shapes.
const BOX_ARMS: [u8; 128] = {
    const H: u8 = W | E;
    const V: u8 = N | S;
    #[rustfmt::skip]
    let runs = [
        (2, H), (2, V), (2, H), (2, V), (2, H), (2, V),
        (4, S | E), (4, S | W), (4, N | E), (4, N | W), (8, V | E), (8, V | W), (8, H | S), (8, H | N), (16, H | V),
        (2, H), (2, V), (1, H), (1, V),
        (3, S | E), (3, S | W), (3, N | E), (3, N | W), (3, V | E), (3, V | W), (3, H | S), (3, H | N), (3, H | V),
        (1, S | E), (1, S | W), (1, N | W), (1, N | E), (3, 0),
        (1, W), (1, N), (1, E), (1, S), (1, W), (1, N), (1, E), (1, S), (1, H), (1, V), (1, H), (1, V),
    ];
    let (mut table, mut glyph, mut run, mut used) = ([0; 128], 0, 0, 0);
    while glyph < table.len() {
        table[glyph] = runs[run].1;
        (glyph, used) = (glyph + 1, used + 1);
        if used == runs[run].0 {
            (run, used) = (run + 1, 0);
        }
    }
    table
};
