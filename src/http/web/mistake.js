// Where a graded path first goes wrong.

/** @import { Fault, Grade } from "./types.js" */

/** @param {Fault} fault */
const movesBefore = ({ check, move_index }) => (check === "starts_at_start" ? -1 : (move_index ?? Number.MAX_VALUE));

/** @param {Grade | undefined} grade */
export function firstMistake(grade) {
  return grade?.faults.toSorted((one, other) => movesBefore(one) - movesBefore(other)).at(0);
}
