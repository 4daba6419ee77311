//! Which cells of a grid belong to the maze, as stretches of each row. This is frozen.

use std::ops::Range;

use super::mask::Mask;
use super::shape::{REACH, Shape};
use crate::grid::{Mesh, Position, Tiling, bits, mesh};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "a recipe is Copy, so it holds its mask")]
pub enum Outline {
    Shape(Shape),
    Mask(Mask),
}

/// Cells side by side.
#[derive(Debug, Clone)]
pub struct Span {
    pub row: usize,
    pub cols: Range<usize>,
}

/// The maze's cells, in reading order. Where the outline falls into parts, the largest is the maze.
pub fn spans(mesh: Mesh, outline: Option<&Outline>) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for row in 0..mesh.rows {
        let mut add = |cols: Range<usize>| match spans.last_mut() {
            _ if cols.is_empty() => {}
            Some(last) if last.row == row && last.cols.end >= cols.start => last.cols.end = cols.end,
            _ => spans.push(Span { row, cols }),
        };
        match outline {
            None => add(0..mesh.cols),
            Some(Outline::Shape(shape)) => shape_row(mesh, *shape, row).into_iter().flatten().for_each(add),
            Some(Outline::Mask(mask)) => mask_row(mesh, mask, row).for_each(add),
        }
    }
    largest_part(mesh, spans)
}

pub fn has(spans: &[Span], at: Position) -> bool {
    spans.iter().any(|span| span.row == at.row && span.cols.contains(&at.col))
}

/// A cell belongs if its middle does. Lengths are doubled, so that the middle of the grid is a whole number.
fn shape_row(mesh: Mesh, shape: Shape, row: usize) -> Option<[Range<usize>; 2]> {
    let (rows, cols) = (mesh.rows as i64, mesh.cols as i64);
    let (across, down) = mesh.tiling.spacing();
    let (across, down) = (across as i64, down as i64);
    let reach = (cols * across).min(rows * down);
    let (inner, outer) = shape.distances_at((2 * row as i64 + 1 - rows) * down * REACH / reach)?;
    let (inner, outer) = (inner * reach / REACH, outer * reach / REACH);

    // The axis runs through the middle of the even rows, and so between two cells of the odd ones or through one.
    let shift = if mesh.tiling == Tiling::Hex && row % 2 == 1 { across } else { 0 };
    let cols_up_to = |x: i64| {
        let doubled = x - shift + (cols - 1) * across;
        (doubled.div_euclid(2 * across) + 1).clamp(0, cols) as usize
    };
    Some([cols_up_to(-outer - 1)..cols_up_to(-inner), cols_up_to(inner - 1)..cols_up_to(outer)])
}

/// Each cell takes the mask's character under its middle.
fn mask_row(mesh: Mesh, mask: &Mask, row: usize) -> impl Iterator<Item = Range<usize>> {
    let (rows, cols) = (usize::from(mask.rows), usize::from(mask.cols));
    let line = mask.line((2 * row + 1) * rows / (2 * mesh.rows));
    let first_under = move |character: usize| (2 * character * mesh.cols + cols - 1) / (2 * cols);
    let runs = bits::ones(line & !(line << 1)).zip(bits::ones(line & !(line >> 1)));
    runs.map(move |(first, last)| first_under(first)..first_under(last + 1))
}

/// Of two as large, the one that begins first.
fn largest_part(mesh: Mesh, mut spans: Vec<Span>) -> Vec<Span> {
    let mut parents: Vec<usize> = (0..spans.len()).collect();
    let mut below = 0;
    for (nth, span) in spans.iter().enumerate() {
        while spans.get(below).is_some_and(|other| (other.row, other.cols.end) < (span.row + 1, span.cols.start)) {
            below += 1;
        }
        let is_near = |other: &usize| spans[*other].row == span.row + 1 && spans[*other].cols.start <= span.cols.end;
        for other in (below..spans.len()).take_while(is_near).filter(|&other| touch(mesh, span, &spans[other])) {
            let (one, other) = (root(&mut parents, nth), root(&mut parents, other));
            parents[one.max(other)] = one.min(other);
        }
    }
    let mut sizes = vec![0; spans.len()];
    for (nth, span) in spans.iter().enumerate() {
        sizes[root(&mut parents, nth)] += span.cols.len();
    }
    let largest = (0..sizes.len()).rev().max_by_key(|&nth| sizes[nth]);
    let mut nth = 0..;
    spans.retain(|_| nth.next().map(|nth| root(&mut parents, nth)) == largest);
    spans
}

fn root(parents: &mut [usize], mut span: usize) -> usize {
    while parents[span] != span {
        parents[span] = parents[parents[span]];
        span = parents[span];
    }
    span
}

/// Whether a cell of `upper` has a neighbour in `lower`, one row down.
fn touch(mesh: Mesh, upper: &Span, lower: &Span) -> bool {
    let (left, right) = match mesh.tiling {
        Tiling::Hex if upper.row % 2 == 1 => (0, 1),
        Tiling::Hex => (1, 0),
        _ => (0, 0),
    };
    let mut shared =
        upper.cols.start.saturating_sub(left).max(lower.cols.start)..(upper.cols.end + right).min(lower.cols.end);
    shared.any(|col| mesh.tiling != Tiling::Triangle || mesh::points_up(Position::new(upper.row, col)))
}
