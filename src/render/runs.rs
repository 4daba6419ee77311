//! The straight runs of walls, or of the path, for formats that draw lines and not cells.

use std::io;

use super::scene::{PATH_NORTH, PATH_WEST, Scene};
use crate::grid::bits;
use crate::grid::cell::{NORTH, WEST};

/// A column and a row: of a post for walls, and of a cell for the path.
pub type Point = (usize, usize);

/// The flags of the corners that make a run.
#[derive(Clone, Copy)]
pub struct Runs {
    horizontal: u8,
    vertical: u8,
    /// How far a flag's line lies behind its corner.
    back: usize,
}

impl Runs {
    pub const WALLS: Self = Self { horizontal: NORTH, vertical: WEST, back: 0 };
    pub const PATH: Self = Self { horizontal: PATH_WEST, vertical: PATH_NORTH, back: 1 };

    /// Calls `draw` with each run's ends. A run begins and ends where the bits of a word change.
    #[inline]
    pub fn for_each<Out>(
        self,
        scene: &Scene,
        out: &mut Out,
        status: impl Fn(&mut Out) -> io::Result<()>,
        mut draw: impl FnMut(&mut Out, Point, Point),
    ) -> io::Result<()> {
        let Self { horizontal, vertical, back } = self;
        let mut vertical_starts = vec![0u32; scene.cols + 1];
        scene.for_each_line(|row, above, line| {
            let mut unfinished_start = 0;
            let mut carry = 0;
            for (nth, (above, line)) in above.chunks(64).zip(line.chunks(64)).enumerate() {
                let columns = |word: u64| bits::ones(word).map(move |place| 64 * nth + place);

                let here = bits::gather(line, horizontal);
                let to_the_left = here << 1 | carry;
                let mut continued = (carry == 1).then_some(unfinished_start);
                let mut starts = columns(here & !to_the_left);
                for end in columns(to_the_left & !here) {
                    let start = continued.take().or_else(|| starts.next()).expect("a run ends after it starts");
                    draw(out, (start - back, row), (end - back, row));
                }
                unfinished_start = starts.next().unwrap_or(unfinished_start);
                carry = here >> 63;

                let here = bits::gather(line, vertical);
                let above = bits::gather(above, vertical);
                for col in columns(above & !here) {
                    draw(out, (col, vertical_starts[col] as usize - back), (col, row - back));
                }
                for col in columns(here & !above) {
                    vertical_starts[col] = row as u32;
                }
            }
            status(out)
        })
    }
}
