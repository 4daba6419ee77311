// The player that replays how a maze was carved.

import { steps, subject } from "./answers.js";
import { clamp } from "./camera.js";
import { byId, grouped } from "./dom.js";
import { state, update, watch } from "./state.js";

const STEPS_PER_SECOND = 60;
const SHORTEST_SECONDS = 3;
const LONGEST_SECONDS = 15;

const carveButton = byId("carve", HTMLButtonElement);
const player = byId("player", HTMLElement);
const playButton = byId("play", HTMLButtonElement);
const progress = byId("progress", HTMLInputElement);
const counter = byId("carved", HTMLElement);
let frameRequest = 0;

const stepCount = () => steps().value?.steps.length;

/** @param {number} count */
export function pauseCarvingAt(count) {
  update({ carving: { count: clamp(count, 0, stepCount() ?? 0), isPlaying: false } });
}

/** @type {(firstStep: number, total: number) => void} */
function play(firstStep, total) {
  const stepsPerMillisecond = total / clamp(total / STEPS_PER_SECOND, SHORTEST_SECONDS, LONGEST_SECONDS) / 1000;
  const began = performance.now();
  const advance = () => {
    const count = firstStep + Math.floor((performance.now() - began) * stepsPerMillisecond);
    frameRequest = requestAnimationFrame(advance);
    update({ carving: count < total ? { count, isPlaying: true } : null });
  };
  frameRequest = requestAnimationFrame(advance);
}

watch(
  () => [state.carving?.isPlaying, stepCount()],
  (isPlaying, total) => {
    cancelAnimationFrame(frameRequest);
    if (isPlaying && total !== undefined) play(state.carving?.count ?? 0, total);
    playButton.textContent = isPlaying ? "Pause" : "Play";
  },
);

watch(
  () => [subject(), state.maze, state.carving, stepCount()],
  (source, maze, carving, total) => {
    carveButton.disabled = !(maze && source && "id" in source);
    carveButton.textContent = carving ? "Stop watching" : "Watch it carved";
    player.hidden = total === undefined;
    if (!carving || total === undefined) return;
    progress.max = String(total);
    progress.valueAsNumber = carving.count;
    // Figure spaces keep the slider from changing length as the count grows.
    counter.textContent = `${grouped(carving.count).padStart(grouped(total).length, "\u2007")} of ${grouped(total)}`;
  },
);

carveButton.addEventListener("click", () => {
  const isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  update({ carving: state.carving ? null : { count: 0, isPlaying } });
});
playButton.addEventListener("click", () => {
  const { count = 0, isPlaying = false } = state.carving ?? {};
  update({ carving: { count: count === stepCount() ? 0 : count, isPlaying: !isPlaying } });
});
progress.addEventListener("input", () => pauseCarvingAt(progress.valueAsNumber));
