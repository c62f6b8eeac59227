/** The systems of the chosen schedule: their cost, their switches and their waits. */

/** @import {ScheduleStatus, Status, SystemRow} from './types.js' */
import {count, duration, mean} from './format.js';
import {h, useState} from './libraries.js';
import {useChange, useLive} from './live.js';
import {addressOf} from './route.js';
import {LINE_COLOURS, SystemChart} from './system-charts.js';
import {WaitGraph} from './wait-graph.js';
import {Bar, Card, Problem, Table} from './widgets.js';

/** @param {{status: Status, schedule?: ScheduleStatus}} props */
export function SystemsScreen({status, schedule}) {
  if (!schedule) return h('p', {class: 'empty'}, 'This world has no schedule.');
  return h('div', {class: 'screen'},
      status.schedules.length > 1 && h('nav', {class: 'row', 'aria-label': 'Schedules'}, status.schedules.map(({name}) =>
        h('a', {class: 'button', 'aria-current': name === schedule.name, href: addressOf('systems', undefined, {schedule: name})}, name))),
      h(Plan, {key: schedule.name, schedule}));
}

/** @param {{schedule: ScheduleStatus}} props */
function Plan({schedule}) {
  /** @type {{data?: {periodSeconds: number, systems: SystemRow[]}, error?: string}} */
  const {data: plan, error} = useLive('systems', {schedule: schedule.name});
  const [only, setOnly] = useState(-1);
  const [send, refusal] = useChange();
  if (!plan) return h(Problem, {text: error});

  const {systems, periodSeconds} = plan;
  const micros = (system) => mean(system.series.micros);
  const total = systems.reduce((sum, system) => sum + micros(system), 0);
  const slowest = systems.toSorted((a, b) => micros(b) - micros(a)).slice(0, LINE_COLOURS.length);
  const charted = systems.filter((system) => (only < 0 ? slowest.includes(system) : system.number === only));
  const note = (text) => h('span', {class: 'muted'}, text);

  const row = (system) => h('tr', {key: system.number, class: system.enabled ? '' : 'off'},
      h('td', null, h('input', {
        type: 'checkbox', role: 'switch', 'aria-label': system.name, checked: system.enabled,
        onChange: () => send(system.enabled ? 'disable' : 'enable', {system: system.number}),
      })),
      h('th', {scope: 'row'},
          h('button', {class: 'quiet system', title: 'Chart only this system', 'aria-pressed': only === system.number, onClick: () => setOnly(only === system.number ? -1 : system.number)},
              h('span', {class: 'swatch', style: {background: LINE_COLOURS[charted.indexOf(system)] ?? ''}}), system.name)),
      h('td', {class: 'number'}, duration(micros(system))),
      h('td', null, h(Bar, {share: micros(system) / total})),
      h('td', {class: 'number'}, count(mean(system.series.entities))),
      h('td', {class: 'waits'}, system.after.map((earlier, i) =>
        h('div', null, systems[earlier].name, ' ', h('span', {class: 'reason'}, system.reasons[i])))));

  return [
    h('div', {class: 'columns'},
        h(Card, {title: 'Time in each step', aside: note(only < 0 ? 'the slowest systems' : '')}, h(SystemChart, {systems: charted, measure: 'micros', periodSeconds})),
        h(Card, {title: 'Entities in each run'}, h(SystemChart, {systems: charted, measure: 'entities', periodSeconds}))),
    h(Problem, {text: refusal}),
    h('div', {class: 'columns'},
        h(Card, {title: 'Systems, in order', aside: note(`${duration(total)} a step, ${count(schedule.stepsPerSecond)} steps a second`)},
            h(Table, {headings: ['On', 'System', '#Time', 'Share', '#Entities', 'Waits for']}, systems.map(row))),
        h(Card, {title: 'What waits for what', aside: note('an arrow names what the two contend for')}, h(WaitGraph, {systems}))),
  ];
}
