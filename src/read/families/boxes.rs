//! Drawings with posts, such as `+--+`: lines of horizontal walls and lines of cells, in turn.

use super::lattice::{BETWEEN, BORDER, Drawing, Lattice, POST, is_opening_or_mark};
use crate::error::Result;
use crate::grid::{Family, bits};
use crate::read::characters::{common_divisor, is_blank};
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Reading, usual_length};

/// The characters of one drawing.
#[derive(Clone, Copy)]
struct Style {
    /// Blank where no posts are drawn.
    post: u8,
    vertical: u8,
    left: usize,
}

#[inline]
fn is_horizontal(byte: u8) -> bool {
    (byte == b'-') | (byte == b'=') | (byte == b'_')
}

pub fn read(input: Input) -> Offer {
    let [top, first_row, ..] = input.rows else { return None };
    let is_wall_line = top.has(b'+') || (top.has(b'-') || top.has(b'=')) && 4 * top.count(is_horizontal) >= top.ink();
    let is_side =
        |byte: u8| first_row.has(byte) && (byte == b'|' || first_row.first() == byte || first_row.last() == byte);
    let vertical = b"|:!".iter().copied().find(|&byte| is_side(byte)).filter(|_| is_wall_line)?;
    let first_side = input.rows.iter().take(8).filter_map(|line| memchr::memchr(vertical, line.text)).min()?;
    let has_posts = !is_horizontal(top.first()) && top.indent() <= first_side;
    let left = if has_posts { top.indent() } else { first_side };
    Some(read_drawing(input, Style { post: top.at(left), vertical, left }))
}

impl Style {
    fn is_wall_line(&self, line: &Line) -> bool {
        let is_marked_corridor = line.at(self.left) == self.vertical && self.post != self.vertical && !line.has(b'+');
        let ends_with_a_post = is_horizontal(self.post) && line.last() == b'+';
        if (line.count(is_horizontal) > 0 && !is_marked_corridor) || ends_with_a_post {
            return true;
        }
        let has_posts = self.post > b' ' && !is_horizontal(self.post) && self.post != self.vertical;
        (has_posts && line.at(self.left) == self.post)
            || (line.count(is_horizontal) > 0 && self.post <= b' ' && !line.has(self.vertical))
    }

    fn belongs(&self, line: &Line) -> bool {
        line.has(self.vertical)
            || (self.is_wall_line(line) && (self.post == b' ' || line.has(self.post) || line.has(b'+')))
            || line.at(self.left) == self.post && self.post > b' '
    }
}

fn read_drawing(input: Input, style: Style) -> Result<Reading> {
    let text = input.text;
    let (lines, line_count) = own_lines(input, style);
    let height = row_height(&lines, style);
    for (nth, line) in lines.iter().enumerate() {
        let problem = match (nth % height, style.is_wall_line(line)) {
            // A line of walls that begins with a side may have no horizontal wall to tell it by.
            (0, false)
                if line.text.is_empty()
                    || style.post == style.vertical
                    || (line.has(b'+') && nth + 1 < lines.len())
                    || line.count(is_horizontal) > 0 =>
            {
                continue;
            }
            (0, false) => "a line of walls belongs here, but this is a line of cells",
            (0, true) => continue,
            (_, true) => "a line of cells belongs here, but this is a line of walls",
            _ if nth + 1 == lines.len() => "the drawing is cut short: it ends here without its bottom line",
            (1, _) => continue,
            _ if line
                .text
                .iter()
                .map(|&byte| byte == style.vertical)
                .eq(lines[nth - 1].text.iter().map(|&byte| byte == style.vertical)) =>
            {
                continue;
            }
            _ => "a line of walls is missing above this one",
        };
        return Err(text.unreadable(line.offset(line.indent()), problem));
    }
    let wall_lines: Vec<u32> = (0..lines.len() as u32).step_by(height).collect();
    let fullest = |first: &u32| {
        (first + 1..first + height as u32).max_by_key(|&nth| if height > 2 { lines[nth as usize].ink() } else { 0 })
    };
    let cell_lines = wall_lines[..wall_lines.len() - 1].iter().filter_map(fullest).collect();

    let right = right_side(input, &lines, height, style)?;
    let drawing = Drawing::new(input, &lines, style.left, right)?;
    let lattice = Lattice { pitch: pitch(&drawing, &wall_lines, style), wall_lines, cell_lines };
    if lattice.pitch < 2 || !(drawing.width - 1).is_multiple_of(lattice.pitch) {
        return Err(text.unreadable(lines[0].offset(style.left), "the posts and walls of this drawing do not line up"));
    }
    require_alignment(input, &drawing, &lattice, style)?;
    let reading =
        drawing.read(input, Family::Boxes, &lattice, is_horizontal, |[_, through, _]| through == style.vertical)?;
    Ok(Reading { line_count, ..reading })
}

/// The drawing's lines, and how many of the input's they are. It ends where a second line of walls
/// follows a first. Without posts, a line with no walls is a blank one, and is put back.
fn own_lines<'a>(input: Input<'a>, style: Style) -> (Vec<Line<'a>>, usize) {
    let mut lines = vec![input.rows[0]];
    let mut was_wall_line = true;
    let mut count = 1;
    for line in input.rows[1..].iter().take_while(|line| style.belongs(line)) {
        let is_wall_line = style.is_wall_line(line);
        let is_solid = |line: &Line| 2 * line.count(is_horizontal) + 2 >= line.trimmed().len();
        if is_wall_line
            && was_wall_line
            && lines.len() > 2
            && is_solid(&lines[lines.len() - 1])
            && !line.has(style.vertical)
        {
            break;
        }
        if style.post == b' '
            && !is_wall_line
            && !was_wall_line
            && line.start as usize > lines[lines.len() - 1].start as usize + lines[lines.len() - 1].width as usize + 1
        {
            lines.push(Line { start: line.start, ..Line::default() });
        }
        lines.push(*line);
        was_wall_line = is_wall_line;
        count += 1;
    }
    (lines, count)
}

/// How many lines a row takes, its line of walls included.
fn row_height(lines: &[Line], style: Style) -> usize {
    const TALLEST: usize = 8;
    let wall_lines = (0..lines.len()).filter(|&nth| style.is_wall_line(&lines[nth]));
    let height = common_divisor(wall_lines.chain([lines.len() - 1]));
    if style.post != style.vertical && (2..=TALLEST).contains(&height) { height } else { 2 }
}

/// The column of the last post. The borders decide, as the lines between them may have been trimmed.
fn right_side(input: Input, lines: &[Line], height: usize, style: Style) -> Result<usize> {
    let is_drawn =
        |byte: u8| byte > b' ' && (byte == style.post || byte == b'+' || byte == style.vertical || is_horizontal(byte));
    let reach = |line: &Line| line.text.iter().rposition(|&byte| is_drawn(byte)).unwrap_or(0);
    let has_posts = style.post > b' ';
    let right = match has_posts {
        true => usual_length([0, lines.len() - 1, 1].into_iter().map(|nth| reach(&lines[nth]))),
        false => {
            lines.iter().map(|line| reach(line) + usize::from(is_horizontal(line.at(reach(line))))).max().unwrap_or(0)
        }
    };
    let is_misfit = |&(nth, line): &(usize, &Line)| {
        let is_trimmed = reach(line) + 1 == line.text.len() && nth > 0 && !is_horizontal(line.last())
            || nth % height != 0
            || !has_posts;
        // A top line of dashes alone often forgets the last post.
        let lacks_last_post = nth == 0 && is_horizontal(style.post) && reach(line) + 1 == right;
        reach(line) > right || (reach(line) < right && !is_trimmed && !lacks_last_post && line.text.len() <= right)
    };
    match lines.iter().enumerate().find(is_misfit) {
        Some((_, line)) => {
            let message = format!(
                "the lines differ in length: this one ends in column {}, and others in {}",
                reach(line) + 1,
                right + 1
            );
            Err(input.text.unreadable(line.offset(reach(line).min(right + 1)), message))
        }
        None => Ok(right.max(style.left)),
    }
}

/// The distance between posts.
fn pitch(drawing: &Drawing, wall_lines: &[u32], style: Style) -> usize {
    let posts = |nth: u32| {
        let line = drawing.line(nth as usize);
        let is_post = move |column: usize| match style.post {
            b' ' => column > 0 && is_horizontal(line[column - 1]) && !is_horizontal(line[column]),
            post => {
                line[column] == b'+' || line[column] == style.vertical || (line[column] == post && !is_horizontal(post))
            }
        };
        (0..line.len()).filter(move |&column| is_post(column))
    };
    // Regular borders decide alone, so that a misplaced post inside is an error and not a finer grid.
    let last_post = drawing.width - 1;
    let of_top = common_divisor(posts(0));
    let is_regular = |nth: u32| {
        of_top > 1
            && of_top < last_post
            && posts(nth).filter(|&column| column > 0).eq((of_top..=last_post).step_by(of_top))
    };
    if is_regular(0) && is_regular(wall_lines[wall_lines.len() - 1]) {
        return of_top;
    }
    let sides = (0..drawing.lines.len()).flat_map(|nth| memchr::memchr_iter(style.vertical, drawing.line(nth)));
    let of_posts = common_divisor(wall_lines.iter().flat_map(|&nth| posts(nth)).chain([last_post]));
    match of_posts {
        0 | 1 => of_top,
        _ if of_posts == last_post || style.post <= b' ' || is_horizontal(style.post) => {
            common_divisor(sides.chain([of_posts]))
        }
        _ => of_posts,
    }
}

fn require_alignment(input: Input, drawing: &Drawing, lattice: &Lattice, style: Style) -> Result<()> {
    let columns = drawing.columns(lattice.pitch);
    for nth in lattice.wall_lines.iter().map(|&nth| nth as usize) {
        drawing.require(input, nth, &columns, "stands where a post belongs", |byte, column| {
            (column != POST)
                | (byte == style.post)
                | (byte == b'+')
                | (byte == style.vertical)
                | is_horizontal(byte)
                | is_blank(byte)
        })?;
        drawing.require(input, nth, &columns, "is neither a wall nor an opening", |byte, column| {
            (column != BETWEEN) | is_horizontal(byte) | (byte == b'|') | is_opening_or_mark(byte)
        })?;
        require_whole_walls(input, drawing, nth, lattice.pitch)?;
    }
    for nth in lattice.cell_lines.iter().map(|&nth| nth as usize) {
        drawing.require(input, nth, &columns, "is out of line with the posts", |byte, column| {
            (byte != style.vertical) | (column != BETWEEN)
        })?;
        drawing.require(input, nth, &columns, "is neither a wall nor an opening", |byte, column| {
            (column == BETWEEN)
                | (byte == style.vertical)
                | is_opening_or_mark(byte)
                | (byte == b'-')
                | ((column == BORDER) & (byte == b'='))
        })?;
    }
    Ok(())
}

/// Between two posts, a wall looks the same from both ends. So does a door such as `- -`.
fn require_whole_walls(input: Input, drawing: &Drawing, nth: usize, pitch: usize) -> Result<()> {
    let line = drawing.line(nth);
    let is_lopsided = |cell: &[u8]| {
        (1..pitch.div_ceil(2)).fold(false, |any, at| any | (is_horizontal(cell[at]) != is_horizontal(cell[pitch - at])))
    };
    if pitch == 2 || bits::count(line, is_horizontal) == 0 {
        return Ok(());
    }
    let Some(col) = line.chunks_exact(pitch).position(is_lopsided) else { return Ok(()) };
    let shown = input.text.show(&line[col * pitch + 1..(col + 1) * pitch]);
    let offset = drawing.lines[nth].offset(drawing.left + col * pitch + 1);
    Err(input.text.unreadable(offset, format!("{shown} is neither a whole wall nor an opening")))
}
