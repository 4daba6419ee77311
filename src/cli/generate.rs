//! `mazed generate`: one maze, one for each student, or a batch.

use std::io::{self, Write};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;

use super::destination::Destination;
use super::ending::Ending;
use super::flags::{BatchFlags, RecipeFlags, RenderFlags};
use super::named::possible_values;
use super::roster::{self, NAME, recipe_for};
use crate::batch::{BatchFormat, BatchRequest};
use crate::error::{ErrorCode, Result};
use crate::generate::{Recipe, RecipeRequest};
use crate::http::links;
use crate::maze::Maze;
use crate::render::Format;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    #[command(flatten)]
    recipe: RecipeFlags,
    /// The most cells in a maze
    #[arg(long, env = "MAZED_MAX_CELLS", default_value_t = Recipe::DEFAULT_MAX_CELLS, value_name = "CELLS")]
    max_cells: usize,
    /// The format; json by default, and ndjson for a batch
    #[arg(long, value_parser = formats(), ignore_case = true)]
    format: Option<String>,
    #[command(flatten)]
    options: RenderFlags,
    #[command(flatten)]
    batch: BatchFlags,
    /// The roster, one name to a line. Each student gets the maze of --seed-phrase with {name} filled in
    #[arg(long, value_name = "FILE", conflicts_with = "BatchFlags", help_heading = "A class")]
    names: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

fn formats() -> PossibleValuesParser {
    PossibleValuesParser::new(
        possible_values!(Format)
            .chain(possible_values!(BatchFormat).filter(|name| name.get_name().parse::<Format>().is_err())),
    )
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> io::Result<Ending> {
        let request = RecipeRequest::from(self.recipe.clone());
        let recipe = request.check(self.max_cells)?;
        if self.destination.is_per_student() && self.names.is_none() {
            return Err(io::Error::other("{name} in --out needs --names"));
        }
        let batch = BatchRequest::from(self.batch.clone());
        if batch.count.is_some() {
            self.write_batch(batch, recipe, out)?;
            return Ok(Ending::Pass);
        }

        let format = parse_format(&self.format, "needs --count")?.or(self.destination.format());
        let options = self.options.clone().in_format(format);
        options.check(recipe.mesh)?;
        let write = |recipe: &Recipe, out: &mut dyn Write| {
            Maze::generate(&batch.find(*recipe)?).render(&options)?.with_fields(links::write).write_to(out)
        };
        let Some(file) = &self.names else {
            return self.destination.write("", out, |out| write(&recipe, out)).map(|()| Ending::Pass);
        };
        if !request.seed_phrase.as_ref().is_some_and(|phrase| phrase.contains(NAME)) {
            return Err(io::Error::other("--names needs {name} in --seed-phrase, so that each maze can be made again"));
        }
        let names = roster::read(file)?;
        self.destination.require_safe(&Vec::from_iter(names.iter().map(String::as_str)), &[file])?;
        for group in names.chunks(if self.destination.is_per_student() { 1 } else { names.len() }) {
            self.destination.write(&group[0], out, |out| {
                group.iter().try_for_each(|name| write(&recipe_for(name, &request, self.max_cells)?, out))
            })?;
        }
        Ok(Ending::Pass)
    }

    fn write_batch(&self, mut request: BatchRequest, first: Recipe, out: &mut dyn Write) -> io::Result<()> {
        let mut options = self.options.clone().in_format(request.draw);
        request.solutions = std::mem::take(&mut options.answer_key);
        request.print = std::mem::take(&mut options.print);
        options.check(first.mesh)?;
        request.doors = options.output.doors;
        request.markers = options.picture.markers == Some(true);
        if options.shows_a_path() {
            return Err(ErrorCode::Contradictory
                .because("a batch takes --solutions instead of --solution, --from and --to")
                .into());
        }
        request.format =
            parse_format(&self.format, "holds one maze; a batch is ndjson, npy or pdf")?.or(self.destination.format());
        let batch = request.check(first)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // It hides itself when standard error is no terminal.
        let bar = ProgressBar::new(batch.count() as u64);
        self.destination.write("", out, |out| batch.write_to(out, cores, |written| bar.set_position(written as u64)))
    }
}

/// `--format` takes the formats of one maze and those of a batch. `otherwise` says why the other kind will not do.
fn parse_format<F: FromStr>(name: &Option<String>, otherwise: &str) -> Result<Option<F>> {
    let Some(name) = name else { return Ok(None) };
    name.parse().map(Some).map_err(|_| ErrorCode::Contradictory.because(format!("format {name} {otherwise}")))
}
