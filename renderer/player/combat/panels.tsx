import type { ReactElement } from 'react';
import { signed } from '../../../shared/combat/output/log.ts';
import type { CombatView, GearView } from '../../../shared/combat/output/view.ts';
import { GEAR_SLOTS } from '../../../shared/combat/schemas/gear.ts';
import { STATS } from '../../../shared/combat/schemas/stats.ts';
import { withCount } from '../../../shared/engine/copies.ts';
import type { PartProps } from '../parts/part-screen.ts';
import styles from './panels.module.css';

function Stats({ me: { sheet, stats, resist } }: CombatView): ReactElement {
  const resistances = Object.entries(resist).map(([element, percent]) => `${element} ${signed(percent)}%`);
  return (
    <section aria-label="Stats">
      <h2>{sheet ? `Stats · ${sheet}` : 'Stats'}</h2>
      <dl className={styles.stats}>
        {STATS.map((stat) => {
          const { base, effective } = stats[stat];
          return (
            <div key={stat} data-change={Math.sign(effective - base)}>
              <dt>{stat}</dt>
              <dd>
                <strong>{effective}</strong>
                {effective !== base && <small>{` base ${base}`}</small>}
              </dd>
            </div>
          );
        })}
      </dl>
      {resistances.length > 0 && <p className={styles.resist}>{`Resistance: ${resistances.join(', ')}`}</p>}
    </section>
  );
}

/** Each slot, with what is in it and what else in reach could be. */
function Equipment({ scene, play, Chip }: PartProps): ReactElement {
  const { gear } = scene.combat!;
  const row = ({ id, name, noun, count, held, equipped, words }: GearView, canChange: boolean): ReactElement => {
    const verb = equipped ? 'Unequip' : 'Equip';
    return (
      <dd key={`${id}:${held}`} data-equipped={equipped}>
        <span>
          <span>{withCount(name, count)}</span>
          <small>{[!held && 'lies here', words].filter(Boolean).join(' · ')}</small>
        </span>
        {play && canChange && (
          <Chip aria-label={`${verb} ${name}`} onClick={() => play(`${verb.toLowerCase()} ${noun}`)}>
            {verb}
          </Chip>
        )}
      </dd>
    );
  };
  return (
    <section aria-label="Equipment">
      <h2>Equipment</h2>
      <dl className={styles.equipment}>
        {GEAR_SLOTS.map((slot) => {
          const pieces = gear.filter(({ type }) => type === slot);
          const worn = pieces.find(({ equipped }) => equipped);
          return (
            <div key={slot}>
              <dt>{slot}</dt>
              {worn ? row(worn, true) : <dd>none</dd>}
              {pieces.filter((piece) => piece !== worn).map((piece) => row(piece, piece.id !== worn?.id))}
            </div>
          );
        })}
      </dl>
    </section>
  );
}

export function Panels(props: PartProps): ReactElement {
  return (
    <>
      <Stats {...props.scene.combat!} />
      <Equipment {...props} />
    </>
  );
}
