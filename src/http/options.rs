//! The library's options, under the names that requests give them.

use super::fields::Fields;
use super::problem::Refusal;
use crate::analyze::StatsOptions;
use crate::batch::BatchRequest;
use crate::generate::RecipeRequest;
use crate::grade::{CheckOptions, Rubric};
use crate::grid::Ends;
use crate::read::ReadOptions;
use crate::render::{FormatOptions, PictureOptions, PrintOptions, RenderOptions, ReportOptions};

/// What both routes that grade a path take.
#[derive(Clone, Copy)]
pub struct GradeOptions {
    pub ends: Ends,
    pub rubric: Rubric,
    pub lists_cells: bool,
}

impl Fields<'_> {
    pub fn recipe_request(&mut self) -> Result<RecipeRequest, Refusal> {
        Ok(RecipeRequest {
            size: self.get("size")?,
            rows: self.get("rows")?,
            cols: self.get("cols")?,
            height: self.get("height")?,
            width: self.get("width")?,
            grid: self.get("grid")?,
            shape: self.get("shape")?,
            mask: self.get("mask")?,
            seed: self.get("seed")?,
            seed_phrase: self.get("seed_phrase")?,
            algorithm: self.get("algorithm")?,
            newest: self.get("newest")?,
            start: self.get("start")?,
            exit: self.get("exit")?,
            braid: self.get("braid")?,
            fault: self.get("fault")?,
        })
    }

    pub fn batch_request(&mut self) -> Result<BatchRequest, Refusal> {
        Ok(BatchRequest {
            count: self.get("count")?,
            format: self.get("format")?,
            solutions: self.is_on("solutions")?,
            stats: self.is_on("stats")?,
            print: self.print_options()?,
            draw: self.get("draw")?,
            markers: self.is_on("markers")?,
            doors: self.is_on("doors")?,
            distinct: self.is_on("distinct")?,
            ..self.filters()?
        })
    }

    /// What a single recipe shares with a batch.
    pub fn filters(&mut self) -> Result<BatchRequest, Refusal> {
        Ok(BatchRequest {
            min_length: self.get("min_length")?,
            max_length: self.get("max_length")?,
            min_decisions: self.get("min_decisions")?,
            max_decisions: self.get("max_decisions")?,
            split: self.get("split")?,
            ..BatchRequest::default()
        })
    }

    pub fn ends(&mut self) -> Result<Ends, Refusal> {
        Ok(Ends { from: self.get("from")?, to: self.get("to")? })
    }

    pub fn read_options(&mut self) -> Result<ReadOptions, Refusal> {
        Ok(ReadOptions {
            input: self.get("input")?,
            wall: self.get("wall")?,
            legend: self.get("legend")?,
            pick: self.get("pick")?,
            bits: self.get("bits")?,
            rows: self.get("rows")?,
            cols: self.get("cols")?,
            max_cells: None,
        })
    }

    pub fn check_options(&mut self) -> Result<CheckOptions, Refusal> {
        Ok(CheckOptions {
            openings: self.get("openings")?,
            closed: self.get("closed")?,
            algorithm: self.get("algorithm")?,
            rubric: self.rubric()?,
        })
    }

    pub fn grade_options(&mut self) -> Result<GradeOptions, Refusal> {
        Ok(GradeOptions { ends: self.ends()?, rubric: self.rubric()?, lists_cells: self.is_on("cells")? })
    }

    pub fn rubric(&mut self) -> Result<Rubric, Refusal> {
        Ok(Rubric { weights: self.get("weights")?, partial: self.switch("partial")? })
    }

    pub fn report_options(&mut self) -> Result<ReportOptions, Refusal> {
        Ok(ReportOptions { format: self.get("format")?, points: self.get("points")? })
    }

    pub fn stats_options(&mut self) -> Result<StatsOptions, Refusal> {
        Ok(StatsOptions { distances: self.is_on("distances")? })
    }

    pub fn render_options(&mut self) -> Result<RenderOptions, Refusal> {
        let output = FormatOptions { format: self.get("format")?, doors: self.is_on("doors")? };
        Ok(RenderOptions {
            output,
            ends: self.ends()?,
            solution: self.is_on("solution")?,
            picture: self.picture_options()?,
            print: self.print_options()?,
            answer_key: self.is_on("solutions")?,
        })
    }

    fn print_options(&mut self) -> Result<PrintOptions, Refusal> {
        Ok(PrintOptions { paper: self.get("paper")?, per_page: self.get("per_page")?, title: self.get("title")? })
    }

    fn picture_options(&mut self) -> Result<PictureOptions, Refusal> {
        Ok(PictureOptions {
            scale: self.get("scale")?,
            wall_size: self.get("wall_size")?,
            wall_color: self.get("wall_color")?,
            background: self.get("background")?,
            path_color: self.get("path_color")?,
            markers: self.switch("markers")?,
            heatmap: self.is_on("heatmap")?,
        })
    }
}
