/** The search, beside the chosen entity. */

/** @import {ComponentKind, Route} from './types.js' */
import {EntityDetail} from './entity-detail.js';
import {EntityList} from './entity-list.js';
import {h} from './libraries.js';
import {useLive} from './live.js';
import {changeQuery} from './route.js';
import {Form} from './widgets.js';

const COMPONENTS_REFRESH_MILLIS = 5000;

/** @param {{route: Route}} props */
export function EntitiesScreen({route}) {
  /** @type {{data?: ComponentKind[]}} */
  const {data: kinds = []} = useLive('components', {}, COMPONENTS_REFRESH_MILLIS);
  const field = (name) => route.query.get(name) ?? '';
  const names = (name) => field(name).split(',').map((each) => each.trim()).filter(Boolean);
  const criteria = {with: names('with'), without: names('without'), where: field('where'), id: field('id'), tree: field('tree')};

  return h('div', {class: 'split'},
      h('section', {class: 'finder', 'aria-label': 'Search'},
          h(SearchForm, {kinds, field}),
          h(EntityList, {
            reading: 'entities',
            criteria,
            offset: field('offset') || 0,
            onOffset: (offset) => changeQuery({offset: offset ? String(offset) : ''}),
            chosen: route.subject,
          })),
      route.subject ?
          h(EntityDetail, {key: route.subject, id: route.subject, kinds}) :
          h('p', {class: 'empty'}, 'Choose an entity. Press / to search, and ↑ or ↓ to move through the results.'));
}

/** @param {{kinds: ComponentKind[], field: (name: string) => string}} props */
function SearchForm({kinds, field}) {
  const search = (fields) => changeQuery({...fields, offset: ''});
  const input = (name, label, placeholder, list) => h('label', {class: `by-${name}`}, label,
      h('input', {type: 'search', name, list, placeholder, ref: (element) => follow(element, field(name))}));
  const paths = kinds.flatMap(({name, fields}) => fields.map((path) => (path ? `${name}.${path}` : name)));
  return h(Form, {class: 'search', onSend: search},
      input('with', 'With', 'Name, Name', 'component-names'),
      input('without', 'Without', '', 'component-names'),
      input('where', 'Where', 'Component.field < 5', 'field-paths'),
      input('id', 'Id', '12v1'),
      h('label', {class: 'check'},
          h('input', {type: 'checkbox', id: 'tree', checked: Boolean(field('tree')), onChange: (event) => search({tree: event.target.checked ? 'on' : ''})}),
          'Tree'),
      h('button', {class: 'primary'}, 'Find'),
      h('datalist', {id: 'component-names'}, kinds.map(({name}) => h('option', {value: name}))),
      h('datalist', {id: 'field-paths'}, paths.map((path) => h('option', {value: `${path} = `}))));
}

/**
 * Shows a field of the address when that changes, and otherwise leaves alone what is being typed.
 * @param {?HTMLInputElement} input @param {string} value
 */
function follow(input, value) {
  if (input && input.dataset.shown !== value) {
    input.dataset.shown = value;
    input.value = value;
  }
}
