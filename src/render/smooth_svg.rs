//! A [`Figure`] as SVG, for the grids whose walls are slanted or round.

use std::io::{self, Write};

use super::buffer::Buffer;
use super::color::Color;
use super::figure::{Figure, Pen};
use super::geometry::{Point, Stroke};
use super::scene::Scene;
use super::style::ink;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let figure = Figure::new(scene);
    let ([left, top], [width, height]) = (figure.least, figure.size);
    let [pixels_across, pixels_down] = figure.pixels();
    let background = scene.style.palette()[usize::from(ink::BACKGROUND)];
    write!(
        buffer,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{pixels_across}\" height=\"{pixels_down}\" \
         viewBox=\"{left:.2} {top:.2} {width:.2} {height:.2}\" stroke=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>A maze on the {} grid</title>\n\
         <rect x=\"{left:.2}\" y=\"{top:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" fill=\"{background}\"/>\n",
        scene.grid.tiling(),
    )?;
    figure.draw(&mut SvgPen { buffer, end: None }, true)?;
    buffer.text("</svg>\n");
    buffer.status()
}

/// Each stroke is written relative to the end of the last, which keeps the numbers short.
struct SvgPen<'a, 'out> {
    buffer: &'a mut Buffer<'out>,
    end: Option<Point>,
}

impl Pen for SvgPen<'_, '_> {
    #[inline]
    fn add(&mut self, stroke: Stroke) {
        let Stroke { from, to, radius } = stroke;
        let end = self.end.replace(to);
        self.buffer.short(|cursor| {
            if end.is_none() {
                cursor.text("<path d=\"");
            }
            if end != Some(from) {
                let [x, y] = end.unwrap_or_default();
                cursor.text("m").signed((from[0] - x) as isize).text(" ").signed((from[1] - y) as isize);
            }
            match radius as usize {
                0 => cursor.text("l"),
                radius => cursor.text("a").number(radius).text(" ").number(radius).text(if stroke.is_clockwise() {
                    " 0 0 1 "
                } else {
                    " 0 0 0 "
                }),
            };
            cursor.signed((to[0] - from[0]) as isize).text(" ").signed((to[1] - from[1]) as isize);
        });
    }

    fn stroke(&mut self, color: Color, width: f32) -> io::Result<()> {
        self.end = None;
        writeln!(self.buffer, "\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{width:.2}\"/>")
    }

    fn fill(&mut self, color: Color) -> io::Result<()> {
        self.end = None;
        writeln!(self.buffer, "\" fill=\"{color}\" shape-rendering=\"crispEdges\"/>")
    }
}
