import type { KeyboardEvent, ReactElement } from 'react';
import { baseOf } from '../../../../shared/messages/language.ts';
import type { Unit } from '../../../../shared/translation/units.ts';
import { TextArea } from '../../../ui/inputs.tsx';
import { MAC } from '../../commands/keys.ts';
import { useTyping } from '../../inspector/form/use-typing.ts';
import { ProseBox } from '../../inspector/prose/prose-box.tsx';
import { session } from '../../session/session.ts';
import { host } from '../../window/host.ts';
import styles from './script.module.css';

interface TextBoxProps {
  label: string;
  stored: string;
  sort: Unit['sort'];
  lang: string;
  dir?: 'ltr' | 'rtl';
  placeholder?: string;
  /** The boxes of one column are gone through by the arrow keys. */
  column: string;
  write(text: string, merge: string): void;
  onFocus?(): void;
}

const ONE_LINE: readonly Unit['sort'][] = ['label', 'plain', 'speaker', 'exit'];

/** From a box's last place, ↓ leads to the next, and from its first, ↑ to the one before. */
function stepOut(event: KeyboardEvent<HTMLTextAreaElement>, column: string): void {
  const { key, currentTarget: box } = event;
  const step =
    key === 'ArrowDown' && box.selectionStart === box.value.length
      ? 1
      : key === 'ArrowUp' && box.selectionEnd === 0
        ? -1
        : 0;
  if (step === 0 || event.shiftKey || event.altKey) return;
  const boxes = [...box.closest('[data-pane]')!.querySelectorAll<HTMLTextAreaElement>(`[data-column=${column}]`)];
  const next = boxes[boxes.indexOf(box) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
  // Where the same key leads on again.
  const place = step > 0 ? next.value.length : 0;
  next.setSelectionRange(place, place);
}

/** A text that looks like print, and is typed in where it stands. */
export function TextBox({ label, stored, sort, column, write, ...rest }: TextBoxProps): ReactElement {
  // A block of text often ends in a line end, which is no part of what the author typed.
  const ending = sort === 'message' ? '' : /\n*$/.exec(stored)![0];
  const typing = useTyping({
    value: stored.slice(0, stored.length - ending.length),
    // A stock message may be no more than a comma and a space.
    asTyped: (text) => (sort === 'message' ? text : text.trim() === '' ? undefined : text.trimEnd()),
    commit: (text, merge, isFinal) => write(isFinal ? '' : text + ending, merge),
  });
  const hasMarks =
    session.world.use(({ features }) => features.includes('format2')) && (sort === 'prose' || sort === 'label');
  const props = {
    ...rest,
    ...typing,
    'aria-label': label,
    'data-column': column,
    dir: rest.dir ?? 'auto',
    // But for macOS, the app has only an English dictionary.
    spellCheck: !host.desktop || MAC || baseOf(rest.lang) === 'en',
    rows: 1,
    onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
      if (event.nativeEvent.isComposing) return;
      if (event.key === 'Enter' && ONE_LINE.includes(sort)) event.preventDefault();
      else stepOut(event, column);
    },
  };
  return <div className={styles.box}>{hasMarks ? <ProseBox isBare {...props} /> : <TextArea {...props} />}</div>;
}
