//! `mazed grade`: paths through one maze, through each student's own, or through the one that they come with.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::ending::Ending;
use super::flags::{EndsFlags, RestOfRecipeFlags, RubricFlags};
use super::roster::{NAME, recipe_for};
use super::verdicts::{Judged, Verdicts};
use crate::batch::GradeBatch;
use crate::error::ErrorCode;
use crate::generate::RecipeRequest;
use crate::grade::Rubric;
use crate::grid::Ends;
use crate::maze::Maze;
use crate::read::is_only_a_path;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The file of the maze; the other files are then paths
    #[arg(long, value_name = "FILE", conflicts_with_all = ["id", "RestOfRecipeFlags"])]
    maze: Option<PathBuf>,
    /// Grade a file of JSON lines, each with id and answer, and perhaps name, from and to
    #[arg(long, value_name = "FILE", conflicts_with_all = ["maze", "id", "files", "names", "out", "RestOfRecipeFlags", "EndsFlags", "ReportFlags", "ReadFlags"])]
    batch: Option<PathBuf>,
    /// In JSON, also list the cells of the submitted path
    #[arg(long, conflicts_with = "batch")]
    cells: bool,
    #[command(flatten)]
    ends: EndsFlags,
    #[command(flatten)]
    rubric: RubricFlags,
    #[command(flatten)]
    verdicts: Verdicts,
    #[command(flatten, next_help_heading = "The maze's recipe, with {name} in --seed-phrase for each student's own")]
    recipe: RestOfRecipeFlags,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> io::Result<Ending> {
        let ends = Ends::from(self.ends.clone());
        let rubric = Rubric::from(self.rubric.clone());
        let verdicts = &self.verdicts;
        let input = &verdicts.input;
        if let Some(file) = &self.batch {
            let batch = GradeBatch { rubric, max_cells: Some(input.max_cells) };
            return Ok(batch.write_to(&input.contents(file)?, out)?.into());
        }
        let grade_text = if self.cells { Maze::grade_with_cells } else { Maze::grade };
        let grade = |maze: &Maze, file: &Path| {
            io::Result::Ok(grade_text(maze, Some(&input.contents(file)?), ends)?.scored_by(rubric))
        };

        let request = self.recipe_request()?;
        if let Some(request) =
            request.as_ref().filter(|request| request.seed_phrase.iter().any(|phrase| phrase.contains(NAME)))
        {
            let any_recipe = request.check(input.max_cells)?;
            ends.inside(any_recipe.mesh)?;
            return verdicts.write(None, out, |name, file| {
                let maze = Maze::generate(&recipe_for(name, request, input.max_cells)?);
                Ok(verdicts.judged(grade(&maze, file)?, &maze))
            });
        }
        let shared_maze = match (request, &self.maze) {
            (Some(request), _) => Some(Maze::generate(&request.check(input.max_cells)?)),
            (None, Some(file)) => {
                Some(input.read(file).map_err(|error| io::Error::other(format!("in the maze: {error}")))?)
            }
            (None, None) => input.generated()?,
        };
        if let Some(maze) = shared_maze {
            maze.require_fair_task(ends, false)?;
            return verdicts.write(self.maze.as_deref(), out, |_, file| {
                Ok(verdicts.judged(grade(&maze, file)?.without_digest(), &maze))
            });
        }
        let is_a_class = input.files().iter().any(|path| path.is_dir());
        verdicts.write(None, out, |_, file| {
            let text = input.contents(file)?;
            let maze = match Maze::read(&text, &input.read_options()) {
                Err(_) if is_a_class && is_only_a_path(&text) => {
                    let advice = "this is a path without its maze; give --id, --maze or the mazes' recipe";
                    return Ok(Judged::Unfair(ErrorCode::Unreadable.because(advice)));
                }
                read => read?,
            };
            match maze.require_fair_task(ends, true) {
                Ok(()) => Ok(verdicts.judged(grade_text(&maze, None, ends)?.scored_by(rubric), &maze)),
                Err(error) => Ok(Judged::Unfair(error)),
            }
        })
    }

    fn recipe_request(&self) -> io::Result<Option<RecipeRequest>> {
        if self.recipe == RestOfRecipeFlags::default() {
            return Ok(None);
        }
        if self.verdicts.input.id.is_some() {
            return Err(io::Error::other("give --id or a recipe, not both"));
        }
        let sides = self.verdicts.input.read_options();
        let request = RecipeRequest {
            rows: sides.rows.map(Into::into),
            cols: sides.cols.map(Into::into),
            ..self.recipe.clone().into()
        };
        if request.seed.is_none() && request.seed_phrase.is_none() {
            return Err(io::Error::other("a recipe to grade against needs --seed or --seed-phrase"));
        }
        if request
            .seed_phrase
            .as_ref()
            .is_some_and(|phrase| phrase.to_lowercase().contains("name}") && !phrase.contains(NAME))
        {
            return Err(io::Error::other("in --seed-phrase, a student's name is spelt {name}"));
        }
        Ok(Some(request))
    }
}
