// A fault in a list, as a button that zooms to it.

import { zoomTo } from "./actions.js";
import { button, counted, element } from "./dom.js";

/** @import { Fault } from "./types.js" */

/** @param {Fault} fault */
export function faultItem(fault) {
  const { message, line, column, truncated, cells } = fault;
  const item = button(message, () => zoomTo(fault));
  if (line) item.append(element("small", "", `Line ${line}${column ? `, column ${column}` : ""}`));
  if (truncated) item.append(element("small", "", `Only its first ${counted(cells.length, "cell")} are highlighted.`));
  return element("li", "", item);
}
