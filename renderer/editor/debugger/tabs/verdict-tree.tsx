import { Check, CircleDot, Pin, X } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { Cause, Verdict } from '../../../../shared/playtest/debugger/explain.ts';
import type { Remedy } from '../../../../shared/playtest/leads/remedies.ts';
import type { Breakpoint } from '../../../../shared/playtest/recording/protocol.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Leads, RuleLink, TextLink } from '../../entries/rule-links.tsx';
import { hasBreakpoint } from '../../session/playtest/debugger.ts';
import { session } from '../../session/session.ts';
import { GetMeHereButton } from '../../solver/debugger-parts.tsx';
import styles from './verdicts.module.css';

const MOST_REMEDIES = 6;

export function Truth({ holds }: { holds: boolean }): ReactElement {
  const Icon = holds ? Check : X;
  return (
    <span className={styles.truth} data-holds={holds}>
      <Icon size={14} aria-hidden />
      <span className="visually-hidden">{holds ? '✓ true: ' : '✗ false: '}</span>
    </span>
  );
}

export function Since({ cause }: { cause: Cause }): ReactElement {
  return (
    <>
      since{' '}
      <TextLink run={() => session.playtest.goTo({ line: cause.line, step: null })}>{`turn ${cause.turn}`}</TextLink>:{' '}
      <Leads leads={[cause]} />
    </>
  );
}

export function BreakpointButton({ point, label }: { point: Breakpoint; label: string }): ReactElement {
  const on = session.debugger.use((state) => hasBreakpoint(state, point));
  return (
    <IconButton
      size="small"
      className={styles.breakpoint}
      label={label}
      icon={CircleDot}
      pressed={on}
      onClick={() => session.debugger.toggleBreakpoint(point)}
    />
  );
}

function PinButton({ text }: { text: string }): ReactElement {
  const pinned = session.debugger.use(({ watches }) => watches.includes(text));
  return (
    <IconButton
      size="small"
      label="Pin as a watch"
      icon={Pin}
      pressed={pinned}
      onClick={() => session.debugger.toggleWatch(text)}
    />
  );
}

function RemedyList({ remedies }: { remedies: readonly Remedy[] }): ReactElement {
  return (
    <>
      {remedies.slice(0, MOST_REMEDIES).map(({ words, address, obstacle }, position) => (
        <Fragment key={words}>
          {position > 0 && ' · '}
          <RuleLink address={address}>{words}</RuleLink>
          {obstacle && <em>{` — ${obstacle.words}`}</em>}
        </Fragment>
      ))}
      {remedies.length > MOST_REMEDIES && ' · and more'}
    </>
  );
}

function Remedies({ verdict: { remedies, holds } }: { verdict: Verdict }): ReactElement | null {
  if (!remedies) return null;
  const wanted = holds ? 'false' : 'true';
  const possible = remedies.filter(({ obstacle }) => !obstacle?.final);
  if (possible.length === 0)
    return (
      <p className={styles.hopeless}>
        {`nothing in the world makes it ${wanted} from here${remedies.length ? ', not even: ' : ''}`}
        <RemedyList remedies={remedies} />
      </p>
    );
  return (
    <p className={styles.detail}>
      {`can be made ${wanted} by: `}
      <RemedyList remedies={possible} />
    </p>
  );
}

function VerdictLine({ verdict, pins }: { verdict: Verdict; pins: boolean }): ReactElement {
  const { holds, words, address, text, values, parts } = verdict;
  return (
    <li data-holds={holds}>
      <div className={styles.row}>
        <Truth holds={holds} />
        <div className={styles.rowText}>
          <RuleLink quiet address={address}>
            {words}
          </RuleLink>{' '}
          <span className={styles.values}>
            {values.map((value, position) => (
              <Fragment key={value.words}>
                {position > 0 && '; '}
                {position === 0 ? value.short : value.words}
                {value.since && (
                  <>
                    , <Since cause={value.since} />
                  </>
                )}
              </Fragment>
            ))}
          </span>
          <Remedies verdict={verdict} />
        </div>
        {pins && (
          <span className={styles.tools}>
            {!holds && <GetMeHereButton condition={text} words={words} />}
            <PinButton text={text} />
          </span>
        )}
      </div>
      {parts.length > 0 && <VerdictTree verdicts={parts} pins={pins} />}
    </li>
  );
}

export function VerdictTree({ verdicts, pins = true }: { verdicts: readonly Verdict[]; pins?: boolean }): ReactElement {
  return (
    <ul className={styles.tree}>
      {verdicts.map((verdict, position) => (
        <VerdictLine key={String(position)} verdict={verdict} pins={pins} />
      ))}
    </ul>
  );
}

/** "2 of 3 hold" */
export function tally(verdicts: readonly Verdict[]): string {
  return `${verdicts.filter(({ holds }) => holds).length} of ${verdicts.length} hold`;
}
