import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect } from 'react';
import type { Standing } from '../../../../shared/playtest/debugger/ending-standings.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import { EmptyState } from '../../../ui/pane-parts.tsx';
import { Leads, RuleLink } from '../../entries/rule-links.tsx';
import { session } from '../../session/session.ts';
import { EndingBadge, WhyClosed } from '../../solver/debugger-parts.tsx';
import { Hint, HintButton } from '../../solver/hints.tsx';
import styles from './debugger.module.css';
import { BreakpointButton, Truth, tally, VerdictTree } from './verdict-tree.tsx';
import verdictStyles from './verdicts.module.css';

const OUTCOME_WORDS = { won: 'win', lost: 'loss', ended: 'neutral' };

function EndingStanding({ standing, moment }: { standing: Standing; moment: Moment }): ReactElement {
  const { id, title, priority, outcome, status, verdicts, outrankedBy, namedBy, notes } = standing;
  const isHinted = session.outlook.use(({ hinted }) => hinted === id);
  const mayHint = !moment.over && status !== 'reached';
  const facts = [verdicts && tally(verdicts), OUTCOME_WORDS[outcome], `priority ${priority}`];
  return (
    <li className={styles.group} aria-label={title} data-status={status}>
      <div className={verdictStyles.row}>
        {status === 'open' ? (
          <span className={verdictStyles.truth} title="Not reached yet">
            <Star size={14} className={styles.awaited} aria-hidden />
            <span className="visually-hidden">Not reached: </span>
          </span>
        ) : (
          <Truth holds />
        )}
        <div className={verdictStyles.rowText}>
          <strong>
            <RuleLink quiet address={{ kind: 'ending', id, path: [] }}>
              {title}
            </RuleLink>
          </strong>{' '}
          {status !== 'reached' && <EndingBadge id={id} isWin={outcome === 'won'} />}{' '}
          {(status === 'reached' || status === 'outranked') && (
            <span className={styles.badge} data-status={status}>
              {status}
            </span>
          )}
          {mayHint && <HintButton id={id} title={title} />}
        </div>
        <span className={verdictStyles.tools}>
          <BreakpointButton point={{ on: 'entry', key: `ending:${id}` }} label={`Break when ${title} holds`} />
        </span>
        <span className={verdictStyles.facts}>{facts.filter(Boolean).join(' · ')}</span>
      </div>
      <WhyClosed id={id} />
      {mayHint && isHinted && <Hint id={id} moment={moment} />}
      {outrankedBy && (
        <p className={styles.note} data-tone="warning">
          It held, but was outranked by <Leads leads={[outrankedBy]} />.
        </p>
      )}
      {verdicts && <VerdictTree verdicts={verdicts} />}
      {namedBy.length > 0 && (
        <p className={styles.note}>
          {verdicts ? 'Also reached' : 'Reached only'} through an effect of: <Leads leads={namedBy} />
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className={styles.note}>
          {note}
        </p>
      ))}
    </li>
  );
}

export function EndingsTab({ moment }: { moment: Moment }): ReactElement {
  const { endings, endingCount } = moment;
  useEffect(() => session.outlook.watch(), []);
  if (endings.length === 0) {
    return (
      <EmptyState icon={Star} title="This world has no endings yet">
        Add one, and its conditions show here as you play.
      </EmptyState>
    );
  }
  return (
    <ul className={styles.groups}>
      {endings.map((standing) => (
        <EndingStanding key={standing.id} standing={standing} moment={moment} />
      ))}
      {endingCount > endings.length && (
        <li
          className={styles.note}
        >{`${endingCount - endings.length} more endings: select one, and see Conditions.`}</li>
      )}
    </ul>
  );
}
