import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { marksIn, parseText, wordsWithoutMarks } from '../../../../shared/format/marks.ts';
import { TextArea } from '../../../ui/inputs.tsx';
import type { MarkCompletion } from './completing.ts';
import { markCompletions } from './completing.ts';
import { Preview } from './preview.tsx';
import styles from './prose.module.css';

/** The text with its marks set apart, to lie under the very same text in a box. */
function coloured(text: string): ReactNode[] {
  const faulty = new Set(parseText(text).faults.map(({ start }) => start));
  const pieces: ReactNode[] = [];
  const addWords = (start: number, end?: number): void => {
    for (const [i, words] of text
      .slice(start, end)
      .split(/((?<!\\)\*+)/)
      .entries())
      pieces.push(
        i % 2 ? (
          <span key={`${start} ${i}`} data-mark="emphasis">
            {words}
          </span>
        ) : (
          words
        ),
      );
  };
  let from = 0;
  for (const { is, start, end } of marksIn(text)) {
    addWords(from, start);
    const sort =
      is === 'unknown' || faulty.has(start)
        ? 'faulty'
        : ['counter', 'player', 'noun', 'second'].includes(is)
          ? 'value'
          : 'branch';
    pieces.push(
      <span key={start} data-mark={sort}>
        {text.slice(start, end)}
      </span>,
    );
    from = end;
  }
  addWords(from);
  return pieces;
}

interface ProseBoxProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  value: string;
  /** It has no frame of its own, and shows its preview only while it is worked in. */
  isBare?: boolean;
}

/** By its first word, which a mark is not. */
function directionOf(text: string): 'ltr' | 'rtl' {
  return /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u.test(
    wordsWithoutMarks(text),
  )
    ? 'rtl'
    : 'ltr';
}

/** Folding the preview moves what lies under it, so that must wait for a press of the pointer to become a click. */
function afterAnyClick(act: () => void): void {
  if (document.querySelector('html:active')) addEventListener('pointerup', () => setTimeout(act), { once: true });
  else setTimeout(act);
}

/** A box for a text of format 2. It colours the marks, completes the names inside them, and shows how the text reads. */
export function ProseBox({
  value,
  isBare,
  onKeyDown,
  onChange,
  onBlur,
  className,
  ...rest
}: ProseBoxProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const listId = useId();
  const [offer, setOffer] = useState<{ completions: MarkCompletion[]; chosen: number }>();
  const [isActive, setActive] = useState(false);
  const hasMarks = /[{*]/.test(value);
  const complete = ({ start, before, after }: MarkCompletion): void => {
    const element = box.current!;
    element.setSelectionRange(start, element.selectionEnd);
    // As if typed, so that all who follow the box hear of it.
    document.execCommand('insertText', false, before + after);
    element.setSelectionRange(start + before.length, start + before.length);
    suggest(element);
  };
  const suggest = ({ value: text, selectionEnd }: HTMLTextAreaElement): void => {
    const completions = markCompletions(text, selectionEnd);
    setOffer(completions.length ? { completions, chosen: 0 } : undefined);
  };
  const takesKey = ({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean => {
    if (!offer || nativeEvent.isComposing) return false;
    const { completions, chosen } = offer;
    if (key === 'ArrowDown' || key === 'ArrowUp')
      setOffer({
        completions,
        chosen: (chosen + (key === 'ArrowUp' ? -1 : 1) + completions.length) % completions.length,
      });
    else if ((key === 'Enter' || key === 'Tab') && !shiftKey) complete(completions[chosen]!);
    else {
      if (/^(?:Escape|Arrow|Home|End)/.test(key)) setOffer(undefined);
      return key === 'Escape';
    }
    return true;
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only follows the focus of what is in it.
    <div
      className={styles.prose}
      data-bare={isBare}
      onFocus={() => setActive(true)}
      onBlur={({ currentTarget }) => afterAnyClick(() => setActive(currentTarget.contains(document.activeElement)))}
    >
      <div className={styles.layers} dir={directionOf(value)} data-marked={hasMarks}>
        <TextArea
          ref={box}
          spellCheck
          {...rest}
          className={className}
          value={value}
          aria-controls={offer && listId}
          aria-activedescendant={offer && `${listId}-${offer.chosen}`}
          onChange={(event) => {
            onChange?.(event);
            suggest(event.target);
          }}
          onBlur={(event) => {
            setOffer(undefined);
            onBlur?.(event);
          }}
          onKeyDown={(event) => {
            if (!takesKey(event)) return onKeyDown?.(event);
            event.preventDefault();
            event.stopPropagation();
          }}
        />
        {hasMarks && (
          <div aria-hidden dir={rest.dir} lang={rest.lang} className={styles.colours}>
            {coloured(value)}
          </div>
        )}
        {offer && (
          <div id={listId} role="listbox" aria-label="Completions" className={styles.completions}>
            {offer.completions.map((completion, i) => (
              <div
                key={completion.label}
                id={`${listId}-${i}`}
                role="option"
                tabIndex={-1}
                aria-selected={i === offer.chosen}
                ref={i === offer.chosen ? (option) => option?.scrollIntoView({ block: 'nearest' }) : undefined}
                onMouseDown={(event) => {
                  event.preventDefault();
                  complete(completion);
                }}
              >
                {completion.label}
                {completion.detail && <small>{completion.detail}</small>}
              </div>
            ))}
          </div>
        )}
      </div>
      {hasMarks && (isActive || !isBare) && <Preview text={value} />}
    </div>
  );
}
