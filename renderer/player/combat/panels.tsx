import type { ReactElement } from 'react';
import type { CombatView, GearView } from '../../../shared/combat/output/view.ts';
import { resistanceInWords } from '../../../shared/combat/play/log.ts';
import { GEAR_SLOTS } from '../../../shared/combat/schemas/gear.ts';
import { type Element, STATS } from '../../../shared/combat/schemas/stats.ts';
import { withCount } from '../../../shared/engine/machine/copies.ts';
import { word } from '../../../shared/messages/word.ts';
import type { PartProps } from '../player-part.ts';
import styles from './panels.module.css';

function Stats({ me: { sheet, stats, resist } }: CombatView): ReactElement {
  const resistances = Object.entries(resist).map(([element, percent]) =>
    resistanceInWords(element as Element, percent),
  );
  return (
    <section aria-label={word('combat.panel.stats')}>
      <h2>{sheet ? word('combat.panel.sheetStats', { sheet }) : word('combat.panel.stats')}</h2>
      <dl className={styles.stats}>
        {STATS.map((stat) => {
          const { base, effective } = stats[stat];
          return (
            <div key={stat} data-change={Math.sign(effective - base)}>
              <dt>{word(`combat.stat.${stat}`)}</dt>
              <dd>
                <strong>{effective}</strong>
                {effective !== base && <small>{` ${word('combat.panel.base', { base })}`}</small>}
              </dd>
            </div>
          );
        })}
      </dl>
      {resistances.length > 0 && (
        <p className={styles.resist}>{word('combat.panel.resistances', { entries: resistances })}</p>
      )}
    </section>
  );
}

/** Each slot, with what is in it and what else in reach could be. */
function Equipment({ scene, play, Chip }: PartProps): ReactElement {
  const { gear } = scene.combat!;
  const row = ({ id, name, noun, count, held, equipped, words }: GearView, canChange: boolean): ReactElement => {
    const verb = equipped ? 'unequip' : 'equip';
    return (
      <dd key={`${id}:${held}`} data-equipped={equipped}>
        <span>
          <span>{withCount(name, count)}</span>
          <small>{word('notes', { notes: [!held && word('combat.panel.liesHere'), words].filter(Boolean) })}</small>
        </span>
        {play && canChange && scene.mayMove && (
          <Chip aria-label={word(`combat.move.${verb}`, { thing: name })} onClick={() => play(`${verb} ${noun}`)}>
            {word(`combat.panel.${verb}`)}
          </Chip>
        )}
      </dd>
    );
  };
  return (
    <section aria-label={word('combat.panel.equipment')}>
      <h2>{word('combat.panel.equipment')}</h2>
      <dl className={styles.equipment}>
        {GEAR_SLOTS.map((slot) => {
          const pieces = gear.filter(({ type }) => type === slot);
          const worn = pieces.find(({ equipped }) => equipped);
          return (
            <div key={slot}>
              <dt>{word(`combat.slot.${slot}`)}</dt>
              {worn ? row(worn, true) : <dd>{word('combat.panel.none')}</dd>}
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
