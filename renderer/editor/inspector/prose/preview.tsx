import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { sampleOf } from '../../../../shared/format/composing.ts';
import type { Rotation, TextBranch } from '../../../../shared/format/marks.ts';
import { marksIn, ROTATIONS } from '../../../../shared/format/marks.ts';
import type { TextFacts } from '../../../../shared/playtest/debugger/text-facts.ts';
import { StyledText } from '../../../player/story/styled-text.tsx';
import { session } from '../../session/session.ts';
import styles from './prose.module.css';

const NO_FACTS: TextFacts = { holds: {}, shows: {} };
const PAUSE_MS = 150;

function useFacts(text: string): TextFacts {
  const moment = session.played.use((played) => played.moment);
  const [facts, setFacts] = useState(NO_FACTS);
  useEffect(() => {
    if (!moment || !text.includes('{')) return undefined;
    let isCurrent = true;
    const ask = (): void =>
      void session.engine.ask('preview', { text, seat: moment.seat }).then(
        (answer) => isCurrent && setFacts(answer),
        () => isCurrent && setFacts(NO_FACTS),
      );
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, moment]);
  return facts;
}

function labelOf({ mark }: TextBranch, position: number): string {
  return 'expression' in mark ? mark.expression : mark.is === 'else' ? 'else' : String(position + 1);
}

/** How a text reads at the playtest's moment in view, with a switch for each of its branchings. */
export function Preview({ text }: { text: string }): ReactNode {
  const facts = useFacts(text);
  /** By a branching's position among all. Past its last branch is none. */
  const [tried, setTried] = useState<Record<number, number>>({});
  const all = marksIn(text).filter(({ is }) => is === 'if' || ROTATIONS.includes(is as Rotation));
  const switches: { position: number; branches: TextBranch[]; now: number; shown: number }[] = [];
  const pick = (branches: TextBranch[]): TextBranch | undefined => {
    const position = all.findIndex(({ start }) => start === branches[0]!.mark.start);
    const holding = branches.findIndex(({ mark }) => !('expression' in mark) || facts.holds[mark.start]);
    const now = holding < 0 ? branches.length : holding;
    switches.push({ position, branches, now, shown: tried[position] ?? now });
    return branches[tried[position] ?? now];
  };
  const sample = sampleOf(text, pick, ({ start }) => facts.shows[start]);
  if (sample.text === text) return null;
  return (
    <div className={styles.preview}>
      <p role="note" aria-label="Preview">
        <Eye size={12} />
        <span dir="auto">{sample.text ? <StyledText {...sample} /> : <small>Nothing is shown.</small>}</span>
      </p>
      {switches.map(({ position, branches, now, shown }) => {
        const { is } = branches[0]!.mark;
        const mayBeNone = (is === 'if' && branches.at(-1)!.mark.is !== 'else') || is === 'once';
        const labels = [...branches.map(labelOf), ...(mayBeNone ? [is === 'if' ? 'otherwise' : 'then'] : [])];
        return (
          <fieldset key={position} aria-label={`Branches of {${is}} ${position + 1}`}>
            {is !== 'if' && <span>{is}</span>}
            {labels.map((label, i) => (
              <button
                key={String(i)}
                type="button"
                aria-pressed={i === shown}
                title={is === 'if' && i === now ? 'This is the branch at the moment in view' : undefined}
                data-now={is === 'if' && i === now}
                onClick={() =>
                  setTried(({ [position]: _old, ...others }) => (i === now ? others : { ...others, [position]: i }))
                }
              >
                {label}
              </button>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}
