/** The small pieces that the screens share. */

import {h} from './libraries.js';
import {addressOf} from './route.js';

/** @param {{id: string}} props */
export function EntityLink({id}) {
  return id === 'none' ? h('span', {class: 'muted'}, 'none') : h('a', {class: 'id', href: addressOf('entities', id)}, id);
}

/** @param {{text?: string}} props */
export function Problem({text}) {
  return text ? h('p', {class: 'problem', role: 'alert'}, text) : null;
}

/** @param {{names: string[]}} props */
export function Chips({names}) {
  return h('span', {class: 'chips'}, names.map((name) => h('span', {class: 'chip'}, name)));
}

/** @param {{share: number}} props a part of the whole, from 0 to 1 */
export function Bar({share}) {
  return h('span', {class: 'bar'}, h('span', {style: {width: `${100 * (share || 0)}%`}}));
}

/** @param {{title: any, aside?: any, class?: string, children: any}} props */
export function Card({title, aside, class: kind = '', children}) {
  return h('section', {class: `card ${kind}`}, h('header', null, h('h2', null, title), aside), children);
}

/** @param {{headings: string[], children: any}} props a heading that starts with # is over numbers */
export function Table({headings, children}) {
  const cell = (text) => h('th', {scope: 'col', class: text.startsWith('#') ? 'number' : ''}, text.replace('#', ''));
  return h('table', null, h('thead', null, h('tr', null, headings.map(cell))), h('tbody', null, children));
}

/**
 * A form that stays on the page.
 * @param {{onSend: (fields: Record<string, string>) => void, class?: string, children: any}} props
 */
export function Form({onSend, class: kind = 'row', children}) {
  const onSubmit = (event) => {
    event.preventDefault();
    onSend(Object.fromEntries(new FormData(event.currentTarget)));
  };
  return h('form', {class: kind, autocomplete: 'off', spellcheck: false, onSubmit}, children);
}
