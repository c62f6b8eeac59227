/** Hooks that keep a component in step with the world. */

/** @import {Parameters} from './types.js' */
import {announcements, change, encode, read} from './api.js';
import {useEffect, useState} from './libraries.js';

const REFRESH_MILLIS = 500;

/** A reading rests this many times as long as it took the game, so it costs about 1%. */
const REST_FACTOR = 100;

/**
 * Reads now, after each change, and at intervals while the tab is in view. The last answer stays
 * through an outage and while new parameters are on their way.
 * @param {string} name
 * @param {Parameters} parameters
 * @param {number} interval Infinity for a reading that only changes and new parameters repeat
 * @returns {{data?: any, error?: string}}
 */
export function useLive(name, parameters = {}, interval = REFRESH_MILLIS) {
  const [state, setState] = useState({});
  const address = `${name}?${encode(parameters)}`;
  useEffect(() => {
    let timer = 0;
    let lastMillis = 0;
    let busy = false;
    let outdated = false;
    let ended = false;

    async function refresh() {
      clearTimeout(timer);
      outdated = busy;
      if (busy || document.hidden) return;
      busy = true;
      let rest = interval;
      try {
        const {body, worldMillis} = await read(address);
        // One slow answer may be a collection's fault, so it takes two to slow the page down.
        rest = Math.max(interval, Math.min(worldMillis, lastMillis) * REST_FACTOR);
        lastMillis = worldMillis;
        if (!ended) setState({data: body});
      } catch (refusal) {
        if (refusal.outage) rest = REFRESH_MILLIS;
        else if (!ended) setState({error: refusal.message});
      }
      busy = false;
      if (outdated) rest = 0;
      if (!ended && rest < Infinity) timer = setTimeout(refresh, rest);
    }

    refresh();
    announcements.addEventListener('change', refresh);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      ended = true;
      clearTimeout(timer);
      announcements.removeEventListener('change', refresh);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [address, interval]);
  return state;
}

/**
 * A way to change the world, with the refusal of its last use. The call gives null if it is refused.
 * @returns {[(name: string, parameters: Parameters) => Promise<any>, string, () => void]}
 */
export function useChange() {
  const [error, setError] = useState('');
  const send = async (name, parameters) => {
    try {
      const body = await change(name, parameters);
      setError('');
      return body;
    } catch (refusal) {
      setError(refusal.message);
      return null;
    }
  };
  return [send, error, () => setError('')];
}

/**
 * Listens for as long as a component is shown.
 * @param {EventTarget} target @param {string} type @param {(event: any) => void} listener
 */
export function useListener(target, type, listener) {
  useEffect(() => {
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  });
}
