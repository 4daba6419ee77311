// The curl command for a download. It brings along whatever it sends, and fails if the server refuses.

/** @import { Upload } from "./types.js" */

const LONGEST_TEXT_IN_QUOTES = 4000;
/** A text can come from a link, and a terminal would act on its control characters, quoted or not. */
const CONTROL_CHARACTER = /(?!\n)\p{Cc}/u;
/** The bytes on one line of base64. */
const BYTES_PER_LINE = 57;

/** @param {string} word */
const quoted = (word) => `'${word.replace(/(?!\n)\p{Cc}/gu, "?").replaceAll("'", "'\\''")}'`;

/** @param {string} text */
function base64Lines(text) {
  const bytes = new TextEncoder().encode(text);
  const lines = [];
  for (let first = 0; first < bytes.length; first += BYTES_PER_LINE) {
    lines.push(btoa(String.fromCharCode(...bytes.subarray(first, first + BYTES_PER_LINE))));
  }
  return lines.join("\n");
}

/**
 * @param {URL} url
 * @param {Upload | null} upload
 * @param {string} output The file to write, or nothing for the terminal.
 */
export function curlCommand(url, upload, output) {
  const curl = `curl ${quoted(url.href)} --fail${output ? ` -o ${quoted(output)}` : ""}`;
  if (!upload) return curl;
  const { content, name } = upload;
  if (typeof content !== "string") return `${curl} --data-binary @- < ${quoted(name)}`;
  if (content.length <= LONGEST_TEXT_IN_QUOTES && !CONTROL_CHARACTER.test(content)) {
    return `${curl} --data-raw ${quoted(content)}`;
  }
  return `base64 -d <<'END' | ${curl} --data-binary @-\n${base64Lines(content)}\nEND\n`;
}
