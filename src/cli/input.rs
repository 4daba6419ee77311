//! Where a command gets its mazes: from files, from standard input or from an id.

use std::io;
use std::path::{Path, PathBuf};

use super::files::contents;
use super::flags::ReadFlags;
use crate::error::{Error, ErrorCode};
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::read::ReadOptions;

#[derive(clap::Args)]
pub struct Input {
    /// The files; standard input if there are none, or for -
    #[arg(value_name = "FILE", help_heading = "Input")]
    files: Vec<PathBuf>,
    /// Use the maze with this id
    #[arg(long, help_heading = "Input")]
    pub id: Option<String>,
    /// The most cells in a maze
    #[arg(long, env = "MAZED_MAX_CELLS", default_value_t = Recipe::DEFAULT_MAX_CELLS, value_name = "CELLS", help_heading = "Input")]
    pub max_cells: usize,
    #[command(flatten)]
    read: ReadFlags,
}

impl Input {
    pub fn files(&self) -> Vec<&Path> {
        if self.files.is_empty() { vec![Path::new("-")] } else { self.files.iter().map(PathBuf::as_path).collect() }
    }

    /// The maze of `--id`, for a command whose files would be mazes too.
    pub fn instead_of_files(&self) -> io::Result<Option<Maze>> {
        if self.id.is_some() && !self.files.is_empty() {
            return Err(io::Error::other("give --id or files, not both"));
        }
        self.generated()
    }

    pub fn maze(&self, file: &Path) -> io::Result<Maze> {
        self.instead_of_files()?.map_or_else(|| self.read(file), Ok)
    }

    pub fn generated(&self) -> io::Result<Option<Maze>> {
        self.id.as_ref().map(|id| Ok(Maze::generate(&Recipe::from_id(id, self.max_cells)?))).transpose()
    }

    pub fn read(&self, file: &Path) -> io::Result<Maze> {
        Ok(Maze::read(&self.contents(file)?, &self.read_options())?)
    }

    pub fn contents(&self, file: &Path) -> io::Result<Vec<u8>> {
        contents(file, self.max_cells)
    }

    pub fn read_options(&self) -> ReadOptions {
        ReadOptions { max_cells: Some(self.max_cells), ..self.read.clone().into() }
    }
}

pub fn as_input_error(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|other| ErrorCode::Unreadable.because(other.to_string()))
}
