/** The page's addresses, like #/entities/12v1?with=Health. */

/** @import {Route} from './types.js' */

/** @returns {Route} */
export function currentRoute() {
  const address = URL.parse(location.hash.slice(1), location.origin) ?? new URL(location.origin);
  const [screen, subject = ''] = address.pathname.slice(1).split('/');
  return {screen: screen || 'entities', subject: decode(subject), query: address.searchParams};
}

/** @param {string} text @returns {string} as it is, if it has a broken % escape */
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The address of a screen. The search is kept, so it is still there on coming back.
 * @param {string} screen
 * @param {string} subject an entity's id
 * @param {Record<string, string>} changes to the query, in which an empty value removes its field
 */
export function addressOf(screen, subject = currentRoute().subject, changes = {}) {
  const {query} = currentRoute();
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  return `#/${screen}${subject && `/${encodeURIComponent(subject)}`}${query.size ? `?${query}` : ''}`;
}

/** @param {Record<string, string>} changes */
export function changeQuery(changes) {
  const {screen, subject} = currentRoute();
  location.hash = addressOf(screen, subject, changes);
}
