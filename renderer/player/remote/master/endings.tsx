import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { word } from '../../../../shared/messages/word.ts';
import type { Standing } from '../../../../shared/playtest/debugger/ending-standings.ts';
import type { Verdict } from '../../../../shared/playtest/debugger/explain.ts';
import screen from '../../screen.module.css';
import styles from './master.module.css';

const MOST_REMEDIES = 3;

function valuesInWords({ values }: Verdict): string {
  const each = values.map(({ short, words, since }, i) => {
    const value = i === 0 ? short : words;
    return since ? word('table.endings.since', { value, turn: since.turn, cause: since.words }) : value;
  });
  return each.length > 0 ? word('table.endings.values', { values: each }) : '';
}

function remediesInWords({ remedies, holds }: Verdict): string {
  if (!remedies) return '';
  const possible = remedies.filter(({ obstacle }) => !obstacle?.final);
  if (possible.length === 0) return word('table.endings.noWay', { holds });
  const ways = possible
    .slice(0, MOST_REMEDIES)
    .map(({ words, obstacle }) => (obstacle ? `${words} (${obstacle.words})` : words));
  return word('table.endings.ways', { holds, ways, more: possible.length > MOST_REMEDIES });
}

function Verdicts({ verdicts }: { verdicts: Verdict[] }): ReactElement {
  return (
    <ul className={styles.verdicts}>
      {verdicts.map((verdict, i) => (
        <li key={String(i)} data-holds={verdict.holds}>
          {verdict.holds ? <Check size={16} /> : <X size={16} />}
          <div>
            <span className={screen.unseen}>{word('table.endings.verdict', { holds: verdict.holds })}</span>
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
  if (status === 'reached' || status === 'outranked') return word(`table.endings.${status}`);
  return verdicts
    ? word('table.endings.holding', { count: verdicts.filter(({ holds }) => holds).length, all: verdicts.length })
    : word('table.endings.open');
}

/** How each ending stands for one player, and why. */
export function Endings({ endings }: { endings: Standing[] }): ReactElement {
  if (endings.length === 0) return <p>{word('table.endings.none')}</p>;
  return (
    <ul className={styles.cards}>
      {endings.map((standing) => {
        const { id, title, outcome, status, verdicts, outrankedBy, namedBy, notes } = standing;
        const effects = namedBy.map(({ words }) => words);
        const remarks = [
          outrankedBy && word('table.endings.outrankedBy', { ending: outrankedBy.words }),
          effects.length > 0 && word('table.endings.byEffect', { also: !!verdicts, effects }),
          ...notes,
        ];
        return (
          <li key={id} aria-label={title} data-status={status}>
            <h2>
              {title} <small>{word('table.endings.standing', { standing: standingInWords(standing), outcome })}</small>
            </h2>
            {verdicts && <Verdicts verdicts={verdicts} />}
            {remarks.map((remark) => remark && <p key={remark}>{remark}</p>)}
          </li>
        );
      })}
    </ul>
  );
}
