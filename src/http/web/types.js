// The shapes of the page's data and of the API's replies. Only the type checker reads this file.

/** @typedef {[row: number, col: number]} Position */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"north" | "west" | "south" | "east"} Direction */
/** @typedef {import("./squares.js").SquareMaze | import("./polygons.js").PolygonMaze} Maze */
/**
 * What a user has typed, pasted or opened. Only a file has a name.
 * @typedef {{content: string | File, name: string}} Upload
 */
/** @typedef {{upload: Upload, reading: Record<string, string>}} OwnMaze */
/** @typedef {{id: string} | OwnMaze} Source */
/**
 * @template T
 * @typedef {(signal: AbortSignal) => Promise<T>} Request
 */
/**
 * Empty while the request is under way.
 * @template T
 * @typedef {{value?: T, error?: Error}} Answer
 */
/** @typedef {{found: boolean, from: Position, length: number, path: Position[]}} Way */
/**
 * @typedef {object} Fault
 * @property {string} check
 * @property {string} message
 * @property {Position[]} cells
 * @property {boolean} [truncated]
 * @property {number} [line]
 * @property {number} [column]
 * @property {Direction} [direction]
 * @property {number} [move_index]
 */
/**
 * @typedef {object} Report
 * @property {boolean} valid
 * @property {Record<string, boolean>} checks
 * @property {{openings: number}} counts
 * @property {Fault[]} faults
 * @property {boolean} [truncated]
 * @property {boolean} [ends_guessed]
 * @property {boolean} [spells_out_path]
 * @property {number[]} [ignored_lines]
 * @property {string} [hint]
 */
/**
 * @typedef {object} Grade
 * @property {boolean} valid
 * @property {number} score
 * @property {string} path_read_as
 * @property {Position[]} cells
 * @property {Fault[]} faults
 * @property {string} [hint]
 */
/**
 * @typedef {object} Stats
 * @property {number} cells
 * @property {number} dead_ends
 * @property {number} junctions
 * @property {number | null} solution_length
 * @property {number | null} decisions
 * @property {{length: number, exact: boolean} | null} longest_path
 */

export {};
