//! Sixty-four cells as one word. Walking a word's set bits costs one hard-to-predict branch per
//! word, where testing each cell of a random maze costs one for every other cell.

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Bit `i` says whether `cells[i]` has the one-bit `flag`. Takes at most 64 cells.
#[inline]
pub fn gather(cells: &[u8], flag: u8) -> u64 {
    let (octets, rest) = cells.as_chunks::<8>();
    let tail = rest.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell & flag != 0));
    octets.iter().rev().fold(tail, |word, &octet| {
        let flags = (u64::from_le_bytes(octet) >> flag.trailing_zeros()) & LOW_BITS;
        // The product lines the eight flags up in its top byte.
        word << 8 | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// A word with its lowest `count` bits set, for a `count` of 1 to 64.
#[inline]
pub fn lowest(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// The places of the set bits, lowest first.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// The indexes of the cells that have the one-bit `flag`.
#[inline]
pub fn places(cells: &[u8], flag: u8) -> impl Iterator<Item = usize> {
    let words = cells.chunks(64).map(move |cells| gather(cells, flag));
    words.enumerate().flat_map(|(nth, word)| ones(word).map(move |place| nth * 64 + place))
}

/// How many bytes pass `test`. Summing short stretches in one byte lets the compiler vectorise.
#[inline]
pub fn count(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let stretch_sum = |stretch: &[u8]| stretch.iter().fold(0u8, |sum, &byte| sum.wrapping_add(test(byte).into()));
    // The largest multiple of a vector's 32 bytes whose sum fits a byte.
    const STRETCH: usize = 224;
    bytes.chunks(STRETCH).map(|stretch| usize::from(stretch_sum(stretch))).sum()
}
