import { type ChangeEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { session } from '../../session/session.ts';

interface Typing {
  /** The value in the document, as text. */
  value: string;
  /** What to write for a text while it is typed. Undefined holds it back until the field is left. */
  asTyped?(text: string): string | undefined;
  /** `merge` is the same for all of one visit to the field. `isFinal`: the text was held back, and is now let go. */
  commit(text: string, merge: string, isFinal: boolean): void;
  /** Enter lets a held text go, and Escape drops it. */
  oneLine?: boolean;
  /** For a field whose text is held back as faulty: puts back the value from before the typing, which wrote "1" on the way to "1,000". */
  restore?(text: string, merge: string): void;
}

interface TypingProps {
  value: string;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
  onBlur(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * A text box over a value of the document. It shows exactly what was typed for as long as the document holds what that
 * meant, and the document's own text once something else changes it.
 */
export function useTyping(typing: Typing): TypingProps {
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  const held = useRef<string>(undefined);
  const visit = useRef('');
  const before = useRef<string>(undefined);
  const latest = useRef(typing);
  latest.current = typing;
  const isCurrent = draft?.over === typing.value;
  if (draft && !isCurrent && held.current === undefined) setDraft(null);

  const [letGo] = useState(() => (): void => {
    const text = held.current;
    held.current = undefined;
    before.current = undefined;
    if (text === undefined) return;
    setDraft(null);
    latest.current.commit(text, visit.current, true);
  });
  useEffect(() => {
    const release = session.outbox.typingWanted.listen(letGo);
    return () => {
      release();
      letGo();
    };
  }, [letGo]);

  return {
    value: draft && (isCurrent || held.current !== undefined) ? draft.text : typing.value,
    onChange({ target: { value: text } }) {
      visit.current ||= session.outbox.newVisit();
      before.current ??= typing.value;
      const meant = typing.asTyped?.(text);
      held.current = meant === undefined ? text : undefined;
      setDraft({ text, over: meant ?? typing.value });
      if (meant !== undefined && meant !== typing.value) typing.commit(meant, visit.current, false);
      if (meant === undefined && before.current !== typing.value) typing.restore?.(before.current, visit.current);
    },
    onBlur() {
      letGo();
      setDraft(null);
      visit.current = '';
    },
    onKeyDown(event) {
      if (!typing.oneLine || event.nativeEvent.isComposing) return;
      if (event.key === 'Enter') letGo();
      if (event.key !== 'Escape' || held.current === undefined) return;
      event.stopPropagation();
      held.current = undefined;
      setDraft(null);
    },
  };
}
