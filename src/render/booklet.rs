//! The pages of a PDF: a title, mazes with their numbers and ids, and page numbers.

use std::io;

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use super::pdf_maze::{self, Area};
use super::print_options::{Paper, PrintOptions};
use super::scene::Scene;
use crate::error::Result;

// All in points.
const MARGIN: f32 = 42.0;
const HEADING_SIZE: f32 = 20.0;
const CAPTION_SIZE: f32 = 11.0;
const ID_SIZE: f32 = 7.0;
const GUTTER: f32 = 12.0;

/// Every PDF reader has these fonts, so none is embedded.
const PLAIN: Name = Name(b"Helvetica-Bold");
const FIXED: Name = Name(b"Courier");
/// The width of a character in the fixed font, for a size of 1.
const FIXED_WIDTH: f32 = 0.6;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const FONTS: [(Name, Ref); 2] = [(PLAIN, Ref::new(3)), (FIXED, Ref::new(4))];

pub struct Booklet {
    pdf: Pdf,
    next_ref: Ref,
    pages: Vec<Ref>,
    paper: [f32; 2],
    per_page: usize,
    heading: Vec<u8>,
    /// The page that is being filled, and the number of mazes on it.
    page: Content,
    filled: usize,
}

impl Booklet {
    pub fn new(options: PrintOptions) -> Result<Self> {
        Ok(Self {
            pdf: Pdf::new(),
            next_ref: Ref::new(5),
            pages: Vec::new(),
            paper: if options.paper == Some(Paper::Letter) { [612.0, 792.0] } else { [595.28, 841.89] },
            per_page: options.per_page()?,
            heading: options.title.map_or(Vec::new(), |title| title.codes().to_vec()),
            page: Content::new(),
            filled: 0,
        })
    }

    pub fn add(&mut self, scene: &Scene, number: Option<usize>, shows_path: bool) -> io::Result<()> {
        let mut area = self.next_area();
        if let Some(number) = number {
            area.height -= CAPTION_SIZE;
            self.write(
                PLAIN,
                CAPTION_SIZE,
                [area.left, area.bottom + area.height],
                format!("Maze {number}").as_bytes(),
            );
        }
        if let Some(id) = scene.recipe.map(|recipe| recipe.id()) {
            // A mask makes a long id, which takes several lines of small print.
            let size = if id.len() > 200 { ID_SIZE / 2.0 } else { ID_SIZE };
            for line in id.as_bytes().chunks((area.width / (FIXED_WIDTH * size)) as usize).rev() {
                self.write_centered(size, area.left + area.width / 2.0, area.bottom, line);
                area = Area { bottom: area.bottom + size, height: area.height - size, ..area };
            }
        }
        pdf_maze::draw(scene, area, shows_path, &mut self.page)?;
        self.filled += 1;
        if self.filled == self.per_page {
            self.end_page();
        }
        Ok(())
    }

    /// Begins a new page, with a heading that says so.
    pub fn begin_answers(&mut self) {
        self.end_page();
        self.heading.extend(if self.heading.is_empty() { &b"Answers"[..] } else { b": answers" });
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_page();
        self.pdf.catalog(CATALOG).pages(PAGE_TREE);
        let mut tree = self.pdf.pages(PAGE_TREE);
        tree.kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        tree.media_box(Rect::new(0.0, 0.0, self.paper[0], self.paper[1])).resources().fonts().pairs(FONTS);
        drop(tree);
        for (name, id) in FONTS {
            self.pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        self.pdf.finish()
    }

    fn next_area(&self) -> Area {
        let columns = [2, 8].into_iter().filter(|&most| self.per_page > most).count() + 1;
        let rows = self.per_page.div_ceil(columns);
        let (bottom, top) = (MARGIN + CAPTION_SIZE, self.paper[1] - MARGIN - HEADING_SIZE - GUTTER);
        let across = (self.paper[0] - 2.0 * MARGIN + GUTTER) / columns as f32;
        let down = (top - bottom) / rows as f32;
        let (row, column) = (self.filled / columns, self.filled % columns);
        Area {
            left: MARGIN + across * column as f32,
            bottom: top - down * (row + 1) as f32 + GUTTER,
            width: across - GUTTER,
            height: down - GUTTER,
        }
    }

    fn end_page(&mut self) {
        if std::mem::take(&mut self.filled) == 0 {
            return;
        }
        // No narrow character of the font is wider than this, and no other wider than 1.
        const NARROW: f32 = 0.62;
        let is_narrow = |code: &u8| matches!(code, b' ' | b'0'..=b'9' | b'a'..=b'l' | b'n'..=b'v' | b'x'..=b'z');
        let width: f32 = self.heading.iter().map(|code| if is_narrow(code) { NARROW } else { 1.0 }).sum();
        let size = HEADING_SIZE.min((self.paper[0] - 2.0 * MARGIN) / width.max(1.0));
        self.write(PLAIN, size, [MARGIN, self.paper[1] - MARGIN - HEADING_SIZE], &self.heading.clone());
        self.write_centered(CAPTION_SIZE, self.paper[0] / 2.0, MARGIN, (self.pages.len() + 1).to_string().as_bytes());

        let (page, contents) = (self.next_ref.bump(), self.next_ref.bump());
        self.pdf.page(page).parent(PAGE_TREE).contents(contents);
        self.pdf.stream(contents, &std::mem::replace(&mut self.page, Content::new()).finish());
        self.pages.push(page);
    }

    fn write_centered(&mut self, size: f32, x: f32, y: f32, text: &[u8]) {
        self.write(FIXED, size, [x - text.len() as f32 * FIXED_WIDTH * size / 2.0, y], text);
    }

    fn write(&mut self, font: Name, size: f32, [x, y]: [f32; 2], text: &[u8]) {
        self.page.begin_text().set_font(font, size).next_line(x, y).show(Str(text)).end_text();
    }
}
