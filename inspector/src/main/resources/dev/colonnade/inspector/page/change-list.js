/** What one step changed. */

import {count, counted} from './format.js';
import {h, useState} from './libraries.js';
import {useLive} from './live.js';
import {Card, EntityLink, Problem, Table} from './widgets.js';

/** @param {{version: number}} props the version of the history, with which the list changes */
export function ChangeList({version}) {
  const [search, setSearch] = useState('');
  const {data: listing, error} = useLive('changes', {search, version}, Infinity);
  if (!listing) return h(Problem, {text: error});
  if (!listing.schedule) return h('p', {class: 'empty'}, 'Take a single step to see what it changes.');

  const {schedule, tick, total, changes} = listing;
  const aside = h('span', {class: 'row'},
      h('span', {class: 'muted'}, `${total > changes.length ? `the first ${count(changes.length)} of ` : ''}${counted(total, 'change')}`),
      h('input', {type: 'search', 'aria-label': 'Filter the changes', placeholder: 'Filter by id or field', value: search, onInput: (event) => setSearch(event.target.value)}));
  return h(Card, {title: `What step ${tick} of ${schedule} changed`, aside, class: 'changes'},
      h(Table, {headings: ['Entity', 'Field', 'Before', 'After']}, changes.map(({entity, place, before, after}) => h('tr', null,
          h('td', null, entity !== 'none' && h(EntityLink, {id: entity})),
          h('td', null, place || (before === 'absent' ? 'spawned' : 'despawned')),
          h('td', {class: 'value before'}, before),
          h('td', {class: 'value after'}, after)))));
}
