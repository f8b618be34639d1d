import { Check, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted, shortened } from '../../../shared/common/wording.ts';
import { type Findings, likeliestMend, type Wording } from '../../../shared/reports/findings.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { mend, replay } from './actions.ts';
import styles from './reports.module.css';

const LONGEST_SHOWN = 120;

export function WordingRow({ findings, wording }: { findings: Findings; wording: Wording }): ReactElement {
  const { typed, count, testers, status, answer, language, first, mends, isElsewhere } = wording;
  const likeliest = likeliestMend(wording);
  const others = () => mends.map((each) => ({ label: each.label, run: () => mend(wording, each) }));
  const tip = `Typed ${counted(count, 'time')}, in ${counted(testers, 'report')}.${answer ? ` The answer: ${answer}` : ''}`;
  return (
    <li className={styles.wording} data-status={status}>
      <button type="button" className={styles.row} title={tip} onClick={() => replay(findings, first)}>
        <code dir="auto">{shortened(typed, LONGEST_SHOWN)}</code>
        {language && <small>{language}</small>}
        {count > 1 && <span className={styles.count}>{`×${count}`}</span>}
      </button>
      <div className={styles.mends}>
        {status === 'mended' && (
          <small>
            <Check size={13} />
            Understood now
          </small>
        )}
        {status === 'unchecked' && <small title="The replay doesn't get to where this was typed.">Not checked</small>}
        {isElsewhere && !likeliest && <small>Was out of reach</small>}
        {!isElsewhere && !likeliest && mends.length > 0 && <small>Mend</small>}
        {likeliest && (
          <Button size="small" variant="ghost" title={likeliest.words} onClick={() => mend(wording, likeliest)}>
            <span>{likeliest.label}</span>
          </Button>
        )}
        {mends.length > Number(!!likeliest) && (
          <Menu items={others}>
            <IconButton size="small" label={`Ways to mend “${shortened(typed, 40)}”`} icon={ChevronDown} />
          </Menu>
        )}
      </div>
    </li>
  );
}
