//! Where `--out` sends a command's output: one file, or one for each student.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::roster::NAME;
use crate::error::quoted;

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file; with {name} in it, to one for each student. An extension such as .png names the format
    #[arg(long, value_name = "FILE", help_heading = "A class")]
    out: Option<String>,
}

impl Destination {
    pub fn is_per_student(&self) -> bool {
        self.out.as_ref().is_some_and(|out| out.contains(NAME))
    }

    /// The format that has the file's extension as its name.
    pub fn format<F: FromStr>(&self) -> Option<F> {
        Path::new(self.out.as_ref()?).extension()?.to_str()?.parse().ok()
    }

    fn file_for(&self, name: &str) -> Option<PathBuf> {
        self.out.as_ref().map(|out| out.replace(NAME, name).into())
    }

    /// Refuses, before anything is written, a name that would lead elsewhere or overwrite something needed.
    pub fn require_safe(&self, names: &[&str], inputs: &[&Path]) -> io::Result<()> {
        let inputs: HashSet<PathBuf> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
        let mut seen = HashSet::new();
        for name in if self.is_per_student() { names } else { &[""] } {
            let Some(file) = self.file_for(name) else { continue };
            if self.is_per_student() && !is_a_file_name(name) {
                return Err(io::Error::other(format!("the name {} cannot be part of a file's name", quoted(name))));
            }
            if !seen.insert(name.to_lowercase()) {
                return Err(io::Error::other(format!("two submissions would both be written to {file:?}")));
            }
            if file.canonicalize().is_ok_and(|file| inputs.contains(&file)) {
                return Err(io::Error::other(format!("--out would overwrite {file:?}, which is read")));
            }
        }
        Ok(())
    }

    /// Runs `write` on that student's file, or on `standard_output` without `--out`.
    pub fn write<T>(
        &self,
        name: &str,
        standard_output: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> io::Result<T> {
        let Some(file) = self.file_for(name) else { return write(standard_output) };
        let cannot_write = |error: io::Error| io::Error::other(format!("cannot write {file:?}: {error}"));
        file.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
        let mut out = BufWriter::new(File::create(&file).map_err(cannot_write)?);
        let result = write(&mut out)?;
        out.flush().map_err(cannot_write)?;
        Ok(result)
    }
}

/// On any system: a colon names a drive on some, and dots alone lead to other folders.
fn is_a_file_name(name: &str) -> bool {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '/' | '\\' | ':');
    !name.contains(is_forbidden) && !name.trim_matches(['.', ' ']).is_empty()
}
