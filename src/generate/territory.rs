//! Refuses what cannot work on a grid or in an outline, and says what would.

use super::algorithms::Algorithm;
use super::outline::{self, Outline};
use super::recipe::Recipe;
use crate::error::{ErrorCode, Result};
use crate::grid::Tiling;

/// An outline is worked out row by row whenever its id is read, which has to be quick.
const LONGEST_SIDE: usize = 5000;
/// No shape can be made out in fewer rows and columns.
const SMALLEST_SHAPE: usize = 5;

/// For a recipe that is not a plain rectangle of squares.
pub fn require_possible(recipe: &Recipe) -> Result<()> {
    let refuse = |message: String| Err(ErrorCode::Contradictory.because(message));
    let mesh = recipe.mesh;
    let (rows, cols, tiling) = (mesh.rows, mesh.cols, mesh.tiling);
    if !recipe.algorithm.works_on_any_grid() {
        let others: Vec<&str> =
            Algorithm::ALL.iter().filter(|other| other.works_on_any_grid()).map(|other| other.name()).collect();
        return refuse(format!(
            "{} needs a whole rectangle of squares; these do not: {}",
            recipe.algorithm,
            others.join(", ")
        ));
    }
    if recipe.fault.is_some() {
        return refuse("a fault needs a whole rectangle of squares; braid adds loops to any maze".into());
    }
    if tiling == Tiling::Polar {
        return recipe.outline.map_or(Ok(()), |_| {
            refuse("the polar grid is round; a shape or a mask needs square, hex or triangle".into())
        });
    }
    if rows.max(cols) > LONGEST_SIDE {
        let message =
            format!("the maze is {rows}x{cols}; allowed on this grid or in an outline: sides up to {LONGEST_SIDE}");
        return Err(ErrorCode::TooLarge.because(message));
    }
    let Some(outline) = &recipe.outline else {
        let falls_apart = tiling == Tiling::Triangle && cols == 1 && rows > 2;
        return if falls_apart {
            refuse("one column of triangles falls apart; allowed: 2 columns or more".into())
        } else {
            Ok(())
        };
    };
    // Triangles overlap their neighbours by half.
    let fewest_cols = if tiling == Tiling::Triangle { 2 * SMALLEST_SHAPE - 1 } else { SMALLEST_SHAPE };
    if let Outline::Shape(shape) = outline
        && (rows < SMALLEST_SHAPE || cols < fewest_cols)
    {
        return refuse(format!(
            "{rows}x{cols} is too small for a {shape}; allowed: {SMALLEST_SHAPE}x{fewest_cols} or more"
        ));
    }
    let spans = outline::spans(mesh, Some(outline));
    if spans.is_empty() {
        return refuse(format!("at {rows}x{cols} no cell of the mask is left; leave the size out, or make it larger"));
    }
    for (field, end) in [("start", recipe.start), ("exit", recipe.exit)] {
        if let Some(at) = end.position().filter(|&at| !outline::has(&spans, at)) {
            let (row, col) = (spans[0].row, spans[0].cols.start);
            let message = format!(
                "{field} is {},{}, outside the outline; {row},{col} is inside, and so are farthest and random",
                at.row, at.col
            );
            return Err(ErrorCode::InvalidValue.because(message));
        }
    }
    Ok(())
}
