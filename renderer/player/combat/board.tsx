import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import type { FighterView } from '../../../shared/combat/output/view.ts';
import type { CombatEvent } from '../../../shared/combat/play/log.ts';
import { DIFFICULTIES } from '../../../shared/combat/schemas/stats.ts';
import { word } from '../../../shared/messages/word.ts';
import type { PartProps } from '../player-part.ts';
import styles from './board.module.css';
import { cuesOf, LATEST_CUE } from './cues.ts';
import { FighterCard } from './fighter-card.tsx';
import { aimOf } from './moves.ts';

const POP_UP_SECONDS = 1.3;
const POPS_UP = new Set(['hit', 'miss', 'heal']);

/** Those who stand, and in their places those whom the last line felled, for their last blow to be seen. */
function withFallen(standing: FighterView[], before: FighterView[], events: CombatEvent[]): FighterView[] {
  const fell = (key: string): boolean => events.some(({ kind, target }) => kind === 'fall' && target === key);
  const all = [...standing];
  for (const [place, fighter] of before.entries())
    if (fell(fighter.key) && !standing.some(({ key }) => key === fighter.key))
      all.splice(place, 0, { ...fighter, health: 0 });
  return all;
}

/** The party's health and, in a fight, the monsters'. */
export function Board({ scene, fresh, picked, onPick, play }: PartProps): ReactElement {
  const { me, allies, fight, difficulty, canChooseDifficulty, solo } = scene.combat!;
  // In seat order, so that nobody changes place when another's turn comes.
  const party = [solo ? { ...me, name: word('combat.board.you') } : me, ...allies].sort((a, b) =>
    a.key.localeCompare(b.key, 'en', { numeric: true }),
  );
  const standing = { party, monsters: fight?.monsters ?? [] };
  const shown = useRef({ ...standing, line: 0 });
  const { before, events, line } = useMemo(
    () => ({
      before: shown.current,
      events: fresh.filter((event): event is CombatEvent => event.type === 'part' && event.part === 'combat'),
      line: shown.current.line + 1,
    }),
    [fresh],
  );
  useEffect(() => {
    shown.current = { ...standing, line };
  });
  // What happened before the board was there is not news.
  const [spent, spend] = useState(line);
  useEffect(() => {
    const timer = setTimeout(() => spend(line), (LATEST_CUE + POP_UP_SECONDS) * 1000);
    return () => clearTimeout(timer);
  }, [line]);

  // A blow at another monster, or another fight, outdates a click.
  useEffect(() => onPick(null), [fight?.aim]);
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fight) board.current!.parentElement!.scrollTop = 0;
  }, [fight !== null]);

  const cues = spent === line ? [] : cuesOf(events).filter(({ event }) => POPS_UP.has(event.kind));
  const cardOf = (fighter: FighterView): Parameters<typeof FighterCard>[0] => ({
    fighter,
    line,
    cues: cues.filter(({ event }) => event.target === fighter.key),
  });
  const monsters = withFallen(standing.monsters, before.monsters, events);
  const aim = fight && play && aimOf(fight, picked);
  const awaited = fight && allies.length > 0 ? fight.waitingFor : [];
  return (
    <div ref={board} className={styles.board}>
      <ul aria-label={word('combat.board.party')}>
        {withFallen(party, before.party, events).map((fighter) => (
          <FighterCard key={fighter.key} {...cardOf(fighter)} isAwaited={awaited.includes(fighter.name)} />
        ))}
      </ul>
      {monsters.length > 0 && (
        <ul aria-label={word('combat.board.monsters')}>
          {['front', 'back']
            .flatMap((row) => monsters.filter((monster) => monster.row === row))
            .map((monster) => (
              <FighterCard
                key={monster.key}
                {...cardOf(monster)}
                isAimedAt={monster.key === aim?.key}
                onAim={play && monster.health > 0 ? () => onPick(monster.key) : undefined}
              />
            ))}
        </ul>
      )}
      {awaited.length > 0 && (
        <p className={styles.round}>{word('combat.board.waits', { round: fight!.round, names: awaited })}</p>
      )}
      {canChooseDifficulty && play && scene.mayMove && (
        <fieldset className={styles.difficulty} aria-label={word('combat.board.difficulty')}>
          {DIFFICULTIES.map((level) => (
            <button
              key={level}
              type="button"
              aria-pressed={level === difficulty}
              onClick={() => level !== difficulty && play(`difficulty ${level}`)}
            >
              {word(`combat.level.${level}`)}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
