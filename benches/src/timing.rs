//! Best-of-several timing over fresh inputs.

use std::hint::black_box;
use std::time::Instant;

/// Nanoseconds per cell for `job`, on inputs that `prepare` makes from a new seed each time.
///
/// Small mazes are timed in groups, so that neither the clock nor a branch predictor that has
/// learnt one maze shows in the figure. Allocating and freeing the result are included.
pub fn per_cell<I, O>(cells: usize, mut prepare: impl FnMut(u64) -> I, mut job: impl FnMut(&I) -> O) -> f64 {
    let (began, mut seeds, mut best, mut group) = (Instant::now(), fresh_seed().., f64::MAX, 1);
    for round in 0..30 {
        let spent = began.elapsed().as_millis();
        if round > 3 && spent > 250 || spent > 700 {
            break;
        }
        let inputs: Vec<I> = seeds.by_ref().take(group).map(&mut prepare).collect();
        let start = Instant::now();
        inputs.iter().for_each(|input| drop(black_box(job(black_box(input)))));
        let each = start.elapsed().as_nanos() as f64 / group as f64;
        // The first round is one maze alone, and only counts if there is no time for another.
        best = if round == 1 { each } else { best.min(each) };
        group = (400_000 / cells).min((2e7 / each) as usize).clamp(1, 100);
    }
    best / cells as f64
}

pub fn fresh_seed() -> u64 {
    std::time::UNIX_EPOCH.elapsed().expect("the clock is set").as_nanos() as u64 >> 12
}

/// Three significant figures.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", if value < 10.0 { 2 } else { usize::from(value < 100.0) })
}

/// A ratio, with a mark if it is below its target.
pub fn ratio(value: f64, target: f64) -> String {
    format!("{value:.1}x{}", if value < target { " **missed**" } else { "" })
}

/// The shortest of several runs.
pub fn best_nanos(rounds: usize, job: impl Fn()) -> f64 {
    let once = |_| {
        let began = Instant::now();
        job();
        began.elapsed().as_nanos() as f64
    };
    (0..rounds).map(once).fold(f64::MAX, f64::min)
}
