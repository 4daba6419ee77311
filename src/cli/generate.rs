//! `mazed generate`: one maze, or a batch.

use std::io::{self, Write};
use std::str::FromStr;

use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;

use super::ending::Ending;
use super::flags::{BatchFlags, EndsFlags, PictureFlags, RecipeFlags};
use super::named::possible_values;
use crate::batch::{BatchFormat, BatchRequest};
use crate::error::{ErrorCode, Result};
use crate::generate::{Recipe, RecipeRequest};
use crate::grid::Ends;
use crate::http::links;
use crate::maze::Maze;
use crate::render::{Format, FormatOptions, RenderOptions};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    #[command(flatten)]
    recipe: RecipeFlags,
    /// The most cells in a maze
    #[arg(long, env = "MAZED_MAX_CELLS", default_value_t = Recipe::DEFAULT_MAX_CELLS, value_name = "CELLS")]
    max_cells: usize,
    /// The format; json by default, and ndjson for a batch
    #[arg(long, value_parser = formats())]
    format: Option<String>,
    /// In a drawing, cut gaps in the border at the start and the exit
    #[arg(long, conflicts_with = "count")]
    doors: bool,
    #[command(flatten)]
    ends: EndsFlags,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

fn formats() -> PossibleValuesParser {
    PossibleValuesParser::new(possible_values!(Format).chain(possible_values!(BatchFormat)))
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> io::Result<Ending> {
        let recipe = RecipeRequest::from(self.recipe).check(self.max_cells)?;
        let ends = Ends::from(self.ends);
        let mut batch = BatchRequest::from(self.batch);
        if batch.count.is_none() {
            let output = FormatOptions { format: parse_format(self.format, "needs --count")?, doors: self.doors };
            let options = RenderOptions { output, ends, picture: self.picture.into() };
            options.check(recipe.rows(), recipe.cols())?;
            Maze::generate(&recipe).render(&options)?.with_fields(links::write).write_to(out)?;
            return Ok(Ending::Pass);
        }
        if ends.is_given() {
            return Err(ErrorCode::Contradictory
                .because("a batch takes --solutions instead of --from and --to")
                .into());
        }
        batch.format = parse_format(self.format, "holds one maze; a batch is ndjson or npy")?;
        let batch = batch.check(recipe)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // It hides itself when standard error is no terminal.
        let bar = ProgressBar::new(batch.count() as u64);
        batch.write_to(out, cores, |written| bar.set_position(written as u64))?;
        Ok(Ending::Pass)
    }
}

/// `--format` takes the formats of one maze and those of a batch. `otherwise` says why the other kind will not do.
fn parse_format<F: FromStr>(name: Option<String>, otherwise: &str) -> Result<Option<F>> {
    let Some(name) = name else { return Ok(None) };
    name.parse().map(Some).map_err(|_| ErrorCode::Contradictory.because(format!("format {name} {otherwise}")))
}
