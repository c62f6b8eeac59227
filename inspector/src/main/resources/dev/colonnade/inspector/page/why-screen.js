/** Which systems visit an entity, and why the others do not. */

/** @import {Route, Status, Visit} from './types.js' */
import {h} from './libraries.js';
import {useLive} from './live.js';
import {addressOf} from './route.js';
import {Card, Chips, EntityLink, Form, Problem, Table} from './widgets.js';

/** @param {{route: Route, status: Status}} props */
export function WhyScreen({route: {subject}, status}) {
  const choose = ({id}) => {
    location.hash = addressOf('why', id.trim().replace(/^Entity /, ''));
  };
  return h('div', {class: 'screen'},
      h(Form, {onSend: choose},
          h('input', {type: 'search', name: 'id', 'aria-label': 'Entity', placeholder: subject || 'An id, like 12v1', required: true}),
          h('button', {class: 'primary'}, 'Explain'),
          subject && h(Summary, {key: subject, id: subject})),
      subject ?
          h(Verdicts, {key: subject, id: subject, status}) :
          h('p', {class: 'empty'}, 'Type an id, or choose an entity on the first screen.'));
}

/** @param {{id: string}} props */
function Summary({id}) {
  const hit = useLive('entities', {id}).data?.hits[0];
  return hit && [h(EntityLink, {id: hit.id}), h('b', null, hit.caption), h(Chips, {names: hit.components})];
}

/** @param {{id: string, status: Status}} props */
function Verdicts({id, status}) {
  /** @type {{data?: Visit[], error?: string}} */
  const {data: visits, error} = useLive('why', {id});
  if (!visits) return h(Problem, {text: error});
  const paused = new Set(status.schedules.filter((each) => each.paused).map(({name}) => name));
  const table = (title, kind, heading, rows, explain) => h(Card, {title: `${title} (${rows.length})`, class: kind},
      h(Table, {headings: ['System', 'Schedule', heading]}, rows.map((visit) => h('tr', null,
          h('th', {scope: 'row'}, visit.system), h('td', {class: 'muted'}, visit.schedule), h('td', null, explain(visit))))));
  const when = ({schedule, provisos}) =>
    [...(paused.has(schedule) ? ['once the schedule goes on'] : []), ...provisos].join(', ') || 'in every step';
  return h('div', {class: 'columns'},
      table('Visited by', 'visits', 'When', visits.filter(({obstacles}) => !obstacles.length), when),
      table('Skipped by', 'skips', 'Because', visits.filter(({obstacles}) => obstacles.length),
          ({obstacles}) => obstacles.map((obstacle) => h('div', null, obstacle))));
}
