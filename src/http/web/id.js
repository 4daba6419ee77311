// The recipe that an id spells.

/**
 * The fields of `POST /mazes`. The server has accepted the id, or is about to refuse it.
 * @param {string} id
 * @returns {Record<string, string>}
 */
export function recipeOf(id) {
  const [base, ...options] = id.split("_");
  const [, algorithm, rows, cols, seed] = /^(.+)-(\d+)x(\d+)-(\d+)$/.exec(base) ?? [];
  const recipe = Object.fromEntries(options.map((option) => option.split(/-(.*)/, 2)));
  for (const end of ["start", "exit"]) recipe[end] &&= recipe[end].replace(".", ",");
  return { ...recipe, algorithm, rows, cols, seed };
}

/**
 * An id has a mask as its size and each row in hex, with the first column as the lowest bit.
 * @param {string} spelling
 */
export function rowsOfMask(spelling) {
  const [, cols, digits] = spelling.split(/[x.]/);
  const lines = digits.match(new RegExp(`.{${Math.ceil(Number(cols) / 4)}}`, "g")) ?? [];
  return lines.map((line) => {
    const bits = BigInt(`0x${line}`).toString(2).padStart(Number(cols), "0");
    return [...bits].reverse().map((bit) => (bit === "1" ? "#" : ".")).join("");
  });
}

/**
 * A mask can take a thousand characters, which neither a heading nor a file name can.
 * @param {string} id
 */
export const shortened = (id) => id.replace(/_mask-[^_]*/, "_mask");
