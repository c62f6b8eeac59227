/** The frame around the screens: tabs, the state of the game, and the keys. */

/** @import {Status} from './types.js' */
import {announcements} from './api.js';
import {EntitiesScreen} from './entities-screen.js';
import {counted} from './format.js';
import {Fragment, h, render, useEffect, useState} from './libraries.js';
import {useChange, useListener, useLive} from './live.js';
import {PlaybackButtons} from './playback.js';
import {addressOf, currentRoute} from './route.js';
import {StorageScreen} from './storage-screen.js';
import {SystemsScreen} from './systems-screen.js';
import {TimeScreen} from './time-screen.js';
import {WhyScreen} from './why-screen.js';
import {Problem} from './widgets.js';

const SCREENS = new Map([
  ['entities', EntitiesScreen],
  ['why', WhyScreen],
  ['systems', SystemsScreen],
  ['storage', StorageScreen],
  ['time', TimeScreen],
]);

const OUTAGES = {
  stopped: 'The game has stopped: it calls no schedule and does not poll the inspector. This is the last that was seen of it.',
  closed: 'The game has closed this world. This is the last that was seen of it.',
  gone: 'The game has gone. This is the last that was seen of it. A new run has a new address.',
  denied: 'This address has no valid token. Open the one that inspector.uri() gives.',
};

function App() {
  const [route, setRoute] = useState(currentRoute);
  const [connection, setConnection] = useState('connecting');
  const [send, error] = useChange();
  /** @type {{data?: Status}} */
  const {data: status} = useLive('status');
  const schedule = status?.schedules.find(({name}) => name === route.query.get('schedule')) ??
      status?.schedules.at(-1);

  useListener(window, 'hashchange', () => setRoute(currentRoute()));
  useListener(announcements, 'connection', (event) => setConnection(event.detail));
  useListener(document, 'keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches('select, input:not([type=checkbox], [type=range])')) return;
    const screen = [...SCREENS.keys()][Number(event.key) - 1];
    if (screen) location.hash = addressOf(screen);
    else if (event.key === '/') document.querySelector('main input[type=search]')?.focus();
    else if (event.key === 'p' && schedule) send(schedule.paused ? 'resume' : 'pause', {schedule: schedule.name});
    else if (event.key === '.' && schedule) send('step', {schedule: schedule.name});
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    document.title = [route.subject, status?.name, 'Colonnade inspector'].filter(Boolean).join(' · ');
  }, [route.subject, status?.name]);

  return h(Fragment, null,
      h('header', {class: 'top'},
          h('h1', null, h('img', {src: 'icon.svg', alt: ''}), status?.name ?? 'Colonnade'),
          h('nav', {'aria-label': 'Screens'}, [...SCREENS.keys()].map((screen, place) =>
            h('a', {href: addressOf(screen), 'aria-current': screen === route.screen && 'page'},
                screen, h('kbd', null, place + 1)))),
          schedule && h(PlaybackButtons, {schedules: status.schedules, schedule, send}),
          status && h('span', {class: 'muted'}, counted(status.entities, 'entity', 'entities')),
          h('span', {class: `connection ${connection}`, role: 'status'}, connection)),
      OUTAGES[connection] && h('p', {class: 'outage', role: 'alert'}, OUTAGES[connection]),
      h(Problem, {text: error}),
      h('main', {class: connection in OUTAGES ? 'stale' : ''},
          status && h(SCREENS.get(route.screen) ?? EntitiesScreen, {route, status, schedule})));
}

render(h(App), document.body);
