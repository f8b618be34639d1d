import { Check, CircleX, Footprints, StickyNote, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import type { Problem } from '../../../../shared/format/problems.ts';
import { isThing } from '../../../../shared/graph/wires.ts';
import { VERDICT_ICONS } from '../../entries/verdict-icons.ts';
import { type NodeMark, verdictToShow } from '../../session/graph/overlay.ts';
import { session } from '../../session/session.ts';
import styles from './marks.module.css';

const indexes = new WeakMap<readonly Problem[], Map<EntryKey, Problem[]>>();

function problemsByEntry(problems: readonly Problem[]): Map<EntryKey, Problem[]> {
  let index = indexes.get(problems);
  if (!index) {
    index = new Map();
    for (const problem of problems) {
      if (!problem.entry) continue;
      if (!index.has(problem.entry)) index.set(problem.entry, []);
      index.get(problem.entry)!.push(problem);
    }
    indexes.set(problems, index);
  }
  return index;
}

export function ProblemBadge({ keys }: { keys: readonly EntryKey[] }): ReactNode {
  // As one text, so that a node redraws only when its own problems change.
  const text = session.world.use(({ problems }) =>
    keys
      .flatMap((key) => problemsByEntry(problems).get(key) ?? [])
      .map(({ severity, message }) => `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`)
      .join('\n'),
  );
  if (!text) return null;
  const lines = text.split('\n');
  const isError = lines.some((line) => line.startsWith('Error'));
  const shown = lines.slice(0, 8).join('\n');
  return (
    <span
      className={styles.chip}
      data-tone={isError ? 'bad' : 'warning'}
      data-problems
      role="img"
      aria-label={shown}
      title={shown}
    >
      {isError ? <CircleX size={11} /> : <TriangleAlert size={11} />}
      {lines.length}
    </span>
  );
}

export function Chip({ label, tone, children }: { label: string; tone?: string; children: ReactNode }): ReactElement {
  return (
    <span className={styles.chip} data-tone={tone} role="img" aria-label={label} title={label}>
      {children}
    </span>
  );
}

export function Pawns({ pawns }: { pawns: NodeMark['pawns'] }): ReactNode {
  return pawns?.map(({ seat, name }) => (
    <span
      key={seat}
      className={styles.pawn}
      data-seat={seat % 6}
      role="img"
      aria-label={`${name} is here`}
      title={name}
    >
      {/^player\d?$/.test(name) ? seat + 1 : [...name][0]?.toUpperCase()}
    </span>
  ));
}

function Progress({ done, total, state }: NonNullable<NodeMark['progress']>): ReactElement {
  const tone = state === 'completed' ? 'good' : state === 'failed' ? 'bad' : undefined;
  return (
    <Chip label={`${done} of ${total}, ${state}`} tone={tone}>
      {state === 'completed' && <Check size={11} />}
      {state === 'failed' && <X size={11} />}
      {state === 'inactive' ? 'inactive' : `${done}/${total}`}
    </Chip>
  );
}

const VERDICT_TONES = { reachable: 'good', unreachable: 'bad', unknown: undefined };

function SolverVerdict({ entry, isReached }: { entry: EntryKey; isReached: boolean }): ReactNode {
  const shown = session.overlay.use(({ verdicts }) => verdictToShow(verdicts.get(entry), isReached));
  if (!shown) return null;
  const Icon = VERDICT_ICONS[shown.verdict];
  return (
    <span className={styles.solved} data-verdict={shown.verdict}>
      <Chip label={`${shown.word}: ${shown.detail}`} tone={VERDICT_TONES[shown.verdict]}>
        <Icon size={10} />
        {shown.word}
      </Chip>
    </span>
  );
}

interface NodeMarksProps {
  entry: EntryKey;
  notes: string;
  mark?: NodeMark;
  /** It comes first in the upper row. */
  badge?: ReactNode;
  /** More for the lower row. */
  children?: ReactNode;
}

/** A row of marks over a node and one under it: the author's note, its problems, and what the playtest and the solver say of it. */
export function NodeMarks({ entry, notes, mark, badge, children }: NodeMarksProps): ReactElement {
  const lower = (
    <>
      {children}
      <SolverVerdict entry={entry} isReached={mark?.note?.text === 'reached'} />
      {mark?.note && (
        <span className={styles.verdict} data-tone={mark.note.tone} title={mark.note.text}>
          {mark.note.text}
        </span>
      )}
    </>
  );
  // Things are stacked too closely for two rows between them.
  const hasOneRow = isThing(splitKey(entry).kind);
  return (
    <>
      <span className={styles.upper} data-marks>
        {badge && <span className={styles.first}>{badge}</span>}
        {hasOneRow && lower}
        {mark?.breakpoint && (
          <span className={styles.breakpoint} role="img" aria-label="Breakpoint" title="Breakpoint" />
        )}
        {mark?.unexercised && <Chip label="No playtest reaches this">untested</Chip>}
        {mark?.progress && <Progress {...mark.progress} />}
        {mark?.fired && (
          <Chip label="It has fired" tone="good">
            <Check size={11} />
          </Chip>
        )}
        {mark?.trail && !mark.pawns?.length && (
          <Chip label="Visited">
            <Footprints size={11} />
          </Chip>
        )}
        <Pawns pawns={mark?.pawns} />
        {notes && (
          <Chip label={`Note: ${notes}`} tone="warning">
            <StickyNote size={11} />
          </Chip>
        )}
        <ProblemBadge keys={[entry]} />
      </span>
      {!hasOneRow && (
        <span className={styles.lower} data-marks>
          {lower}
        </span>
      )}
      {notes && (
        <span className={styles.note} data-note aria-hidden>
          {notes.slice(0, 400)}
        </span>
      )}
    </>
  );
}
