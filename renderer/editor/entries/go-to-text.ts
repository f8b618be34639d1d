import type { Address } from '../../../shared/format/kinds.ts';
import { session } from '../session/session.ts';
import { focusPane, isShown, showPane } from '../window/panes.ts';

interface Going {
  /** The part of the text to mark. Without it, all of it. */
  words?: string;
  /** The keyboard goes along. The whole text is not marked then, or the next key would replace it. */
  toEdit?: boolean;
}

function focusInForm(words: string | undefined): void {
  const meant = document.querySelector('[data-pane=inspector] [data-meant]');
  const box = meant?.querySelector<HTMLInputElement>('textarea, input[type=text], input:not([type])');
  if (box) box.focus();
  else focusPane('inspector');
  const start = box && words ? box.value.indexOf(words) : -1;
  if (start >= 0) box!.setSelectionRange(start, start + words!.length);
}

/** Shows a text in the YAML or in the form, whichever the author has open. */
export async function goToText(address: Address, origin: string, { words, toEdit }: Going = {}): Promise<void> {
  if (!isShown('inspector')) showPane('source');
  if (address.path.length === 0) session.selection.reveal(address, origin);
  else await session.selection.revealText(address, origin, words ?? (toEdit ? '' : null));
  if (!toEdit) return;
  if (isShown('source')) focusPane('source');
  else requestAnimationFrame(() => focusInForm(words));
}
