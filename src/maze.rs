//! [`Maze`], and everything that can be done with one.

use std::io::{self, Write};

use crate::analyze::{self, Analysis, Solution, Stats, StatsOptions};
use crate::cancel::{Cancel, Cancelled};
use crate::error::Result;
use crate::generate::Recipe;
use crate::grade::{self, CheckOptions, Grade, Puzzle, Report, Reports, Submission, Verdict};
use crate::grid::{Ends, Family, Grid, Mesh, Path};
use crate::read::{self, ReadOptions, Source};
use crate::render::{
    JsonObject, Overlay, RenderOptions, Rendering, ReportFormat, ReportOptions, Scene, answers, outcome_of, outcomes_of,
};

/// A grid, where it came from, and what has been worked out about it so far.
///
/// A maze never changes, so the first solve and the first check keep their findings for later ones.
#[derive(Debug)]
pub struct Maze {
    pub(crate) analysis: Analysis,
    recipe: Option<Recipe>,
    pub(crate) source: Option<Box<Source>>,
}

impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self { analysis: Analysis::new(grid), recipe: None, source: None }
    }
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
        read::one_maze(text, options).map(Self::with_source)
    }

    /// Reads every maze in a text, where [`read`](Self::read) refuses several different ones.
    ///
    /// ```
    /// use mazed::{CheckOptions, Maze, ReadOptions};
    ///
    /// let mazes = Maze::read_all(b"[[39,9],[7,12]]\nand a room:\n[[35,9],[6,12]]", &ReadOptions::default())?;
    /// let reports = Maze::check_all(&mazes, CheckOptions::default());
    /// assert!(reports.mazes[0].valid && !reports.valid);
    /// assert_eq!(reports.ignored_lines, [2]);
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn read_all(text: &[u8], options: &ReadOptions) -> Result<Vec<Self>> {
        Ok(read::all_mazes(text, options)?.into_iter().map(Self::with_source).collect())
    }

    /// [Checks](Self::check) each of the mazes of one text.
    pub fn check_all(mazes: &[Self], options: CheckOptions) -> Reports {
        Reports::of(mazes.iter().map(|maze| maze.check(options)))
    }

    fn with_source((grid, source): (Grid, Source)) -> Self {
        Self { source: Some(Box::new(source)), ..grid.into() }
    }

    /// The cells, start and exit.
    pub fn grid(&self) -> &Grid {
        &self.analysis.grid
    }

    /// The recipe, if the maze was generated from one.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// What the text was taken for, if the maze was read from one.
    pub fn read_as(&self) -> Option<Family> {
        self.as_puzzle().read_as()
    }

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
        let (from, to) = self.as_puzzle().ends_inside(ends)?;
        Ok(Solution { ends_guessed: self.as_puzzle().ends_guessed(ends), ..analyze::solve(&self.analysis, from, to) })
    }

    /// Measures the maze, with the solution between `ends`, in linear time.
    pub fn stats(&self, ends: Ends) -> Result<Stats> {
        let solution = self.solve(ends)?;
        Ok(analyze::stats(&self.analysis, solution.path.as_ref(), self.read_as()))
    }

    /// Each cell's number of moves to the nearest exit, in row-major order; `u32::MAX` with no way there.
    pub fn distances(&self) -> Vec<u32> {
        analyze::distances(self.grid())
    }

    /// Judges the cells, whatever made them. Linear time; evidence is sought only after a failure.
    ///
    /// ```
    /// use mazed::{CheckOptions, Grid, Maze};
    ///
    /// let room = Maze::from(Grid::new(2, 2, vec![35, 9, 6, 12])?);
    /// let report = room.check(CheckOptions::default());
    /// assert!(!report.checks.no_loops);
    /// assert_eq!(report.faults[0].cells.len(), 4);
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn check(&self, options: CheckOptions) -> Report {
        grade::check(self.as_puzzle(), options)
    }

    /// Judges a path in a text: coordinates, moves, marks on a redrawn maze, or the words "no path".
    /// Without `path`, judges the one that the maze's own text carries. Any shortest path passes.
    ///
    /// ```
    /// use mazed::{Ends, Maze};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// assert!(maze.grade(Some(b"NNWSWNW"), Ends::default())?.valid);
    /// let backwards = maze.grade(Some(b"ESENESS"), Ends::default())?;
    /// assert!(backwards.hint.unwrap().contains("reversed"));
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn grade(&self, path: Option<&[u8]>, ends: Ends) -> Result<Grade> {
        grade::grade_text(self.as_puzzle(), path, ends, false)
    }

    /// [`grade`](Self::grade), with the submitted [`cells`](Grade::cells), for drawing them.
    pub fn grade_with_cells(&self, path: Option<&[u8]>, ends: Ends) -> Result<Grade> {
        grade::grade_text(self.as_puzzle(), path, ends, true)
    }

    /// Judges a path that a program has found, by the cells that its moves lead through.
    ///
    /// ```
    /// use mazed::{Ends, Maze};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// let mut path = maze.solve(Ends::default())?.path.unwrap();
    /// assert!(maze.grade_path(&path, Ends::default())?.valid);
    /// path.moves.pop();
    /// assert!(!maze.grade_path(&path, Ends::default())?.checks.reaches_exit);
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn grade_path(&self, path: &Path, ends: Ends) -> Result<Grade> {
        grade::grade_path(self.as_puzzle(), path, ends)
    }

    /// Checks the options and finds the path that they ask for.
    ///
    /// ```
    /// use mazed::{Format, Maze};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// let drawing = maze.render(&Format::Ascii.into())?.to_vec();
    /// assert_eq!(drawing, b" _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|\n");
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn render(&self, options: &RenderOptions) -> Result<Rendering<'_>> {
        let grid = self.grid();
        let style = options.check(grid.mesh)?;
        if let Some(source) = &self.source {
            source.require_expected_size(grid)?;
        }
        let overlay =
            if options.shows_a_path() { Overlay::Solved(self.solve(options.ends)?) } else { Overlay::AsMarked };
        let mut scene = Scene::new(grid, overlay, style);
        let format = options.format().traits();
        if format.is_picture && self.recipe().is_some_and(|recipe| recipe.outline.is_some()) {
            scene.cut_out();
        }
        if options.output.doors || format.is_printed {
            scene.open_doors();
        }
        scene.print = options.print;
        scene.has_answer_key = options.answer_key;
        scene.recipe = self.recipe();
        scene.read_as = self.read_as();
        Ok(Rendering { scene, format: options.format() })
    }

    /// Refuses ends that are the instructor's mistake. If the maze is the student's own, they have
    /// to fit only the size that was asked for.
    pub(crate) fn require_fair_task(&self, ends: Ends, is_the_students: bool) -> Result<()> {
        if !is_the_students {
            return self.as_puzzle().ends_of_a_task(ends).map(drop);
        }
        let expected = self.source.as_ref().map(|source| source.options());
        let rows = expected.and_then(|options| options.rows).unwrap_or(self.grid().rows());
        let cols = expected.and_then(|options| options.cols).unwrap_or(self.grid().cols());
        ends.inside(Mesh::square(rows, cols)).map(drop)
    }

    /// Its id, or else its digest.
    fn name(&self) -> String {
        self.recipe().map_or_else(|| self.analysis.digest().to_string(), Recipe::id)
    }

    pub(crate) fn as_puzzle(&self) -> Puzzle<'_> {
        Puzzle { analysis: &self.analysis, source: self.source.as_deref() }
    }
}

impl ReportOptions {
    /// Writes the verdict on `maze`, or on a path through it.
    pub fn write(&self, verdict: &impl Verdict, maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
        match self.format() {
            ReportFormat::Json => JsonObject::write_line(out, |object| object.fields_of(verdict)),
            _ => {
                self.write_submissions(&[Submission::of_maze(maze.name(), vec![outcome_of(verdict, maze.grid())])], out)
            }
        }
    }

    /// Writes the verdict on the `mazes` of one text. The graders' formats share the points among them.
    pub fn write_all(&self, reports: &Reports, mazes: &[Maze], out: &mut dyn Write) -> io::Result<()> {
        match self.format() {
            ReportFormat::Json => JsonObject::write_line(out, |object| object.fields_of(reports)),
            _ => self.write_submissions(
                &[Submission::of_maze(String::new(), outcomes_of(reports, mazes.iter().map(Maze::grid)))],
                out,
            ),
        }
    }
}

/// Writes a maze's solution as JSON: `found`, `from`, `to`, `length`, `moves` and `path`.
pub fn write_solution(maze: &Maze, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    JsonObject::write_line(out, |object| answers::solution(object, solution, maze.read_as()))
}

/// Writes a maze's [stats](Maze::stats) as JSON, with its [distances](Maze::distances) as rows on request.
pub fn write_stats(maze: &Maze, ends: Ends, options: StatsOptions, out: &mut dyn Write) -> io::Result<()> {
    let stats = maze.stats(ends)?;
    let distances = options.distances.then(|| maze.distances());
    JsonObject::write_line(out, |object| answers::stats(object, &stats, distances.as_deref()))
}

/// Writes a recipe's [steps](Recipe::steps) as JSON, carving the maze to learn them.
pub fn write_steps(recipe: &Recipe, out: &mut dyn Write) -> io::Result<()> {
    JsonObject::write_line(out, |object| answers::steps(object, recipe, recipe.steps()))
}
