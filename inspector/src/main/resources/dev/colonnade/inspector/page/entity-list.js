/** A page of entities, each of which can unfold its children. */

/** @import {Hit, Page, Parameters} from './types.js' */
import {count, counted} from './format.js';
import {h, useState} from './libraries.js';
import {useLive} from './live.js';
import {addressOf} from './route.js';
import {Problem} from './widgets.js';

const PAGE_SIZE = 50;
const CHILDREN_REFRESH_MILLIS = 2000;

/**
 * @param {object} props
 * @param {'entities' | 'children'} props.reading
 * @param {Parameters} props.criteria
 * @param {number | string} props.offset
 * @param {(offset: number) => void} props.onOffset
 * @param {string} props.chosen
 */
export function EntityList({reading, criteria, offset, onOffset, chosen}) {
  const isTop = reading === 'entities';
  /** @type {{data?: Page, error?: string}} */
  const {data: page, error} = useLive(reading, {...criteria, offset}, isTop ? undefined : CHILDREN_REFRESH_MILLIS);
  if (!page) return h(Problem, {text: error});
  const holders = new Map();
  for (const name of page.hits.flatMap((hit) => hit.components)) holders.set(name, (holders.get(name) ?? 0) + 1);
  // A row has room for few components, so those that most of the page shares come last.
  const isCommon = (name) => holders.get(name) > 0.75 * page.hits.length;
  const hits = page.hits.map((hit) => ({...hit, components: hit.components.toSorted((a, b) => isCommon(a) - isCommon(b))}));
  return h('div', {class: 'results'},
      (isTop || page.total > PAGE_SIZE) && h(Pager, {page, onOffset}),
      h('ul', {onKeyDown: isTop ? moveFocus : undefined}, hits.map((hit) => h(Row, {key: hit.id, hit, chosen}))));
}

/** @param {{page: Page, onOffset: (offset: number) => void}} props */
function Pager({page: {total, offset, hits}, onOffset}) {
  const range = total > hits.length ? `${count(offset + 1)}–${count(offset + hits.length)} of ` : '';
  return h('div', {class: 'row pager'},
      h('span', {class: 'muted total'}, range + counted(total, 'entity', 'entities')),
      h('button', {disabled: offset === 0, onClick: () => onOffset(Math.max(0, offset - PAGE_SIZE))}, 'Previous'),
      h('button', {disabled: offset + hits.length >= total, onClick: () => onOffset(offset + PAGE_SIZE)}, 'Next'));
}

/** @param {{hit: Hit, chosen: string}} props */
function Row({hit, chosen}) {
  const [open, setOpen] = useState(false);
  const [offset, setOffset] = useState(0);
  const onKeyDown = ({key}) => {
    if (key === 'ArrowRight' || key === 'ArrowLeft') setOpen(key === 'ArrowRight');
  };
  return h('li', null,
      h('div', {class: 'hit'},
          hit.children ?
              h('button', {class: 'quiet fold', 'aria-expanded': open, 'aria-label': counted(hit.children, 'child', 'children'), onClick: () => setOpen(!open)}, open ? '▾' : '▸') :
              h('span', {class: 'fold'}),
          h('a', {href: addressOf('entities', hit.id), 'aria-current': hit.id === chosen, title: hit.components.join(', '), onKeyDown},
              h('span', {class: 'id'}, hit.id),
              hit.caption && h('b', null, hit.caption),
              hit.value && h('span', {class: 'chip'}, hit.value),
              h('span', {class: 'muted'}, hit.components.join(' ')))),
      open && hit.children > 0 && h(EntityList, {reading: 'children', criteria: {id: hit.id}, offset, onOffset: setOffset, chosen}));
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const direction = {ArrowDown: 1, ArrowUp: -1}[event.key];
  if (!direction) return;
  event.preventDefault();
  const links = [...event.currentTarget.querySelectorAll('a')];
  const next = links[links.indexOf(event.target) + direction];
  next?.focus();
  next?.click();
}
