//! The mazes in a text or a picture, and the choice among several.

use std::sync::Arc;

use super::account::{Account, Found, account};
use super::labels::final_answer;
use super::options::{Pick, ReadOptions};
use super::source::{Footer, Source, Whole};
use super::text::Text;
use super::{picture, wrappers};
use crate::error::{ErrorCode, Result, counted};
use crate::grid::cell::PATH;
use crate::grid::{Family, Grid, bits};

pub type Mazes = Vec<(Grid, Source)>;

/// Every maze, or the one that the options pick. There is at least one.
pub fn all_mazes(raw: &[u8], options: &ReadOptions) -> Result<Mazes> {
    options.check()?;
    let mut mazes = match picture::read(raw) {
        Some(tiles) => in_picture(tiles?, options)?,
        None => in_text(&decode(raw)?, options, false)?,
    };
    let count = mazes.len();
    let picked = match options.pick {
        None => return Ok(mazes),
        Some(Pick::Last) => count,
        Some(Pick::Number(number)) if number.get() <= count => number.get(),
        Some(Pick::Number(number)) => {
            return Err(
                ErrorCode::Unreadable.because(format!("pick is {number}, but the text has {}", counted(count, "maze")))
            );
        }
    };
    Ok(vec![mazes.swap_remove(picked - 1)])
}

pub fn one_maze(raw: &[u8], options: &ReadOptions) -> Result<(Grid, Source)> {
    only_one(all_mazes(raw, options)?)
}

/// A maze is often printed twice, the second time with its path. Different mazes need `pick`.
fn only_one(mut mazes: Mazes) -> Result<(Grid, Source)> {
    if mazes.len() == 1 {
        return Ok(mazes.remove(0));
    }
    let (first, first_source) = &mazes[0];
    let passages = first.passages();
    let is_same = |(grid, source): &(Grid, Source)| {
        let has_other_start = first_source.stated.start && source.stated.start && first.start() != grid.start();
        let has_other_exit = first_source.stated.exit && source.stated.exit && first.exit() != grid.exit();
        grid.cols() == first.cols() && grid.passages() == passages && !has_other_start && !has_other_exit
    };
    if let Some((_, other)) = mazes.iter().find(|maze| !is_same(maze)) {
        let text = &other.whole.text;
        let message = format!(
            "the text has {} mazes, and this one differs from the first; choose one with pick=1 or pick=last",
            mazes.len()
        );
        return Err(text.ambiguous(other.places.offset(text, Default::default()), message));
    }
    Ok(copy_with_the_path(mazes))
}

/// Of the copies of one maze, the last with marks, or else the one with the most text after it.
pub fn copy_with_the_path(mut copies: Mazes) -> (Grid, Source) {
    let marks = |nth: usize| bits::places(copies[nth].0.cells(), PATH);
    let text = &copies[0].1.whole.text;
    let final_answer = final_answer(text, 0..text.bytes.len()).unwrap_or(0);
    let mut candidates: Vec<usize> = (0..copies.len()).collect();
    // The label may stand above a marked copy, or below a plain one.
    candidates.retain(|&nth| copies[nth].1.path_range.end > final_answer || nth + 1 == copies.len());
    let mut marked = candidates.iter().copied().filter(|&nth| marks(nth).next().is_some());
    let Some(last) = marked.next_back() else {
        let fullest =
            candidates.into_iter().max_by_key(|&nth| (copies[nth].1.stated.start, copies[nth].1.path_range.len()));
        return copies.swap_remove(fullest.expect("there is a copy"));
    };
    let rival = marked.find(|&nth| copies[nth].1.begins >= final_answer && !marks(nth).eq(marks(last)));
    copies[last].1.rival_marks = rival.map(|nth| copies[nth].1.begins);
    copies.swap_remove(last)
}

pub fn decode(raw: &[u8]) -> Result<Arc<Text>> {
    let mut text = Text::decode(raw)?;
    wrappers::unbracket_tiles(&mut text);
    Ok(Arc::new(text))
}

/// Only an answer may have no maze.
pub fn in_text(text: &Arc<Text>, options: &ReadOptions, is_answer: bool) -> Result<Mazes> {
    let Account { mazes, prose } = account(text, options, is_answer)?;
    if text.bytes.trim_ascii().is_empty() && !text.is_many_colored(b' ') {
        return Err(text.unreadable(0, "the text is empty"));
    }
    if mazes.is_empty() && !is_answer {
        return Err(text.unreadable(
            prose.first().copied().unwrap_or(0),
            "no line holds a maze: numbers, a drawing or a tile map",
        ));
    }
    let whole = Whole {
        text: text.clone(),
        options: options.clone(),
        ignored_lines: text.line_numbers(prose),
        maze_count: mazes.len(),
    };
    let whole = Arc::new(whole);
    let next_starts: Vec<usize> =
        mazes.iter().skip(1).map(|maze| maze.extent.start).chain([text.bytes.len()]).collect();
    let with_source = |(found, next_start): (Found, usize)| {
        let Found { grid, stated, reading, extent, own_path, spells_out_path } = found;
        let footer = reading.start.zip(reading.exit).filter(|_| reading.has_footer);
        let source = Source {
            family: reading.family,
            bit_order: reading.bit_order,
            footer: footer.map(|(entry, exit)| Footer { entry, exit }),
            spells_out_path,
            stated,
            places: reading.places,
            symbols: reading.symbols,
            begins: extent.start,
            rival_marks: None,
            path_range: own_path.unwrap_or(extent.end..next_start),
            whole: whole.clone(),
        };
        (grid, source)
    };
    Ok(mazes.into_iter().zip(next_starts).map(with_source).collect())
}

pub fn in_picture(tiles: picture::Tiles, options: &ReadOptions) -> Result<Mazes> {
    let input = if tiles.is_lattice {
        Some(Family::Blocks)
    } else {
        options.input.filter(|family| matches!(family, Family::Tiles | Family::Blocks))
    };
    let as_tiles = ReadOptions { input, wall: Some(char::from(picture::WALL).into()), legend: None, ..options.clone() };
    let mut mazes = in_text(&Arc::new(Text::of_ascii(tiles.lines)), &as_tiles, false)?;
    mazes.iter_mut().for_each(|(_, source)| source.family = Family::Png);
    Ok(mazes)
}
