import { CircleHelp, CircleX, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { inQuotes, isGoal, type Step, stepsOpen } from '../../../shared/chart/model/chart.ts';
import { counted } from '../../../shared/common/wording.ts';
import { goToRule, TextLink } from '../entries/rule-links.tsx';
import type { Drawn } from '../session/puzzles/puzzles.ts';
import { session } from '../session/session.ts';
import { ReasonText } from '../solver/reason-text.tsx';
import styles from './chart-footer.module.css';

const MOST_REMARKS = 3;

/** The breaks and traps of the chosen card, or else those of the whole chart. */
export function Remarks({ drawn: { chart, drawing } }: { drawn: Drawn }): ReactNode {
  const chosen = session.puzzles.use((state) => state.chosen);
  const done = session.puzzles.use((state) => state.done);
  const remarksOn = (steps: Step[]): ReactElement[] =>
    steps.flatMap(({ id, text, fault, traps, address, kind }) => [
      ...(fault && kind !== 'missing' && !done.has(id)
        ? [
            <li key={id} data-tone={fault.isProved ? 'bad' : 'open'}>
              {fault.isProved ? <CircleX size={13} /> : <CircleHelp size={13} />}
              <span>
                <TextLink run={() => goToRule(address)}>{text}</TextLink>{' '}
                {fault.isProved ? `can't be ${kind === 'ending' ? 'reached' : 'done'}` : 'has no known way yet'}:{' '}
                <ReasonText reason={fault.reason} />
              </span>
            </li>,
          ]
        : []),
      ...traps.map((trap) => (
        <li key={`${id} ${trap.reason}`} data-tone="trap">
          <TriangleAlert size={13} />
          <span>
            <TextLink run={() => goToRule(trap.address ?? address)}>A trap</TextLink> spoils {inQuotes(text)}:{' '}
            <ReasonText reason={trap.reason} />
          </span>
        </li>
      )),
    ]);
  const own = remarksOn(drawing.cards.find(({ id }) => id === chosen)?.steps ?? []);
  const all =
    own.length > 0 ? own : remarksOn([...chart.steps.filter(isGoal), ...chart.steps.filter((step) => !isGoal(step))]);
  if (all.length === 0) return null;
  return (
    <ul className={styles.remarks} aria-label="Breaks and traps">
      {all.slice(0, MOST_REMARKS)}
      {all.length > MOST_REMARKS && <li>and {all.length - MOST_REMARKS} more, marked on their steps</li>}
    </ul>
  );
}

export function Stages({
  drawn: { chart, drawing },
  picked,
  onPick,
}: {
  drawn: Drawn;
  picked: number | null;
  onPick(stage: number | null): void;
}): ReactElement {
  const done = session.puzzles.use((state) => state.done);
  const open = stepsOpen(chart, done);
  const cardsIn = (some: ReadonlySet<string>): number =>
    drawing.cards.filter(({ steps }) => steps.some(({ id, kind }) => kind === 'deed' && some.has(id))).length;
  const most = Math.max(1, ...chart.stages);
  return (
    <div className={styles.bar}>
      {chart.stages.length === 0 ? (
        <span>No steps yet. Add one before {chart.steps.length > 1 ? 'an' : 'the'} ending.</span>
      ) : (
        <>
          <span>
            Open<span className={styles.spare}> at each stage</span>
          </span>
          <fieldset className={styles.stages} aria-label="Puzzles open at each stage">
            {chart.stages.map((count, i) => {
              const words = `Stage ${i + 1}: ${counted(count, 'puzzle')} open${count === 1 ? ', a bottleneck' : ''}`;
              return (
                <button
                  key={String(i)}
                  type="button"
                  title={words}
                  aria-label={words}
                  aria-pressed={picked === i + 1}
                  onClick={() => onPick(picked === i + 1 ? null : i + 1)}
                >
                  <span className={styles.stage}>{i + 1}</span>
                  <span className={styles.column} style={{ height: 3 + (13 * count) / most }} />
                  {count}
                  {count === 1 && <Hourglass size={11} />}
                </button>
              );
            })}
          </fieldset>
          <span className={styles.progress} role="status">
            Playtest: {cardsIn(done)} done, {cardsIn(open)} next
          </span>
        </>
      )}
    </div>
  );
}
