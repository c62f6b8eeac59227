/** Calls the server, and announces what each call shows about the game. */

/** @import {Parameters} from './types.js' */
/** @typedef {'live' | 'stopped' | 'closed' | 'denied' | 'gone'} Connection */

const TOKEN = new URLSearchParams(location.search).get('token') ?? '';

/** @type {Record<number, Connection>} */
const CONNECTION_BY_STATUS = {401: 'denied', 403: 'denied', 410: 'closed', 503: 'stopped'};

/** Fires 'connection' with a Connection after every call, and 'change' after one that changes. */
export const announcements = new EventTarget();

/** A refused call. It is an outage if the fault lies with the connection, and not with the call. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} outage */
  constructor(message, outage) {
    super(message);
    this.outage = outage;
  }
}

/** @param {Parameters} parameters @returns {URLSearchParams} with a field for each item of a list */
export function encode(parameters) {
  return new URLSearchParams(Object.entries(parameters).flatMap(
      ([name, value]) => [value ?? []].flat().map((item) => [name, String(item)])));
}

/**
 * @param {string} address the name of a reading, with its query
 * @returns {Promise<{body: any, worldMillis: number}>}
 */
export function read(address) {
  return call(address, {});
}

/** @param {string} name @param {Parameters} parameters @returns {Promise<any>} */
export async function change(name, parameters) {
  try {
    return (await call(name, {method: 'POST', body: encode(parameters)})).body;
  } finally {
    announcements.dispatchEvent(new Event('change'));
  }
}

/** @param {string} address @param {RequestInit} options */
async function call(address, options) {
  let response;
  let body;
  try {
    response = await fetch(`api/${address}`, {...options, headers: {Authorization: `Bearer ${TOKEN}`}});
    body = await response.json();
  } catch {
    announce('gone');
    throw new Refusal('The game cannot be reached.', true);
  }
  const trouble = CONNECTION_BY_STATUS[response.status];
  if (response.status !== 429) announce(trouble ?? 'live');
  if (!response.ok) throw new Refusal(body.error, Boolean(trouble) || response.status === 429);
  return {body, worldMillis: Number(response.headers.get('X-World-Nanos')) / 1e6};
}

/** @param {Connection} connection */
function announce(connection) {
  announcements.dispatchEvent(new CustomEvent('connection', {detail: connection}));
}
