/** One entity: its components, its relatives, and what refers to it. */

/** @import {ComponentKind, ComponentView, View} from './types.js' */
import {count} from './format.js';
import {h, useState} from './libraries.js';
import {useChange, useLive} from './live.js';
import {addressOf} from './route.js';
import {Fields, useItemLimit} from './value-tree.js';
import {Card, EntityLink, Form, Problem} from './widgets.js';

/** @param {{id: string, kinds: ComponentKind[]}} props */
export function EntityDetail({id, kinds}) {
  const [items, onMore] = useItemLimit();
  /** @type {{data?: View, error?: string}} */
  const {data: view, error} = useLive('entity', {id, items});
  const [send, refusal] = useChange();
  if (!view) return h('p', {class: 'empty', role: 'status'}, error);

  const copy = async () => {
    const made = await send('copy', {id: view.id});
    if (made) location.hash = addressOf('entities', made.id);
  };
  const present = new Set(view.components.map(({name}) => name));
  const tags = view.components.filter(({fields}) => !fields.length);
  const remove = (component) => send('remove', {id: view.id, component});
  return h('article', {class: 'detail'},
      h('header', {class: 'row'},
          h('h2', null, h('span', {class: 'id'}, view.id), ' ', view.caption),
          h('a', {class: 'button', href: addressOf('why', view.id)}, 'Which systems visit it?'),
          h('button', {id: 'copy', onClick: copy}, 'Copy'),
          h('button', {id: 'despawn', class: 'danger', onClick: () => send('despawn', {id: view.id})}, 'Despawn')),
      h(Problem, {text: refusal}),
      h('div', {class: 'chips tags'}, tags.map(({name}) => h('span', {class: 'chip'}, name, h(RemoveButton, {name, remove})))),
      h('div', {class: 'cards'},
          h(Relations, {key: '#relations', view, onMore}),
          view.components.filter(({fields}) => fields.length).map((component) =>
            h(ComponentCard, {key: component.name, id: view.id, component, remove, onMore})),
          h(AddComponent, {key: '#add', id: view.id, kinds: kinds.filter(({name}) => !present.has(name))})));
}

/** @param {{name: string, remove: (component: string) => void}} props */
function RemoveButton({name, remove}) {
  return h('button', {class: 'quiet', 'aria-label': `Remove ${name}`, title: `Remove ${name}`, onClick: () => remove(name)}, '×');
}

/** @param {{id: string, component: ComponentView, remove: (name: string) => void, onMore?: () => void}} props */
function ComponentCard({id, component: {name, sparse, fields}, remove, onMore}) {
  return h(Card, {title: [name, sparse && h('span', {class: 'chip'}, 'sparse')], aside: h(RemoveButton, {name, remove})},
      h(Fields, {nodes: fields, place: {id, component: name, path: []}, onMore}));
}

/** @param {{view: View, onMore?: () => void}} props */
function Relations({view, onMore}) {
  const line = (label, links, total) => h('div', {class: 'field'},
      h('span', {class: 'label'}, label),
      h('span', {class: 'links'},
          total ? links : h('span', {class: 'muted'}, 'none'),
          total > links.length && h('button', {class: 'quiet', disabled: !onMore, onClick: onMore}, `${count(total - links.length)} more`)));
  return h(Card, {title: 'Relations', class: 'relations'},
      line('parent', [h(EntityLink, {id: view.parent})], 1),
      line('children', view.children.map((id) => h(EntityLink, {id})), view.childCount),
      line('referred to by',
          view.referrers.map(({entity, field}) => h('span', null, h(EntityLink, {id: entity}), ' ', h('span', {class: 'muted'}, field))),
          view.referrerCount));
}

/** @param {{id: string, kinds: ComponentKind[]}} props */
function AddComponent({id, kinds}) {
  const [draft, setDraft] = useState({component: '', value: ''});
  const [send, refusal] = useChange();
  const choose = ({target: {value: component}}) =>
    setDraft({component, value: kinds.find(({name}) => name === component)?.template ?? ''});
  const add = async () => {
    if (await send('add', {id, ...draft})) setDraft({component: '', value: ''});
  };
  return h(Card, {title: 'Add a component', class: 'add'},
      h(Form, {onSend: add},
          h('select', {'aria-label': 'Component to add', required: true, value: draft.component, onChange: choose},
              h('option', {value: ''}, 'Choose…'), kinds.map(({name}) => h('option', {key: name, value: name}, name))),
          h('button', null, 'Add'),
          draft.component && h('input', {class: 'wide', 'aria-label': 'Its fields, as JSON', value: draft.value, onInput: (event) => setDraft({...draft, value: event.target.value})})),
      h(Problem, {text: refusal}));
}
