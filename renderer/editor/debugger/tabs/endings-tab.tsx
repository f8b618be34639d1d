import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Standing } from '../../../../shared/playtest/debugger/ending-standings.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import { EmptyState } from '../../../ui/pane-parts.tsx';
import { Leads, RuleLink } from '../../entries/rule-links.tsx';
import { EndingVerdictBadge } from '../../solver/debugger-parts.tsx';
import styles from './debugger.module.css';
import { BreakpointButton, Truth, tally, VerdictTree } from './verdict-tree.tsx';
import verdictStyles from './verdicts.module.css';

const OUTCOME_WORDS = { won: 'win', lost: 'loss', ended: 'neutral' };

function EndingStanding({ standing }: { standing: Standing }): ReactElement {
  const { id, title, priority, outcome, status, verdicts, outrankedBy, namedBy, notes } = standing;
  const facts = [verdicts && tally(verdicts), OUTCOME_WORDS[outcome], `priority ${priority}`];
  return (
    <li className={styles.group} aria-label={title} data-status={status}>
      <div className={verdictStyles.row}>
        <Truth holds={status !== 'open'} />
        <div className={verdictStyles.rowText}>
          <strong>
            <RuleLink quiet address={{ kind: 'ending', id, path: [] }}>
              {title}
            </RuleLink>
          </strong>{' '}
          <EndingVerdictBadge id={id} isReached={status === 'reached'} />{' '}
          {(status === 'reached' || status === 'outranked') && (
            <span className={styles.badge} data-status={status}>
              {status}
            </span>
          )}
        </div>
        <span className={verdictStyles.tools}>
          <BreakpointButton point={{ on: 'entry', key: `ending:${id}` }} label={`Break when ${title} holds`} />
        </span>
        <span className={verdictStyles.facts}>{facts.filter(Boolean).join(' · ')}</span>
      </div>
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

export function EndingsTab({ moment: { endings, endingCount } }: { moment: Moment }): ReactElement {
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
        <EndingStanding key={standing.id} standing={standing} />
      ))}
      {endingCount > endings.length && (
        <li
          className={styles.note}
        >{`${endingCount - endings.length} more endings: select one, and see Conditions.`}</li>
      )}
    </ul>
  );
}
