use std::collections::BTreeSet;

use super::*;
use crate::cancel::Cancel;
use crate::generate::layout::Padded;
use crate::grid::Topology;
use crate::grid::wheel::Wheel;

impl Padded for Wheel {
    fn margin(&self) -> usize {
        0
    }
}

impl Layout for Wheel {
    fn cell_count(&self) -> usize {
        Self::CELLS
    }

    fn cell(&self, number: usize) -> usize {
        number
    }

    fn middle(&self) -> usize {
        Self::HUB
    }

    fn slots(&self, value: u8) -> Vec<u8> {
        [vec![value; Self::CELLS], vec![0; 2]].concat()
    }

    fn inner_walls(&self) -> Vec<u32> {
        (0..6).flat_map(|cell| [Self::pack(cell, 0), Self::pack(cell, 2)]).collect()
    }
}

type Carve = fn(&mut Canvas<Wheel, Vec<u32>>, &mut Random, Context) -> Result<(), Cancelled>;

/// The distinct mazes of many seeds, each as its passages. Fails unless all are perfect.
fn mazes_on_a_wheel(carve: Carve) -> BTreeSet<BTreeSet<[usize; 2]>> {
    let mut mazes = BTreeSet::new();
    for seed in 0..5000 {
        let mut canvas = Canvas::new(Wheel, Vec::new());
        carve(&mut canvas, &mut Random::new(seed), Context { newest_percent: 50, cancel: &Cancel::default() }).unwrap();
        let mut regions: Vec<usize> = (0..Wheel::CELLS).collect();
        let mut passages = BTreeSet::new();
        for (cell, side) in canvas.log.into_iter().map(Wheel::unpack) {
            let neighbor = Wheel.neighbor(cell, side);
            let [kept, merged] = [regions[cell], regions[neighbor]];
            assert_ne!(kept, merged, "a loop");
            regions.iter_mut().filter(|region| **region == merged).for_each(|region| *region = kept);
            passages.insert([cell.min(neighbor), cell.max(neighbor)]);
        }
        assert_eq!(passages.len(), Wheel::CELLS - 1);
        mazes.insert(passages);
    }
    mazes
}

#[test]
fn the_algorithms_that_walk_a_graph_carve_one_that_is_no_rectangle() {
    for carve in [wilson::carve as Carve, aldous_broder::carve, kruskal::carve, prim::carve] {
        assert_eq!(mazes_on_a_wheel(carve).len(), Wheel::SPANNING_TREES);
    }
    for carve in [backtracker::carve as Carve, hunt_and_kill::carve, growing_tree::carve] {
        assert!(mazes_on_a_wheel(carve).len() > 20);
    }
}

/// Sets the flag when the thousandth passage is carved.
struct CancellingLog<'a> {
    cancel: &'a Cancel,
    passages: usize,
}

impl Log for CancellingLog<'_> {
    fn note(&mut self, _passage: u32) {
        self.passages += 1;
        if self.passages == 1000 {
            self.cancel.set();
        }
    }
}

#[test]
fn every_algorithm_stops_soon_after_it_is_cancelled() {
    for &algorithm in Algorithm::ALL {
        let cancel = &Cancel::default();
        let mut canvas = Canvas::new(SquareLayout::new(300, 300), CancellingLog { cancel, passages: 0 });
        let outcome = algorithm.carve(&mut canvas, &mut Random::new(1), Context { newest_percent: 50, cancel });
        assert_eq!(outcome, Err(Cancelled), "{algorithm}");
        assert!((1000..6000).contains(&canvas.log.passages), "{algorithm}: {}", canvas.log.passages);
    }
}
