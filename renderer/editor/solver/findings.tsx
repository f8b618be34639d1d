import {
  ArrowUpRight,
  BookmarkPlus,
  CircleCheck,
  CircleHelp,
  type LucideIcon,
  PackageMinus,
  Play,
  TriangleAlert,
} from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type Address, entryKey } from '../../../shared/format/kinds.ts';
import type { EndingVerdict, NeverReached, Reason, Walkthrough } from '../../../shared/solver/model/solution.ts';
import { groupedTraps } from '../../../shared/solver/model/trap-groups.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { drawIcon, type Icon } from '../../ui/icon.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { reporting } from '../../ui/toast.tsx';
import { RuleLink } from '../entries/rule-links.tsx';
import { VERDICT_ICONS } from '../entries/verdict-icons.ts';
import { session } from '../session/session.ts';
import type { Answer } from '../session/solver/solver.ts';
import {
  deadEndsOf,
  detailOf,
  entryOf,
  isOfDropping,
  type ListedDeadEnd,
  NEVER_WORDS,
  wayKey,
} from '../session/solver/verdicts.ts';
import { MeantButton } from './meant-button.tsx';
import { ReasonText } from './reason-text.tsx';
import styles from './solver.module.css';
import { openWalkthrough, saveWalkthrough } from './walkthroughs.ts';

const ROWS_AT_A_TIME = 50;
const KIND_WORDS = { unwinnable: 'can’t be won', stuck: 'can’t end' };
const KIND_QUESTIONS = {
  unwinnable: {
    none: 'No move throws away a game that could be won.',
    unknown: 'Unknown whether a win can be thrown away',
  },
  stuck: { none: 'A game can always be brought to an end.', unknown: 'Unknown whether a game can get stuck' },
};

interface Shown {
  answer: Answer;
  /** An outdated answer is told in the past tense, and leads nowhere: its places and its ways may be gone. */
  outdated: boolean;
}

interface FindingProps {
  label: string;
  icon: Icon;
  verdict: string;
  title: ReactNode;
  children: ReactNode;
}

function Finding({ label, icon, verdict, title, children }: FindingProps): ReactElement {
  return (
    <li className={styles.finding} aria-label={label} data-verdict={verdict}>
      {drawIcon(icon)}
      <strong>{title}</strong>
      {children}
    </li>
  );
}

function Place({
  address,
  outdated,
  children,
}: {
  address?: Address;
  outdated: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <RuleLink quiet address={outdated ? null : (address ?? null)}>
      {children}
    </RuleLink>
  );
}

export function Why({ reason, address, outdated }: Reason & { outdated: boolean }): ReactElement {
  return (
    <Place address={address} outdated={outdated}>
      <ReasonText reason={reason} />
      {address && !outdated && <ArrowUpRight size={12} className={styles.leads} />}
    </Place>
  );
}

function Word({ outdated, children }: { outdated: boolean; children: string }): ReactElement {
  return <b>{outdated ? `Before: ${children}` : children}</b>;
}

function WayButtons(
  props: Shown & { way: Walkthrough; name: string; at: 'start' | 'end'; children?: ReactNode },
): ReactElement {
  const { answer, outdated, way, name, at, children } = props;
  return (
    <div className={styles.buttons}>
      <Button size="small" icon={Play} disabled={outdated} onClick={() => openWalkthrough(answer, way, name, at)}>
        Walkthrough
      </Button>
      <IconButton
        size="small"
        label="Save walkthrough as playtest"
        icon={BookmarkPlus}
        disabled={outdated}
        onClick={reporting(() => saveWalkthrough(answer, way, name))}
      />
      {children}
    </div>
  );
}

function EndingRow({ ending, ...shown }: Shown & { ending: EndingVerdict }): ReactElement {
  const { title, verdict, entry } = ending;
  const { outdated } = shown;
  const place = (
    <Place address={{ ...entry, path: [] }} outdated={outdated}>
      {title}
    </Place>
  );
  return (
    <Finding label={title} icon={VERDICT_ICONS[verdict]} verdict={verdict} title={place}>
      <p>
        <Word outdated={outdated}>{verdict}</Word>
        {ending.verdict === 'reachable' ? (
          ` ${detailOf(ending)}`
        ) : (
          <>
            : <Why {...ending} outdated={outdated} />
          </>
        )}
      </p>
      {ending.verdict === 'reachable' && <WayButtons {...shown} way={ending} name={`Way to ${title}`} at="start" />}
    </Finding>
  );
}

function DeadEndRow({ deadEnd, ...shown }: Shown & { deadEnd: ListedDeadEnd }): ReactElement {
  const { move, place, walkthrough, kinds, meant } = deadEnd;
  const byDropping = isOfDropping(deadEnd);
  const name = move === null ? 'Dead end from the start' : `Dead end after ${move}`;
  const title =
    move === null ? (
      'Before any move'
    ) : (
      <>
        {`Move ${walkthrough.length}: `}
        <code className={styles.code}>{move}</code>
      </>
    );
  return (
    <Finding
      label={name}
      icon={byDropping ? PackageMinus : TriangleAlert}
      verdict={byDropping || meant ? 'dropping' : 'dead-end'}
      title={title}
    >
      <p>
        <Word outdated={shown.outdated}>{kinds.map((kind) => KIND_WORDS[kind]).join(', ')}</Word>:{' '}
        <Why {...deadEnd} outdated={shown.outdated} />
      </p>
      <WayButtons {...shown} way={deadEnd} name={name} at="end">
        {move !== null && place !== undefined && (
          <MeantButton trap={{ move, place }} meant={!!meant} disabled={shown.outdated} />
        )}
      </WayButtons>
    </Finding>
  );
}

function NeverRow({ entry, outdated }: { entry: NeverReached; outdated: boolean }): ReactElement {
  const { kind, id } = entry;
  const name = session.world.use(({ entries }) => (kind !== 'choice' && entries.get(entryKey(kind, id))?.name) || id);
  const place = (
    <Place address={entryOf(entry)} outdated={outdated}>
      {name}
    </Place>
  );
  return (
    <Finding label={name} icon={<KindIcon kind={entryOf(entry).kind} />} verdict="never" title={place}>
      <p>
        <Word outdated={outdated}>{NEVER_WORDS[kind]}</Word>: <Why {...entry} outdated={outdated} />
      </p>
    </Finding>
  );
}

function Rows<T>({ label, rows, children }: { label: string; rows: T[]; children(row: T): ReactNode }): ReactNode {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  if (rows.length === 0) return null;
  return (
    <ul aria-label={label}>
      {rows.slice(0, most).map(children)}
      {rows.length > most && (
        <li className={styles.remark}>
          <Button size="small" onClick={() => setMost(most + ROWS_AT_A_TIME)}>
            {`Show More (${(rows.length - most).toLocaleString('en')} left)`}
          </Button>
        </li>
      )}
    </ul>
  );
}

function Remark({
  icon: Drawing,
  verdict,
  children,
}: {
  icon: LucideIcon;
  verdict: string;
  children: ReactNode;
}): ReactElement {
  return (
    <p className={styles.remark} data-verdict={verdict}>
      <Drawing size={14} />
      <span>{children}</span>
    </p>
  );
}

function DeadEnds(shown: Shown): ReactElement {
  const { solution } = shown.answer;
  const deadEnds = deadEndsOf(solution);
  const { apart, groups } = groupedTraps(deadEnds.map((each) => ({ ...each, leavesBehind: isOfDropping(each) })));
  const row = (deadEnd: ListedDeadEnd): ReactElement => (
    <DeadEndRow key={wayKey(deadEnd)} deadEnd={deadEnd} {...shown} />
  );
  return (
    <>
      {(deadEnds.length > 0 || !shown.outdated) && <h3>Dead ends</h3>}
      <Rows label="Dead ends" rows={apart}>
        {row}
      </Rows>
      {(shown.outdated ? [] : (['unwinnable', 'stuck'] as const)).map((kind) => {
        const found = solution[kind];
        if (found.verdict === 'found') return null;
        return (
          <Remark key={kind} icon={found.verdict === 'none' ? CircleCheck : CircleHelp} verdict={found.verdict}>
            {KIND_QUESTIONS[kind][found.verdict]}
            {found.verdict === 'unknown' && <ReasonText reason={` (${found.reason}).`} />}
          </Remark>
        );
      })}
      {groups.map(({ title, traps }) => (
        <details key={title}>
          <summary>{`${title} (${traps.length})`}</summary>
          <Rows label={title} rows={traps}>
            {row}
          </Rows>
        </details>
      ))}
      {solution.traps.length > 0 && !shown.outdated && (
        <Remark
          icon={solution.trapsComplete ? CircleCheck : CircleHelp}
          verdict={solution.trapsComplete ? 'none' : 'unknown'}
        >
          {solution.trapsComplete ? 'No other move throws away a win.' : 'Other moves may throw away a win too.'}
        </Remark>
      )}
    </>
  );
}

export function Findings(shown: Shown): ReactElement {
  const { endings, neverReached } = shown.answer.solution;
  return (
    <div className={styles.findings} data-outdated={shown.outdated}>
      <h3>Endings</h3>
      {endings.length === 0 && <p className={styles.remark}>This world has no endings yet.</p>}
      <Rows label="Verdicts on endings" rows={endings}>
        {(ending) => <EndingRow key={ending.id} ending={ending} {...shown} />}
      </Rows>
      <DeadEnds {...shown} />
      {neverReached.length > 0 && <h3>Never reached</h3>}
      <Rows label="Never reached" rows={neverReached}>
        {(entry) => <NeverRow key={`${entry.kind} ${entry.id}`} entry={entry} outdated={shown.outdated} />}
      </Rows>
    </div>
  );
}
