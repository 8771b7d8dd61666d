// Numbers and names as they are read. Rows and columns count from 1.

import { columnOf, rowOf } from "replay/geometry.js";

/** @param {number} value */
export const figure = (value) =>
  value.toLocaleString("en", { maximumFractionDigits: 1 }).replace("-", "−");

/** @param {number} value */
export const precise = (value) =>
  value > 0 && (value < 1e-3 || value >= 1e6)
    ? value.toExponential(1)
    : value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${figure(count)} ${count === 1 ? noun : plural}`;

/** @param {number} penalty */
export const pairs = (penalty) => counted(penalty, "attacking pair");

/** @param {number} square */
export const place = (square) => `row ${rowOf(square) + 1}, column ${columnOf(square) + 1}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * Names a few rows, and only counts many.
 * @param {number[]} rows
 */
export function someRows(rows) {
  if (rows.length > 4) return counted(rows.length, "row");
  return `${rows.length === 1 ? "row" : "rows"} ${listed(rows.map((row) => `${row + 1}`))}`;
}

/** @param {{ id: number }} member */
export const nameOf = (member) => `#${member.id}`;

/** @param {(string | false | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
