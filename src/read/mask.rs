//! An outline from a text or a picture of any size.

use super::picture;
use super::prose::has_words;
use super::text::Text;
use crate::error::{ErrorCode, Result};
use crate::generate::Mask;

impl Mask {
    /// Reads a text in which `#` is a cell, or a PNG that is dark on its cells. One that is larger
    /// than [`Self::LONGEST_SIDE`] is scaled down.
    pub fn read(file: &[u8]) -> Result<Self> {
        if let Some(pixels) = picture::silhouette(file) {
            let (pixels, width) = pixels?;
            return scaled_down(&Vec::from_iter(pixels.chunks(width)));
        }
        let text = Text::decode(file)?;
        let mut lines = text.lines(0..text.bytes.len())?;
        let titles = lines.iter().take_while(|line| has_words(&text, line)).count();
        lines.drain(..titles);
        while lines.pop_if(|line| has_words(&text, line)).is_some() {}
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
            return Err(ErrorCode::Contradictory.because("the mask is empty; write # for each of its cells"));
        };
        // A blank line between two rows is a row too.
        let rows = &text.bytes[first.start as usize..last.start as usize + last.width as usize];
        let separator = [b'\t', b';', b','].into_iter().find(|separator| first.text.contains(separator));
        let characters = |row: &[u8]| match separator {
            None => row.trim_ascii_end().to_vec(),
            Some(separator) => row
                .split(|&byte| byte == separator)
                .map(|field| if field.contains(&b'#') { b'#' } else { b' ' })
                .collect(),
        };
        let rows: Vec<Vec<u8>> = rows.split(|&byte| byte == b'\n').map(characters).collect();
        scaled_down(&Vec::from_iter(rows.iter().map(Vec::as_slice)))
    }
}

/// A character of the mask is a cell if most of what it covers is.
fn scaled_down(rows: &[&[u8]]) -> Result<Mask> {
    let (height, width) = (rows.len(), rows.iter().map(|row| row.len()).max().unwrap_or(0));
    let longest = height.max(width).max(Mask::LONGEST_SIDE);
    let [mask_rows, mask_cols] = [height, width].map(|side| (side * Mask::LONGEST_SIDE).div_ceil(longest));
    Mask::from_fn(mask_rows, mask_cols, |row, col| {
        let lines = &rows[row * height / mask_rows..(row + 1) * height / mask_rows];
        let (left, right) = (col * width / mask_cols, (col + 1) * width / mask_cols);
        let cells = |line: &&[u8]| line.iter().take(right).skip(left).filter(|&&character| character == b'#').count();
        2 * lines.iter().map(cells).sum::<usize>() >= lines.len() * (right - left)
    })
}
