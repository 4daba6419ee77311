// Small helpers for the document.

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`#${id} is no ${type.name}`);
  return found;
}

/**
 * Strings among the children become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children);
  return created;
}

/** @type {(words: string, onClick: () => void) => HTMLButtonElement} */
export function button(words, onClick) {
  const created = Object.assign(document.createElement("button"), { type: "button", textContent: words });
  created.addEventListener("click", onClick);
  return created;
}

/**
 * Whether it has its own use for keys and for pasting.
 * @param {EventTarget | null} target
 */
export function isField(target) {
  return target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");
}

/**
 * The fields that stand for an option of the API, whose name they have.
 * @param {HTMLFormElement} form
 */
export const fieldsOf = (form) => /** @type {Field[]} */ ([...form.querySelectorAll("[name]")]);

/** @type {(form: HTMLFormElement | null, name: string) => Field | undefined} */
export const fieldIn = (form, name) => (form ? fieldsOf(form).find((field) => field.name === name) : undefined);

/**
 * Disabled fields and empty check boxes are left out.
 * @type {(form: HTMLFormElement) => Record<string, string>}
 */
export function valuesOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
}

/**
 * The label's words, without the unit after its comma.
 * @param {Field} field
 */
export const labelOf = (field) => field.labels?.[0]?.firstChild?.textContent?.split(",")[0].trim() ?? field.name;

/**
 * Unfolds every section that it lies in.
 * @param {Element} part
 */
export function reveal(part) {
  const section = part.parentElement?.closest("details");
  if (!section) return;
  section.open = true;
  reveal(section);
}

/** @param {number} value */
export const grouped = (value) => value.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
