/** Numbers as people read them. */

/** @param {number} value */
export const count = (value) => Math.round(value).toLocaleString('en');

/** @param {number} value @param {string} one @param {string} many */
export const counted = (value, one, many = `${one}s`) => `${count(value)} ${value === 1 ? one : many}`;

/** @param {number} value */
const threeDigits = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** @param {number} micros */
export const duration = (micros) => (micros < 1000 ? `${threeDigits(micros)} µs` : `${threeDigits(micros / 1000)} ms`);

/** @param {number} value */
export function bytes(value) {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, value)) / 3));
  return `${threeDigits(value / 1000 ** power)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

/** @param {?number[]} values @returns {number} the mean of those that are there, or 0 */
export function mean(values) {
  const present = values.filter((value) => value !== null);
  return present.reduce((sum, value) => sum + value, 0) / Math.max(1, present.length);
}
