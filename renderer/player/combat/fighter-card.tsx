import { Crosshair, Crown, Hourglass, Shield } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import type { FighterView } from '../../../shared/combat/output/view.ts';
import { word } from '../../../shared/messages/word.ts';
import styles from './board.module.css';
import type { Cue } from './cues.ts';

const LOW_HEALTH = 0.3;

interface CardProps {
  fighter: FighterView;
  /** Those of the line just played that befall it. */
  cues: Cue[];
  /** Changes with each line, so that the same blow twice is shown twice. */
  line: number;
  isAwaited?: boolean;
  isAimedAt?: boolean;
  onAim?(): void;
}

function Bar({ label, value, most }: { label: string; value: number; most: number }): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> can't be animated or styled alike in every browser.
    <div
      className={styles.bar}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={most}
    >
      <div style={{ width: `${(100 * value) / Math.max(1, most)}%` }} />
    </div>
  );
}

function popUpText({ event: { kind, amount } }: Cue): string {
  if (kind === 'miss') return word('combat.board.miss');
  return kind === 'heal' ? `+${amount}` : amount ? `−${amount}` : word('combat.board.blocked');
}

export function FighterCard({ fighter, cues, line, isAwaited, isAimedAt, onAim }: CardProps): ReactElement {
  const { name, boss, health, maxHealth, mana, maxMana, row, defending, statuses, monster } = fighter;
  const timed = ({ at }: Cue): CSSProperties => ({ animationDelay: `${at}s` });
  // One flash a line: a flicker can do harm.
  const hit = cues.find(({ event }) => event.kind === 'hit' && event.amount);
  const hasMana = !monster && maxMana > 0;
  return (
    <li
      className={styles.fighter}
      data-side={monster ? 'monster' : 'player'}
      data-low={health <= maxHealth * LOW_HEALTH}
      data-fallen={health === 0}
      data-aimed={isAimedAt}
    >
      <div className={styles.heading}>
        {boss && (
          <Crown
            size="1em"
            className={styles.boss}
            role="img"
            aria-hidden={false}
            aria-label={word('combat.board.boss')}
          />
        )}
        {onAim ? (
          <button
            type="button"
            className={styles.name}
            aria-label={word('combat.board.aim', { fighter: name })}
            aria-pressed={isAimedAt}
            onClick={onAim}
          >
            {name}
          </button>
        ) : (
          <span className={styles.name}>{name}</span>
        )}
        {defending && <Shield size="1em" role="img" aria-hidden={false} aria-label={word('combat.board.defending')} />}
        {isAwaited && <Hourglass size="1em" role="img" aria-hidden={false} aria-label={word('combat.board.awaited')} />}
        {row === 'back' && <small>{word('combat.board.backRow')}</small>}
        {hasMana && <span className={styles.mana}>{`${word('combat.sheet.mana', { mana })} `}</span>}
      </div>
      <div className={styles.gauges}>
        {isAimedAt && <Crosshair size="1em" />}
        <div>
          <Bar label={word('combat.board.health', { fighter: name })} value={health} most={maxHealth} />
          {hasMana && <Bar label={word('combat.board.mana', { fighter: name })} value={mana} most={maxMana} />}
        </div>
        <span>{`${health}/${maxHealth}`}</span>
      </div>
      {health > 0 && statuses.length > 0 && (
        <p className={styles.statuses}>
          {statuses.map(({ id, name: status, left, harmful }) => (
            <span key={id} data-harmful={harmful} title={word('combat.board.goesLeft', { left })}>
              {`${status} ${left}`}
            </span>
          ))}
        </p>
      )}
      {cues.length > 0 && (
        <div key={line} className={styles.cues} aria-hidden="true">
          {hit && <i data-flash style={timed(hit)} />}
          {cues.map((cue) => (
            <b key={cue.at} data-pop-up={cue.event.kind} style={timed(cue)}>
              {popUpText(cue)}
            </b>
          ))}
        </div>
      )}
    </li>
  );
}
