/** Pausing, stepping and rewinding. */

/** @import {Report, ScheduleStatus, Status} from './types.js' */
import {ChangeList} from './change-list.js';
import {count} from './format.js';
import {h, useRef, useState} from './libraries.js';
import {useChange, useLive} from './live.js';
import {Card, Form, Problem, Table} from './widgets.js';

const DEFAULT_STEPS = 300;

/** @param {{status: Status, schedule?: ScheduleStatus}} props */
export function TimeScreen({status, schedule}) {
  /** @type {{data?: Report, error?: string}} */
  const {data: history, error} = useLive('history');
  if (!schedule) return h('p', {class: 'empty'}, 'This world has no schedule.');
  if (!history) return h(Problem, {text: error});
  const running = status.schedules.some(({name, paused}) => name === history.schedule && !paused);
  return h('div', {class: 'screen'},
      h('div', {class: 'columns'}, h(Schedules, {schedules: status.schedules}), h(Snapshots, {history, schedule})),
      running ?
          h('p', {class: 'empty'}, `Pause ${history.schedule}, or drag the slider, to see what a step changed.`) :
          h(ChangeList, {version: history.version}));
}

/** @param {{schedules: ScheduleStatus[]}} props */
function Schedules({schedules}) {
  const [send, refusal] = useChange();
  const button = (verb, schedule) =>
    h('button', {'aria-label': `${verb} ${schedule}`, onClick: () => send(verb.toLowerCase(), {schedule})}, verb);
  return h(Card, {title: 'Schedules'},
      h(Table, {headings: ['Schedule', '#Step', '#Steps a second', '']}, schedules.map(({name, paused, tick, stepsPerSecond}) =>
        h('tr', {key: name},
            h('th', {scope: 'row'}, name),
            h('td', {class: 'number'}, tick),
            h('td', {class: 'number'}, paused ? h('span', {class: 'reason'}, 'paused') : count(stepsPerSecond)),
            h('td', {class: 'number'}, button(paused ? 'Resume' : 'Pause', name), ' ', button('Step', name))))),
      h(Problem, {text: refusal}));
}

/** @param {{history: Report, schedule: ScheduleStatus}} props */
function Snapshots({history, schedule}) {
  const [send, refusal] = useChange();
  const failure = refusal || history.failure;
  if (history.schedule) {
    return h(Card, {title: `Snapshots of ${history.schedule}`, aside: h('button', {onClick: () => send('forget', {})}, 'Stop and forget')},
        h(Scrubber, {history, send}), h(Problem, {text: failure}));
  }
  return h(Card, {title: 'Snapshots'},
      h(Form, {class: 'row padded', onSend: ({steps}) => send('keep', {schedule: schedule.name, steps})},
          h('label', null, 'Keep the last ', h('input', {name: 'steps', type: 'number', min: 1, defaultValue: DEFAULT_STEPS}), ` steps of ${schedule.name}`),
          h('button', {id: 'keep', class: 'primary'}, 'Start')),
      h(Problem, {text: failure}),
      !failure && history.obstacles.map((obstacle) => h('p', {class: 'advice'}, obstacle)));
}

/** @param {{history: Report, send: (name: string, parameters: object) => Promise<any>}} props */
function Scrubber({history: {schedule, ticks, firstFrame, position, capacity}, send}) {
  // The place under the hand runs ahead of the world, which is sent only the latest.
  const [held, setHeld] = useState(null);
  const wanted = useRef(null);
  const place = Math.min(held ?? position, ticks.length - 1);
  const scrub = async (to) => {
    const idle = wanted.current === null;
    wanted.current = firstFrame + to;
    setHeld(to);
    if (!idle) return;
    for (let sent = null; sent !== wanted.current;) {
      sent = wanted.current;
      await send('rewind', {frame: sent});
    }
    wanted.current = null;
  };
  if (held !== null && wanted.current === null && held === position) setHeld(null);

  return h('div', {class: 'padded scrubber'},
      h('input', {
        type: 'range', min: 0, max: ticks.length - 1, value: place, 'aria-label': 'Step to rewind to', 'aria-valuetext': `step ${ticks[place]}`,
        onPointerDown: () => send('pause', {schedule}),
        onInput: (event) => scrub(Number(event.target.value)),
        onBlur: () => setHeld(null),
      }),
      h('div', {class: 'row'},
          h('span', {class: 'muted'}, ticks[0]),
          h('b', {id: 'position'}, `at step ${ticks[place]}`),
          h('span', {class: 'muted'}, ticks.at(-1))),
      h('p', {class: 'muted'}, `${count(ticks.length - 1)} of at most ${count(capacity)} steps are kept. Going on from an earlier step drops the later ones.`));
}
