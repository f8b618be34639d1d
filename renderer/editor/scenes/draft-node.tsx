import { CornerDownRight } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Scene } from '../../../shared/format/schemas/scene.ts';
import { pathOfSlot } from '../../../shared/graph/scene-tree.ts';
import { ProseBox } from '../inspector/prose/prose-box.tsx';
import { session } from '../session/session.ts';
import { leavesByArrow, slotMovedTo, slotOpenedBy } from './node-keys.ts';
import styles from './scene.module.css';
import { colourOf, spokenLine } from './speakers.tsx';
import type { Draft } from './writing.ts';
import { focusNeighbour, focusNode, useWriting } from './writing.ts';

/** A new line or choice. An empty one is never written, and a choice gets its id from its words. */
export function DraftNode({ draft }: { draft: Draft }): ReactElement {
  const writing = useWriting();
  const [words, setWords] = useState('');
  const latest = useRef({ writing, draft, words, isDone: false });
  Object.assign(latest.current, { writing, draft, words });
  const takenForName = useRef('');
  const { sort, speaker } = draft;

  /** Gives whether it had any words. */
  const [finish] = useState(() => (): boolean => {
    const now = latest.current;
    const hasWords = !now.isDone && now.words.trim() !== '';
    if (!now.isDone) now.writing.begin(undefined);
    now.isDone = true;
    if (hasWords) now.writing.add(now.draft, now.words.trim());
    return hasWords;
  });
  useEffect(() => {
    const stop = session.outbox.typingWanted.listen(() => {
      if (latest.current.words.trim() === '' || latest.current.isDone) return;
      flushSync(finish);
      focusNode(pathOfSlot(latest.current.draft));
    });
    return () => {
      stop();
      if (latest.current.words.trim() !== '') finish();
    };
  }, [finish]);

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, currentTarget: box, ctrlKey, metaKey } = event;
    if (event.nativeEvent.isComposing) return;
    const isEmpty = words.trim() === '';
    const opened = slotOpenedBy(event, writing.tree, draft);
    if (opened && isEmpty) {
      // The empty node itself turns into what was asked for.
      if (key === 'Tab' && (sort === 'line' || event.shiftKey)) writing.begin(opened);
    } else if (opened) {
      flushSync(finish);
      writing.begin(opened, opened.sort === 'line' && sort === 'line' ? (speaker ?? '') : undefined);
    } else if (key === 'Backspace' && speaker !== undefined && box.selectionEnd === 0) {
      // "Warning: " was no speaker after all.
      writing.begin({ ...draft }, '');
      setWords(takenForName.current + words);
      takenForName.current = '';
    } else if (isEmpty && (key === 'Backspace' || key === 'Escape')) {
      focusNeighbour(box, -1);
      finish();
    } else if (
      !isEmpty &&
      (key === 'Escape' ||
        slotMovedTo(event, writing.tree, draft) ||
        ((ctrlKey || metaKey) && (key === 'Enter' || key === 'l')))
    ) {
      // These keys are for a node that is written.
      flushSync(finish);
      focusNode(pathOfSlot(draft));
      if (key !== 'Escape')
        document.activeElement?.dispatchEvent(new globalThis.KeyboardEvent('keydown', event.nativeEvent));
    } else if (!leavesByArrow(event)) return;
    event.preventDefault();
  };

  const onType = (typed: string): void => {
    const scene = writing.form.data as Scene;
    const spoken = sort === 'line' && !spokenLine(words, scene) && spokenLine(typed, scene);
    if (spoken) {
      takenForName.current = typed.slice(0, typed.length - spoken.words.length);
      writing.begin(draft, spoken.speaker);
    }
    setWords(spoken ? spoken.words : typed);
  };

  return (
    <div className={styles.node} data-sort={sort} style={{ '--speaker': colourOf(speaker) } as CSSProperties}>
      <div className={styles.row}>
        <span className={styles.grip} />
        {sort === 'choice' && <CornerDownRight size={13} className={styles.turn} />}
        {speaker !== undefined && <span className={styles.speaker}>{session.world.nameOf('npc', speaker)}</span>}
        <ProseBox
          isBare
          autoFocus
          data-words="draft"
          aria-label={`New ${sort}`}
          placeholder={
            sort === 'line' ? 'A line. Begin with "Name: " to say who speaks' : 'What the player says or does'
          }
          value={words}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={onKeyDown}
          onBlur={() => document.hasFocus() && finish()}
        />
      </div>
    </div>
  );
}
