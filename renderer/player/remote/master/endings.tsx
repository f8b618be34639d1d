import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Standing } from '../../../../shared/playtest/ending-standings.ts';
import type { Verdict } from '../../../../shared/playtest/explain.ts';
import screen from '../../screen.module.css';
import styles from './master.module.css';

const MOST_REMEDIES = 3;
const KIND_WORDS = { won: 'a win', lost: 'a loss', ended: 'neutral' };

function valuesInWords({ values }: Verdict): string {
  const each = values.map(
    ({ short, words, since }, i) =>
      `${i === 0 ? short : words}${since ? `, since turn ${since.turn}: ${since.words}` : ''}`,
  );
  return each.length > 0 ? `— ${each.join('; ')}` : '';
}

function remediesInWords({ remedies, holds }: Verdict): string {
  if (!remedies) return '';
  const possible = remedies.filter(({ hitch }) => !hitch?.final);
  if (possible.length === 0) return `Nothing in the world makes it ${!holds} from here.`;
  const ways = possible
    .slice(0, MOST_REMEDIES)
    .map(({ words, hitch }) => (hitch ? `${words} (${hitch.words})` : words));
  return `Can be made ${!holds} by: ${ways.join(' · ')}${possible.length > MOST_REMEDIES ? ' · and more' : ''}`;
}

function Verdicts({ verdicts }: { verdicts: Verdict[] }): ReactElement {
  return (
    <ul className={styles.verdicts}>
      {verdicts.map((verdict, i) => (
        <li key={String(i)} data-holds={verdict.holds}>
          {verdict.holds ? <Check size={16} /> : <X size={16} />}
          <div>
            <span className={screen.unseen}>{`${verdict.holds}: `}</span>
            {verdict.words} <small>{valuesInWords(verdict)}</small>
            {verdict.remedies && <p>{remediesInWords(verdict)}</p>}
            {verdict.parts.length > 0 && <Verdicts verdicts={verdict.parts} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

function standingInWords({ status, verdicts }: Standing): string {
  if (status === 'reached' || status === 'outranked') return status;
  return verdicts ? `${verdicts.filter(({ holds }) => holds).length} of ${verdicts.length} hold` : 'open';
}

/** How each ending stands for one player, and why. */
export function Endings({ endings }: { endings: Standing[] }): ReactElement {
  if (endings.length === 0) return <p>This world has no endings.</p>;
  return (
    <ul className={styles.cards}>
      {endings.map((standing) => {
        const { id, title, outcome, status, verdicts, outrankedBy, namedBy, notes } = standing;
        const effects = namedBy.map(({ words }) => words).join(' · ');
        const remarks = [
          outrankedBy && `It held, but was outranked by ${outrankedBy.words}.`,
          effects && `${verdicts ? 'Also reached' : 'Reached only'} through an effect of: ${effects}`,
          ...notes,
        ];
        return (
          <li key={id} aria-label={title} data-status={status}>
            <h2>
              {title} <small>{`${standingInWords(standing)} · ${KIND_WORDS[outcome]}`}</small>
            </h2>
            {verdicts && <Verdicts verdicts={verdicts} />}
            {remarks.map((remark) => remark && <p key={remark}>{remark}</p>)}
          </li>
        );
      })}
    </ul>
  );
}
