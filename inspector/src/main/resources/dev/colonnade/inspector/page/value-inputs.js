/** The inputs through which values are edited. */

/** @import {ValueNode} from './types.js' */
import {h, useEffect, useRef, useState} from './libraries.js';
import {Form} from './widgets.js';

/**
 * Follows a live value until it has the focus. Enter sends what was typed, and Escape drops it.
 * @param {{node: ValueNode, name: string, onCommit: (text: string) => Promise<any>, onCancel: () => void}} props
 */
export function ScalarInput({node, name, onCommit, onCancel}) {
  const live = node.form === 'NULL' ? '' : node.text;
  /** @type {[?{text: string, typed: boolean}, Function]} */
  const [draft, setDraft] = useState(null);
  if (node.choices.length) {
    return h('select', {'aria-label': name, value: live, onChange: (event) => onCommit(event.target.value)},
        node.form === 'NULL' && h('option', {value: '', disabled: true}, 'null'),
        node.choices.map((choice) => h('option', {value: choice}, choice)));
  }
  const onKeyDown = async ({key, target}) => {
    if (key === 'Enter' && await onCommit(target.value)) {
      setDraft(null);
    } else if (key === 'Escape') {
      setDraft(null);
      onCancel();
      target.blur();
    }
  };
  return h('input', {
    'aria-label': name,
    class: draft?.typed ? 'typed' : '',
    spellcheck: false,
    placeholder: node.form === 'NULL' ? 'null' : '',
    value: draft?.text ?? live,
    onFocus: () => setDraft(draft ?? {text: live, typed: false}),
    onBlur: () => setDraft((last) => (last?.typed ? last : null)),
    onInput: (event) => setDraft({text: event.target.value, typed: true}),
    onKeyDown,
  });
}

/** @param {{hasKey: boolean, verb: string, onSend: (fields: Record<string, string>) => void}} props */
export function ItemForm({hasKey, verb, onSend}) {
  const first = useRef(null);
  useEffect(() => first.current.focus(), []);
  return h(Form, {class: 'row item-form', onSend},
      hasKey && h('input', {name: 'key', 'aria-label': 'Key', placeholder: 'key', ref: first}),
      h('input', {name: 'value', 'aria-label': 'Value', placeholder: hasKey ? 'value' : 'value, or JSON', ref: hasKey ? undefined : first}),
      h('button', null, verb));
}
