import type { AbilityView, CombatView, FighterView, FightView, GearView } from '../../../shared/combat/output/view.ts';
import { GEAR_SLOTS } from '../../../shared/combat/schemas/gear.ts';
import { withCount } from '../../../shared/engine/machine/copies.ts';
import { word } from '../../../shared/messages/word.ts';
import type { Surroundings } from '../../../shared/seats/surroundings.ts';

export interface Move {
  kind: 'attack' | 'defend' | 'spell' | 'skill' | 'healing' | 'item' | 'row' | 'flee' | 'wait' | 'equip' | 'take';
  label: string;
  /** Null where it can't be made now: `note` then says why in short, and `about` in full. */
  line: string | null;
  note?: string;
  about?: string;
}

export function isWearable({ type }: GearView): boolean {
  return GEAR_SLOTS.some((slot) => slot === type);
}

/** The monster that was clicked while it stands, else the one last struck at, else the first in reach. */
export function aimOf({ monsters, aim, inReach }: FightView, picked: string | null): FighterView | undefined {
  return [picked, aim, inReach[0]].flatMap((key) => monsters.find((each) => each.key === key) ?? [])[0] ?? monsters[0];
}

function outOfReach(aim: FighterView | undefined, me: FighterView): Pick<Move, 'line' | 'note' | 'about'> {
  const about = word('combat.move.inBackRow', {
    you: me.row === 'back' && aim?.row !== 'back',
    fighter: aim?.name ?? '',
  });
  return { line: null, note: word('combat.move.outOfReach'), about };
}

function abilityMoves(ability: AbilityView, { me, allies, fight }: CombatView, aim: FighterView | undefined): Move[] {
  const { name, type, target, mana, readyIn, hindrance, uses, description } = ability;
  const isHostile = target === 'foe' || target === 'foes';
  if (isHostile && !fight) return [];
  const kind = type === 'physical' ? 'skill' : type === 'magical' ? 'spell' : 'healing';
  const move = {
    kind,
    label: name,
    note: mana ? word('combat.sheet.mana', { mana }) : undefined,
    about: description || undefined,
  } as const;
  if (hindrance) {
    const note = word(
      readyIn ? 'combat.move.readyIn' : me.mana < mana ? 'combat.move.needsMana' : 'combat.move.outOfReach',
      { rounds: readyIn, mana },
    );
    return [{ ...move, line: null, note, about: hindrance }];
  }
  if (target === 'foe') {
    const use = uses.find((each) => each.target === aim?.key);
    return [use ? { ...move, line: use.line } : { ...move, ...outOfReach(aim, me) }];
  }
  return uses.map(({ line, target: key }) => {
    const ally = allies.find((each) => each.key === key);
    return { ...move, line, label: ally ? word('combat.move.onAlly', { ability: name, fighter: ally.name }) : name };
  });
}

/** What is offered as buttons. Between fights that is loot, and healing while somebody needs it. */
export function movesOf(scene: Surroundings, picked: string | null): Move[] {
  if (!scene.mayMove) return [];
  const combat = scene.combat!;
  const { me, allies, gear, fight } = combat;
  const aim = fight ? aimOf(fight, picked) : undefined;
  const abilities = combat.abilities.flatMap((ability) => abilityMoves(ability, combat, aim));
  const consumables = gear.filter(({ type, held }) => type === 'consumable' && held);
  const use = ({ noun, name, count, heals }: GearView): Move => ({
    kind: 'item',
    label: withCount(name, count),
    line: `use ${noun}`,
    about: heals ? word('combat.move.heals', { health: heals }) : undefined,
  });
  if (!fight) {
    const loot = gear.filter(({ held }) => !held);
    const isHurt = ({ health, maxHealth }: FighterView): boolean => health < maxHealth;
    const helps = ({ heals, cures }: GearView): boolean =>
      (heals > 0 && isHurt(me)) || me.statuses.some(({ id }) => cures.includes(id));
    return [
      ...loot
        .filter((piece) => isWearable(piece) && !gear.some(({ id, equipped }) => equipped && id === piece.id))
        .map(
          ({ noun, name, words }): Move => ({
            kind: 'equip',
            label: word('combat.move.equip', { thing: name }),
            line: `equip ${noun}`,
            about: words,
          }),
        ),
      ...(loot.length > 0 ? [{ kind: 'take', label: word('combat.move.takeAll'), line: 'take all' } as const] : []),
      ...abilities.filter(({ kind, line }) => kind === 'healing' && line && [me, ...allies].some(isHurt)),
      ...consumables.filter(helps).map(use),
    ];
  }
  const { inReach, flight, waitingFor } = fight;
  const reaches = aim && inReach.includes(aim.key);
  const otherRow = me.row === 'front' ? 'back' : 'front';
  const moves: (Move | false)[] = [
    {
      kind: 'attack',
      label: word('combat.move.attack'),
      ...(reaches ? { line: `attack ${aim.noun}` } : outOfReach(aim, me)),
    },
    { kind: 'defend', label: word('combat.move.defend'), line: 'defend', about: word('combat.move.defendAbout') },
    flight
      ? {
          kind: 'flee',
          label: word('combat.move.flee'),
          line: 'flee',
          note: `${flight.chance}%`,
          about: word('combat.move.fleeAbout', { exit: flight.name }),
        }
      : {
          kind: 'flee',
          label: word('combat.move.flee'),
          line: null,
          note: word('combat.move.noWayOut'),
          about: word('combat.flee.impossible'),
        },
    ...abilities,
    ...consumables.map(use),
    allies.length > 0 && { kind: 'row', label: word('combat.move.row', { row: otherRow }), line: `row ${otherRow}` },
    waitingFor.length > 0 &&
      !waitingFor.includes(me.name) && {
        kind: 'wait',
        label: word('combat.move.goOn', { names: waitingFor }),
        line: 'wait',
      },
  ];
  return moves.filter((move) => move !== false);
}
