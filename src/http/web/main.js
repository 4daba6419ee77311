// Starts the page, and follows the address. Each of the bare imports connects one part of it to the state.

import "./download.js";
import "./keys.js";
import "./paper.js";
import "./pointer.js";
import "./report.js";
import "./status.js";
import "./transfer.js";

import { navigate, readAddress } from "./address.js";
import { urlFor } from "./api.js";
import { canvas } from "./board.js";
import { clamp } from "./camera.js";
import { mazeRequest, open, openNothing } from "./opening.js";
import { showOwnMaze } from "./own.js";
import { generateFirstMaze, suggestSize } from "./recipe.js";
import { state, update } from "./state.js";

/** @import { Source } from "./types.js" */

const FIRST_CELL_SIZE = 30;

function followAddress() {
  const { source, options, view } = readAddress();
  if (source === "forgotten") {
    openNothing(new Error("That maze was too long to fit in a link. Paste or drop it again."));
  } else if (!source) {
    update({ heat: options.heat });
    generateFirstMaze();
  } else if (state.maze && state.source && isSame(source, state.source)) {
    mazeRequest.cancel();
    navigate(options, "replace", view);
  } else {
    if ("upload" in source) showOwnMaze(source);
    open(source, { entry: "replace", changes: options, view });
  }
}

/** @type {(one: Source, other: Source) => boolean} */
function isSame(one, other) {
  const hasSameContent = "id" in one || "id" in other || one.upload.content === other.upload.content;
  return hasSameContent && urlFor(one, "check", {}).href === urlFor(other, "check", {}).href;
}

/** @param {number} pixels */
const cellsIn = (pixels) => clamp(Math.floor(pixels / FIRST_CELL_SIZE), 12, 40);

addEventListener("popstate", followAddress);
suggestSize(cellsIn(canvas.clientHeight), cellsIn(canvas.clientWidth));
update();
followAddress();
