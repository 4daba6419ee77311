//! What a plain axum service over the fastest Rust peers achieves: Mazeir carves, and amaze holds
//! the grid and solves it. Like mazed, it says on standard error where it listens.

use std::sync::{Arc, RwLock};

use amaze::preamble::{BfsSolver, GridCoord2D, MazeSolver, Wall4Grid};
use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

type Mazes = State<Arc<RwLock<Vec<Arc<Wall4Grid>>>>>;

#[derive(Deserialize)]
struct Recipe {
    rows: usize,
    cols: usize,
    seed: u64,
}

#[derive(Serialize)]
struct Stored {
    id: usize,
    cells: Vec<Vec<u8>>,
}

async fn create(State(mazes): Mazes, Json(Recipe { rows, cols, seed }): Json<Recipe>) -> Json<Stored> {
    let (carved, mut grid) = (crate::mazeir_maze::mazeir(rows, cols, seed), Wall4Grid::new(cols, rows));
    for (x, y) in (0..rows).flat_map(|y| (0..cols).map(move |x| (x, y))) {
        for (opening, left, up) in [(1, 0, 1), (2, 1, 0)] {
            if carved.get(x, y) & opening != 0 {
                grid.remove_wall_between(GridCoord2D::new(x, y), GridCoord2D::new(x - left, y - up));
            }
        }
    }
    let mut mazes = mazes.write().unwrap();
    mazes.push(Arc::new(grid));
    Json(Stored { id: mazes.len() - 1, cells: Vec::new() })
}

fn stored(State(mazes): Mazes, id: usize) -> Arc<Wall4Grid> {
    mazes.read().unwrap()[id].clone()
}

async fn show(mazes: Mazes, Path(id): Path<usize>) -> Json<Stored> {
    let grid = stored(mazes, id);
    let row = |y| (0..grid.width()).map(|x| *grid[GridCoord2D::new(x, y)]).collect();
    Json(Stored { id, cells: (0..grid.height()).map(row).collect() })
}

async fn path(mazes: Mazes, Path(id): Path<usize>) -> Json<Vec<(usize, usize)>> {
    let grid = stored(mazes, id);
    let found = BfsSolver.solve(&grid, GridCoord2D::new(grid.width() - 1, grid.height() - 1), GridCoord2D::new(0, 0));
    Json(found.unwrap().cells().iter().map(|at| (at.y, at.x)).collect())
}

/// A flood from one corner. The maze is perfect if it meets every cell, and each only once.
async fn check(mazes: Mazes, Path(id): Path<usize>) -> Json<bool> {
    let grid = stored(mazes, id);
    let size = grid.width() * grid.height();
    let (mut is_new, mut pending, mut cells, mut sides) = (vec![true; size], vec![GridCoord2D::new(0, 0)], 1, 0);
    is_new[0] = false;
    while let Some(at) = pending.pop() {
        for beside in grid.open_neighbors(at) {
            sides += 1;
            if std::mem::take(&mut is_new[beside.y * grid.width() + beside.x]) {
                cells += 1;
                pending.push(beside);
            }
        }
    }
    Json(cells == size && sides + 2 == 2 * size)
}

#[tokio::main]
pub async fn serve() -> std::io::Result<()> {
    let routes = [("", get(show)), ("/path", get(path)), ("/check", get(check))];
    let router = Router::new().route("/healthz", get(async || "ok")).route("/mazes", post(create));
    let router = routes
        .into_iter()
        .fold(router, |router, (tail, handler)| router.route(&format!("/mazes/{{id}}{tail}"), handler));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    eprintln!("listening on http://{}", listener.local_addr()?);
    axum::serve(listener, router.with_state(Arc::default())).await
}
