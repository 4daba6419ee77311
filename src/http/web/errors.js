// The server's messages in the page's words. A field's `name` is the API's option, and its label is ours.

import { Refusal } from "./api.js";
import { button, element, fieldIn, labelOf, reveal } from "./dom.js";

/** A quotation of the user's own text, which stays as it is, or else an option as the API spells it. */
const QUOTATION_OR_OPTION = /"(?:[^"\\]|\\.)*"|\b([a-z_]+)=((?:row,col|\w)*)/g;
const LEADING_OPTION = /^[a-z_]+(?= is |: )/;

/** @type {(message: string, form: HTMLFormElement | null) => string} */
export function inOurWords(message, form) {
  /** @param {string} name */
  const labelFor = (name) => {
    const field = fieldIn(form, name);
    return field && labelOf(field);
  };
  const relabelled = message
    .replace(LEADING_OPTION, (name) => labelFor(name) ?? name)
    .replace(QUOTATION_OR_OPTION, (whole, name, value) => {
      const label = name && labelFor(name);
      if (!label) return whole;
      return value && value !== "row,col" ? `“${label}” set to ${value}` : `“${label}”`;
    })
    .replace(/\bcol(s?)\b/g, "column$1");
  return relabelled.charAt(0).toUpperCase() + relabelled.slice(1) + (/[.!?]$/.test(relabelled) ? "" : ".");
}

/**
 * A button that fills in a field and submits its form. Without a value, it leads to the field.
 * @type {(form: HTMLFormElement | null, name: string, value: string, words?: string) => HTMLElement[]}
 */
export function optionButton(form, name, value, words) {
  const field = fieldIn(form, name);
  if (!field) return [];
  const use = () => {
    reveal(field);
    if (!value) return field.focus();
    field.value = value;
    form?.requestSubmit();
  };
  return [button(words ?? (value ? `${labelOf(field)}: ${value}` : `Set ${labelOf(field)}`), use)];
}

/**
 * A button for each of the choices, or else for each option that the message names.
 * @type {(message: string, form: HTMLFormElement | null, choices?: string[]) => HTMLElement[]}
 */
export function suggestedOptions(message, form, choices = []) {
  const named = [...message.matchAll(QUOTATION_OR_OPTION)].filter(([, name]) => name).map(([whole]) => whole);
  return (choices.length > 0 ? choices : named).flatMap((option) => {
    const [name, value] = option.split(/=(.*)/s);
    return optionButton(form, name, value === "row,col" ? "" : value);
  });
}

/** @type {(place: HTMLElement, words: string, buttons: HTMLElement[]) => HTMLElement} */
export function withButtons(place, words, buttons) {
  place.replaceChildren(words);
  if (buttons.length > 0) place.append(element("span", "offers", ...buttons));
  return place;
}

/**
 * Without an error, it takes the last one down.
 * @type {(place: HTMLElement, error: Error | null | undefined, form: HTMLFormElement | null, more?: HTMLElement[]) => void}
 */
export function showError(place, error, form, more = []) {
  if (!error) return place.replaceChildren();
  const { message } = error;
  const choices = error instanceof Refusal ? error.choices : [];
  withButtons(place, inOurWords(message, form), [...suggestedOptions(message, form, choices), ...more]);
  const culprit = fieldIn(form, LEADING_OPTION.exec(message)?.[0] ?? "");
  if (culprit) reveal(culprit);
}
