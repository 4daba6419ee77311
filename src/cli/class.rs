//! Who has handed in what: the files and folders given, matched with the roster.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::roster::normalized;

pub struct HandIn {
    /// The name of the student's file or folder, without an extension, as the roster spells it.
    pub name: String,
    /// `None` for a student who has handed nothing in.
    pub file: Option<PathBuf>,
    pub is_on_roster: bool,
}

impl HandIn {
    /// The file to grade.
    pub fn work(&self) -> io::Result<&Path> {
        match &self.file {
            None => Err(io::Error::other("no file is named after this student")),
            Some(_) if !self.is_on_roster => Err(io::Error::other("the file is named after nobody on the roster")),
            Some(file) => Ok(file),
        }
    }
}

/// In the roster's order, if there is one, and then the files that it does not name.
pub fn hand_ins(files_and_folders: &[&Path], roster: Option<Vec<String>>) -> io::Result<Vec<HandIn>> {
    let mut hand_ins = Vec::new();
    let mut add = |name: Option<&OsStr>, file: Option<PathBuf>| {
        let name = normalized(&name.unwrap_or_default().to_string_lossy());
        hand_ins.push(HandIn { name, file, is_on_roster: roster.is_none() });
    };
    let are_named_by_folder = have_one_name_in_several_folders(files_and_folders);
    for &path in files_and_folders {
        if !path.is_dir() {
            let name = if are_named_by_folder { path.parent().and_then(Path::file_name) } else { path.file_stem() };
            add(name, Some(path.to_owned()));
            continue;
        }
        for entry in entries_of(path)? {
            if entry.is_dir() {
                add(entry.file_name(), only_file_in(&entry)?);
            } else {
                add(entry.file_stem(), Some(entry.clone()));
            }
        }
    }
    let Some(roster) = roster else {
        return if hand_ins.is_empty() { Err(io::Error::other("the folder has no files")) } else { Ok(hand_ins) };
    };

    let places: HashMap<String, usize> = roster.iter().map(|name| name.to_lowercase()).zip(0..).collect();
    let mut has_handed_in = vec![false; roster.len()];
    for hand_in in &mut hand_ins {
        if let Some(&place) = places.get(&hand_in.name.to_lowercase()) {
            hand_in.name = roster[place].clone();
            hand_in.is_on_roster = true;
            has_handed_in[place] = true;
        }
    }
    let missing = roster.into_iter().zip(has_handed_in).filter(|(_, has_handed_in)| !has_handed_in);
    hand_ins.extend(missing.map(|(name, _)| HandIn { name, file: None, is_on_roster: true }));
    hand_ins.sort_by_cached_key(|hand_in| places.get(&hand_in.name.to_lowercase()).copied().unwrap_or(usize::MAX));
    Ok(hand_ins)
}

/// As from `hw7/*/out.txt`.
fn have_one_name_in_several_folders(files: &[&Path]) -> bool {
    files.iter().all(|file| file.file_name() == files[0].file_name()) && files.iter().any(|file| *file != files[0])
}

/// The work in a student's own folder. If that is unclear, the student must not get a zero for it.
fn only_file_in(folder: &Path) -> io::Result<Option<PathBuf>> {
    match &entries_of(folder)?[..] {
        [] => Ok(None),
        [file] if !file.is_dir() => Ok(Some(file.clone())),
        _ => {
            let example = folder.with_file_name("*").join("out.txt");
            Err(io::Error::other(format!(
                "{folder:?} is not one file; name the files to grade, as in {}",
                example.display()
            )))
        }
    }
}

/// In order of name. Hidden files, such as `.DS_Store`, are nobody's work.
fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| io::Error::other(format!("cannot read {folder:?}: {error}")))? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
