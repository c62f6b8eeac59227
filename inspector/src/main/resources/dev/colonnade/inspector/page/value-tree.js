/** Shows nested values. Given a place, it also lets them be edited. */

/** @import {Place, ValueNode} from './types.js' */
import {count} from './format.js';
import {Fragment, h, useState} from './libraries.js';
import {useChange} from './live.js';
import {ItemForm, ScalarInput} from './value-inputs.js';
import {EntityLink, Problem} from './widgets.js';

const FIRST_ITEMS = 50;
const MOST_ITEMS = 5000;
const GROUPS = ['FIELDS', 'ITEMS', 'ENTRIES'];

/** @returns {[number, (() => void) | undefined]} how many items to ask for, and a way to ask for more */
export function useItemLimit() {
  const [items, setItems] = useState(FIRST_ITEMS);
  return [items, items < MOST_ITEMS ? () => setItems(items * 10) : undefined];
}

/** @param {{nodes: ValueNode[], place?: Place, onMore?: () => void, inContainer?: boolean}} props */
export function Fields({nodes, place, onMore, inContainer = false}) {
  return nodes.map((node) => h(Field, {key: node.label, node, owner: place, onMore, inContainer}));
}

/** @param {{node: ValueNode, owner?: Place, onMore?: () => void, inContainer: boolean}} props */
function Field({node, owner, onMore, inContainer}) {
  const [open, setOpen] = useState(true);
  const [form, setForm] = useState('');
  const [send, refusal, clearRefusal] = useChange();
  const place = owner && {...owner, path: [...owner.path, node.label]};
  const name = place && [place.component, ...place.path].filter(Boolean).join('.');
  const isGroup = GROUPS.includes(node.form);
  const isContainer = isGroup && node.form !== 'FIELDS';
  const action = (text, title, onClick) => h('button', {class: 'quiet action', title, 'aria-label': `${title}: ${name}`, onClick}, text);
  const toggleForm = (kind) => () => {
    clearRefusal();
    setForm(form === kind ? '' : kind);
  };
  const sendForm = async (fields) => {
    if (await send(form, {...place, ...fields})) setForm('');
  };

  return h(Fragment, null,
      h('div', {class: 'field'},
          h('span', {class: 'label', title: `${node.label}: ${node.type}`}, node.labelIsEntity ? h(EntityLink, {id: node.label}) : node.label || 'value'),
          isGroup ?
              h('button', {class: 'quiet group', 'aria-expanded': open, onClick: () => setOpen(!open)},
                  `${open ? '▾' : '▸'} ${node.type}${isContainer ? ` (${count(node.size)})` : ''}`) :
              h(Leaf, {node, name, onMore, onCancel: clearRefusal, onCommit: place && ((value) => send('replace', {...place, value}))}),
          place && isContainer && action('+', 'Add an item', toggleForm('insert')),
          place && isGroup && action('{ }', 'Replace with JSON', toggleForm('replace')),
          place && inContainer && action('×', 'Delete', () => send('delete', {...owner, label: node.label}))),
      form && h(ItemForm, {key: form, hasKey: form === 'insert' && node.form === 'ENTRIES', verb: form === 'insert' ? 'Add' : 'Replace', onSend: sendForm}),
      h(Problem, {text: refusal}),
      isGroup && open && h('div', {class: 'parts'},
          h(Fields, {nodes: node.parts, place, onMore, inContainer: isContainer}),
          node.size > node.parts.length &&
              h('button', {class: 'quiet', disabled: !onMore, onClick: onMore}, `${count(node.size - node.parts.length)} more`)));
}

/**
 * @param {object} props
 * @param {ValueNode} props.node
 * @param {string} [props.name]
 * @param {(text: string) => Promise<any>} [props.onCommit] absent if the value is only shown
 * @param {() => void} props.onCancel
 * @param {() => void} [props.onMore]
 */
function Leaf({node, name, onCommit, onCancel, onMore}) {
  const refers = node.form === 'ENTITY' && node.text !== 'none';
  // An input would drop the line breaks of a text, so such a text is only shown.
  if (!onCommit || node.form === 'OPAQUE' || node.form === 'CUT' || /[\r\n]/.test(node.text)) {
    return h('span', {class: 'value'},
        refers ? h(EntityLink, {id: node.text}) : node.text,
        node.form === 'CUT' && h('button', {class: 'quiet', disabled: !onMore, onClick: onMore}, 'more'));
  }
  return h(Fragment, null, h(ScalarInput, {node, name, onCommit, onCancel}), refers && h(EntityLink, {id: node.text}));
}
