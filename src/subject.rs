//! [`Maze`]: the subject of every operation, however it came to be.

use std::sync::OnceLock;

use crate::analyze::{Census, Routes};
use crate::cancel::{Cancel, Cancelled};
use crate::error::Result;
use crate::generate::Recipe;
use crate::maze::cell::EXIT;
use crate::maze::{Grid, bits};
use crate::read::{self, Family, ReadOptions, Source};

/// A grid, where it came from, and what has been worked out about it so far.
///
/// A maze never changes, so the first solve and the first check keep their findings for later ones.
#[derive(Debug)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) recipe: Option<Recipe>,
    pub(crate) source: Option<Box<Source>>,
    /// Counted once, because the size of a flood's queue depends on it.
    pub(crate) exits: usize,
    pub(crate) routes: OnceLock<Routes>,
    pub(crate) census: OnceLock<Census>,
}

impl Maze {
    /// Carves the maze that `recipe` describes.
    pub fn generate(recipe: &Recipe) -> Self {
        Cancel::never(|cancel| Self::generate_or_cancel(recipe, cancel))
    }

    pub(crate) fn generate_or_cancel(recipe: &Recipe, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Self { recipe: Some(*recipe), ..recipe.grid(cancel)?.into() })
    }

    /// Reads a maze as a program printed it: numbers, a drawing or a tile map. Linear time.
    ///
    /// ```
    /// use mazed::{Family, Maze, ReadOptions};
    ///
    /// let maze = Maze::read(b"My maze\n _ _\n|_  |\n|_ _|\n", &ReadOptions::default())?;
    /// assert_eq!(maze.read_as(), Some(Family::Ascii));
    /// assert_eq!(maze.grid().cells(), [39, 9, 7, 12]);
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn read(text: &[u8], options: &ReadOptions) -> Result<Self> {
        let (grid, source) = read::maze(text, options)?;
        Ok(Self { source: Some(Box::new(source)), ..grid.into() })
    }

    /// The cells, start and exit.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// What the text was taken for, if the maze was read from one.
    pub fn read_as(&self) -> Option<Family> {
        self.source.as_ref().map(|source| source.family)
    }

    pub(crate) fn size(&self) -> usize {
        self.grid.cells.len()
    }

    /// The bytes that the maze holds once it has been solved.
    pub(crate) fn footprint(&self) -> usize {
        self.size() + self.size().div_ceil(2) + self.source.as_ref().map_or(0, |source| source.footprint())
    }
}

impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        let exits = bits::count(&grid.cells, |cell| cell & EXIT != 0);
        Self { grid, exits, recipe: None, source: None, routes: OnceLock::new(), census: OnceLock::new() }
    }
}
