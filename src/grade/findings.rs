//! What judging an answer finds: its faults, their likely cause, and the credit that is left.

use super::rubric::Credit;
use super::task::Task;
use super::{path_hints, path_score};
use crate::analyze::{Check, Fault};
use crate::error::Place;
use crate::grid::{Ends, Position};
use crate::read::Steps;

pub struct Findings {
    pub read_as: &'static str,
    pub length: Option<usize>,
    pub faults: Vec<Fault>,
    pub hint: Option<String>,
    pub credit: Credit,
    /// Where the moves were taken to set out.
    pub from: Position,
}

impl Findings {
    /// Whether only one of two statements of a path is right. One that a hint would repair is
    /// the same path in another convention.
    pub fn contradicts(&self, spelt_out: &Self) -> bool {
        self.faults.is_empty() != spelt_out.faults.is_empty() && spelt_out.hint.is_none()
    }
}

/// Whether a path with these faults leads from the start to the exit all the same.
pub fn arrives(faults: &[Fault]) -> bool {
    faults.iter().all(|fault| matches!(fault.check, Check::NoRevisits | Check::Shortest))
}

pub fn of_no_path(task: Task) -> Findings {
    let faults = task.judge_no_path();
    Findings {
        read_as: "no-path",
        length: None,
        faults,
        hint: None,
        credit: path_score::for_nothing(),
        from: task.from,
    }
}

/// `place` finds the text that led to the nth cell.
pub fn of_steps(task: Task, given: Ends, steps: &Steps, place: impl Fn(usize) -> Option<Place>) -> Findings {
    let forward = of_steps_one_way(task, steps, &place);
    if forward.faults.is_empty() {
        return forward;
    }
    let Some(back) = task.the_other_way(given) else { return forward };
    let backward = of_steps_one_way(back, steps, &place);
    if backward.faults.is_empty() || backward.credit.share > forward.credit.share { backward } else { forward }
}

fn of_steps_one_way(task: Task, steps: &Steps, place: &impl Fn(usize) -> Option<Place>) -> Findings {
    let faults = task.judge(steps.cells(task.from), place);
    let hint = if faults.is_empty() { None } else { path_hints::likely_cause(task, steps) };
    let credit = if faults.is_empty() {
        Credit::default()
    } else if arrives(&faults) {
        path_score::for_detour(task, steps.length())
    } else if hint.is_some() {
        Credit::hinted()
    } else {
        path_score::for_progress(task, path_score::legal_beginning(task, steps.cells(task.from)))
    };
    Findings { read_as: steps.spelling(), length: Some(steps.length()), faults, hint, credit, from: task.from }
}
