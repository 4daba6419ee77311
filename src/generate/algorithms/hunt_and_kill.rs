//! Walks at random, and at a dead end scans for the first unvisited cell: corridors as long as the
//! backtracker's, with shorter solutions. Linear time; no extra space on a rectangle.

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Random, Traits};

pub const TRAITS: Traits = Traits::with_effort(7);

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let mut cell = canvas.layout.cell(0);
    canvas.visit(cell);
    let mut unvisited = canvas.unvisited_neighbors(cell);
    let mut scanned = cell;
    // In a rectangle of squares every cell but the first has a neighbour before it, so the first
    // unvisited cell touches the maze. Elsewhere the scan passes over cells that do not. It never
    // goes back: these are the cells that have come to lie beside such a one since.
    let mut has_passed_over = false;
    let mut ways_back = Vec::new();
    for visited_count in 1..canvas.layout.cell_count() {
        context.cancel.check_at(visited_count)?;
        while unvisited.is_empty()
            && let Some(earlier) = ways_back.pop()
        {
            cell = earlier as usize;
            unvisited = canvas.unvisited_neighbors(cell);
        }
        if has_passed_over && unvisited.iter().any(|side| canvas.layout.neighbor(cell, side) < scanned) {
            ways_back.push(cell as u32);
        }
        if !unvisited.is_empty() {
            (cell, unvisited) = canvas.connect_to_one_of(cell, unvisited, L::draw(random));
            continue;
        }
        let visited = loop {
            cell = canvas.next_untouched(scanned).expect("a cell is still unvisited");
            scanned = cell + 1;
            let visited = canvas.visited_neighbors(cell);
            if !visited.is_empty() {
                break visited;
            }
            has_passed_over = true;
        };
        canvas.attach(cell, random.side(visited));
        unvisited = canvas.unvisited_neighbors(cell);
    }
    Ok(())
}
