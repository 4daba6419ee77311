use serde::Deserialize;
use utoipa::IntoParams;

use super::Routes;
use crate::Maze;
use crate::error::Result;
use crate::maze::cell::SOLID;
use crate::maze::{Path, Position};

/// The two ends of a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
pub struct Ends {
    /// Where the path begins, as `row,col`; the start by default.
    #[arg(long, value_name = "ROW,COL")]
    #[param(value_type = Option<String>, pattern = r"^ *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *$", example = "2,3")]
    pub from: Option<Position>,
    /// Where the path ends, as `row,col`; the nearest exit by default.
    #[arg(long, value_name = "ROW,COL")]
    #[param(value_type = Option<String>, pattern = r"^ *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *$", example = "0,0")]
    pub to: Option<Position>,
}

impl Ends {
    /// Refuses an end outside a maze of that size.
    pub(crate) fn inside(self, rows: usize, cols: usize) -> Result<Self> {
        let inside = |field, end: Option<Position>| end.map(|at| at.inside(field, rows, cols)).transpose();
        Ok(Self { from: inside("from", self.from)?, to: inside("to", self.to)? })
    }

    pub(crate) fn is_given(self) -> bool {
        self != Self::default()
    }
}

/// The answer of [`Maze::solve`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    /// Where the search began.
    pub from: Position,
    /// Where the path ends, or would have.
    pub to: Position,
    /// A shortest path, if there is any.
    pub path: Option<Path>,
}

impl Maze {
    /// A shortest path, on any grid.
    ///
    /// The first call floods the maze from its exits. Later ones cost the length of the path,
    /// except that a `to` in a maze with loops needs a flood of its own.
    ///
    /// ```
    /// use mazed::{Ends, Maze};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// let path = maze.solve(Ends::default())?.path.expect("a perfect maze has every path");
    /// assert_eq!(path.moves.iter().map(|side| side.letter()).collect::<String>(), "NNWSWNW");
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn solve(&self, ends: Ends) -> Result<Solution> {
        let (from, to) = self.resolve(ends)?;
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let to = to.map(|to| to.inside("the footer's exit, as row,col,", rows, cols)).transpose()?;
        Ok(self.shortest(from.inside("the footer's entry, as row,col,", rows, cols)?, to))
    }

    /// The ends given, or else the maze's own, which its text may put outside the grid.
    pub(crate) fn resolve(&self, ends: Ends) -> Result<(Position, Option<Position>)> {
        let given = ends.inside(self.grid.rows(), self.grid.cols())?;
        let Ends { from, to } = self.source.as_ref().map_or(Ok(given), |source| source.ends(&self.grid, given))?;
        Ok((from.unwrap_or(self.grid.start()), to))
    }

    /// [`Self::solve`] for ends that are inside the grid.
    pub(crate) fn shortest(&self, from: Position, to: Option<Position>) -> Solution {
        let (grid, origin) = (&self.grid, self.grid.index(from));
        let down = |routes: &Routes, to| {
            let (mut last, mut moves) = (origin, Vec::with_capacity(self.size().min(1000)));
            for (side, cell) in routes.climb(origin) {
                moves.push(side);
                last = cell;
            }
            routes.reaches(origin).then(|| Path { from, to: Option::unwrap_or(to, grid.position(last)), moves })
        };
        let routes = self.routes();
        let path = match to.map(|to| (to, grid.index(to))) {
            _ if grid.cell(from) & SOLID != 0 => None,
            None => down(routes, None),
            Some((to, target)) if routes.is_tree && routes.reaches(target) => {
                routes.reaches(origin).then(|| Path { from, to, moves: routes.between(origin, target) })
            }
            Some((to, target)) => down(&Routes::toward(grid, [target]), Some(to)),
        };
        Solution { from, to: path.as_ref().map(|path| path.to).or(to).unwrap_or(grid.exit()), path }
    }

    pub(crate) fn routes(&self) -> &Routes {
        self.routes.get_or_init(|| Routes::toward(&self.grid, self.grid.exits()))
    }
}
