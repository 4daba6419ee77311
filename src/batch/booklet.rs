//! A batch as a booklet: the puzzles, and perhaps their answer keys at the back.

use std::io::{self, Write};

use super::plan::Batch;
use crate::cancel::Cancel;
use crate::render::booklet::Booklet;
use crate::render::{Format, RenderOptions};

/// Carving the mazes again costs less than drawing them, and so none has to be kept.
pub fn write(
    batch: &Batch,
    seed_numbers: impl Iterator<Item = usize> + Clone,
    out: &mut dyn Write,
    cancel: &Cancel,
) -> io::Result<()> {
    let mut booklet = Booklet::new(batch.print)?;
    let add_all = |booklet: &mut Booklet, solution: bool| {
        seed_numbers.clone().zip(1..).try_for_each(|(seed_number, number)| {
            let maze = batch.maze(seed_number, cancel)?;
            booklet.add(&maze.render(&RenderOptions { solution, ..Format::Pdf.into() })?.scene, Some(number), solution)
        })
    };
    add_all(&mut booklet, false)?;
    if batch.solutions {
        booklet.begin_answers();
        add_all(&mut booklet, true)?;
    }
    out.write_all(&booklet.finish())
}
