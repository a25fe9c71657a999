import { common } from '../texts/common';
import { tell } from './toast.svelte';

export async function copy(text: string): Promise<void> {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  tell(copied || copyBySelection(text) ? common.copied : common.copyByHand);
}

/** On plain HTTP there is no clipboard API, but this older way works. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  // Outside an open dialog, nothing can be selected.
  (
    focused?.closest('dialog') ??
    [...document.querySelectorAll('dialog[open]')].pop() ??
    document.body
  ).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
