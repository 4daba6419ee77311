//! `mazed generate`: one maze, or a batch.

use std::io::{self, Write};

use clap::ValueEnum;
use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;

use super::Ending;
use crate::{
    BatchFormat, BatchRequest, Ends, ErrorCode, Format, FormatOptions, Maze, PictureOptions, Recipe, RecipeRequest,
    RenderOptions,
};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    #[command(flatten)]
    recipe: RecipeRequest,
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
    ends: Ends,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    batch: BatchRequest,
}

fn formats() -> PossibleValuesParser {
    let single = Format::ALL.iter().filter_map(Format::to_possible_value);
    single
        .chain(BatchFormat::value_variants().iter().filter_map(BatchFormat::to_possible_value))
        .collect::<Vec<_>>()
        .into()
}

impl Arguments {
    pub(super) fn run(self, out: &mut dyn Write) -> io::Result<Ending> {
        let recipe = self.recipe.check(self.max_cells)?;
        if self.batch.count.is_none() {
            let output = FormatOptions { format: self.format("needs --count")?, doors: self.doors };
            let options = RenderOptions { output, ends: self.ends, picture: self.picture };
            options.check(recipe.rows, recipe.cols)?;
            Maze::generate(&recipe).render(&options)?.write_to(out)?;
        } else if self.ends.is_given() {
            return Err(ErrorCode::Contradictory
                .because("a batch takes --solutions instead of --from and --to")
                .into());
        } else {
            let batch = BatchRequest { format: self.format("holds one maze; a batch is ndjson or npy")?, ..self.batch }
                .check(recipe)?;
            // It hides itself when standard error is no terminal.
            let bar = ProgressBar::new(batch.count() as u64);
            batch.write_to(out, crate::batch::cores(), |written| bar.set_position(written as u64))?;
        }
        Ok(Ending::Pass)
    }

    fn format<F: ValueEnum>(&self, otherwise: &str) -> crate::Result<Option<F>> {
        let parse = |name: &String| {
            F::from_str(name, false).map_err(|_| ErrorCode::Contradictory.because(format!("format {name} {otherwise}")))
        };
        self.format.as_ref().map(parse).transpose()
    }
}
