/** Archetypes and resources. */

/** @import {ArchetypeView} from './types.js' */
import {bytes, count, counted} from './format.js';
import {h} from './libraries.js';
import {useLive} from './live.js';
import {addressOf} from './route.js';
import {Fields, useItemLimit} from './value-tree.js';
import {Bar, Card, Chips, Problem, Table} from './widgets.js';

export function StorageScreen() {
  const [items, onMore] = useItemLimit();
  const {data: survey, error} = useLive('storage', {items});
  if (!survey) return h(Problem, {text: error});
  const {archetypes, archetypeCount, tags, resources} = survey;
  const largest = Math.max(...archetypes.map((archetype) => archetype.bytes));
  const listed = archetypeCount > archetypes.length ? `the largest ${count(archetypes.length)} of ` : '';

  return h('div', {class: 'screen'},
      tags.map(({name, splits}) => h('p', {class: 'advice'},
          'The tag ', h('b', null, name), ` splits ${count(splits)} archetypes in two. With `,
          h('code', null, '@Component(sparse = true)'), ' it would split none, and come and go without moving a row.')),
      h('div', {class: 'columns wide-first'},
          h(Card, {title: 'Archetypes', aside: h('span', {class: 'muted'}, `${listed}${counted(archetypeCount, 'archetype')}, ${bytes(survey.bytes)}`)},
              h(Table, {headings: ['Components', '#Entities', '#Bytes', 'Size']}, archetypes.map((archetype) => h(Archetype, {archetype, largest})))),
          h('div', {class: 'screen resources'},
              resources.length === 0 && h('p', {class: 'empty'}, 'This world has no resources.'),
              resources.map(({name, fields, text}) => h(Card, {key: name, title: name, aside: h('span', {class: 'muted'}, 'resource')},
                  text && h('p', {class: 'value'}, text), h(Fields, {nodes: fields, onMore}))))));
}

/** @param {{archetype: ArchetypeView, largest: number}} props */
function Archetype({archetype, largest}) {
  const search = {with: archetype.components.join(', '), without: '', where: '', id: '', offset: ''};
  return h('tr', null,
      h('td', null, archetype.components.length ? h(Chips, {names: archetype.components}) : h('span', {class: 'muted'}, 'none')),
      h('td', {class: 'number'}, h('a', {href: addressOf('entities', '', search), title: 'Find the entities with these components'}, count(archetype.entities))),
      h('td', {class: 'number'}, bytes(archetype.bytes)),
      h('td', null, h(Bar, {share: archetype.bytes / largest})));
}
