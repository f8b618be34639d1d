import type { Machine } from '../../engine/machine/machine.ts';
import type { PartDeclaration, Wording } from '../../engine/machine/part-variables.ts';
import { declareForPart } from '../../engine/machine/part-variables.ts';
import { displayName } from '../../format/world/world.ts';
import type { Layout } from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { GEAR_SLOTS, type GearSlot } from '../schemas/gear.ts';
import type { Sheet } from '../schemas/settings.ts';
import {
  DIFFICULTIES,
  HIGHEST_STAT,
  MOST_IN_A_ROOM,
  ROWS,
  SHEET_DEFAULTS,
  STATS,
  type Stat,
} from '../schemas/stats.ts';

export const NONE = -1;
/** The health of a monster that has run away. */
export const FLED = -1;

const NUMBER = { min: 0, max: 2 ** 31 - 1 };
const POSITION = { min: NONE, max: NUMBER.max, initial: NONE };

export function sheetOf({ world }: Layout, seat: number): Sheet {
  const sheets = world.game.combat?.sheets ?? [];
  return sheets[seat % sheets.length] ?? {};
}

function whose({ players }: Machine, seat: number): string {
  return players.length === 1 ? "the player's" : `${players[seat]}'s`;
}

function byKey<Key extends string>(keys: readonly Key[], make: (key: Key) => Variable): Record<Key, Variable> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Variable>;
}

/**
 * Where combat keeps its state. Templates hold none of it. A monster has one of its room's spots, and its stats follow
 * from a few numbers there. What lasts only for a fight belongs to the fight, of which there are never more than players.
 */
export class CombatSlots {
  readonly difficulty: Variable;
  readonly victories: Variable;
  readonly monstersMet: Variable;
  /** The spot of the monster whose go it is. */
  readonly acting: Variable;
  readonly defeated: Variable[];
  readonly cleared: Variable[];

  // For each seat.
  readonly health: Variable;
  readonly mana: Variable;
  readonly row: Variable;
  readonly base: Record<Stat, Variable>;
  readonly worn: Record<GearSlot, Variable>;
  readonly known: Variable[];
  readonly cameFrom: Variable;
  readonly order: Variable;
  readonly orderTarget: Variable;
  readonly orderAbility: Variable;

  /** For each room, a bit for each of its encounters that has been tried. */
  readonly tried: Variable;
  /** For each room, a bit for each spot whose encounter's text is yet to be told. */
  readonly untold: Variable;

  // For each spot of each room.
  readonly monster: Variable;
  readonly monsterHealth: Variable;
  readonly monsterMana: Variable;
  readonly monsterRow: Variable;
  /** Decides how its stats vary. */
  readonly temper: Variable;
  /** Its stats as a percentage of the template's. */
  readonly strength: Variable;
  readonly encounter: Variable;

  // For each fight.
  readonly fightRoom: Variable;
  readonly round: Variable;
  readonly quietRounds: Variable;
  readonly focus: Variable;

  // For each seat, and then for each spot of each fight.
  readonly defending: Variable;
  /** The goes that each status has left. */
  readonly statuses: Variable[];
  /** The round from which each ability is ready again. */
  readonly readyAt: Variable[];

  constructor(layout: Layout) {
    const { seats, world } = layout;
    const declare = (id: string, declaration: PartDeclaration): Variable =>
      declareForPart(layout, `combat ${id}`, declaration);
    const ofSeat = (what: string, range: PartDeclaration, more?: Partial<Wording>): Variable =>
      declare(what, {
        ...range,
        perSeat: true,
        wording: { subject: (machine, seat) => `${whose(machine, seat)} ${what}`, ...more },
      });
    const ofWorld = (id: string, subject: string, range: PartDeclaration, more?: Partial<Wording>): Variable =>
      declare(id, { ...range, wording: { subject: () => subject, ...more } });
    const start = (variable: Variable, value: (sheet: Sheet) => number): Variable => {
      for (let seat = 0; seat < seats; seat++) layout.initial[variable.slot + seat] = value(sheetOf(layout, seat));
      return variable;
    };

    const initial = DIFFICULTIES.indexOf(world.game.combat?.difficulty ?? 'normal');
    this.difficulty = ofWorld(
      'difficulty',
      'the difficulty',
      { ...NUMBER, initial },
      { value: (_, i) => DIFFICULTIES[i]! },
    );
    this.victories = ofWorld('victories', 'the number of fights won', NUMBER);
    this.monstersMet = declare('met', NUMBER);
    this.acting = declare('acting', POSITION);
    this.defeated = world.monsters.map((monster) =>
      ofWorld(`defeated ${monster.id}`, `the number of ${displayName(monster)} defeated`, NUMBER, {
        owner: `monster:${monster.id}`,
      }),
    );
    this.cleared = world.encounters.map((encounter) =>
      ofWorld(`cleared ${encounter.id}`, `the number of victories over ${displayName(encounter)}`, NUMBER, {
        owner: `encounter:${encounter.id}`,
      }),
    );

    this.health = start(ofSeat('health', NUMBER), (sheet) => sheet.health ?? SHEET_DEFAULTS.health);
    this.mana = ofSeat('mana', NUMBER);
    this.row = start(ofSeat('row', NUMBER, { value: (_, i) => ROWS[i]! }), (sheet) =>
      ROWS.indexOf(sheet.row ?? 'front'),
    );
    this.base = byKey(STATS, (stat) =>
      start(
        ofSeat(`base ${stat}`, { min: Number(stat === 'health'), max: HIGHEST_STAT }),
        (sheet) => sheet[stat] ?? SHEET_DEFAULTS[stat],
      ),
    );
    this.worn = byKey(GEAR_SLOTS, (slot) =>
      ofSeat(slot, POSITION, {
        value: (_, item) => (item === NONE ? 'none' : displayName(world.items[item]!)),
        key: (seat, item) => `${seat} ${world.items[item]?.id}`,
      }),
    );
    this.known = world.abilities.map((ability) =>
      start(
        ofSeat(`ability ${ability.id}`, NUMBER, {
          owner: `ability:${ability.id}`,
          subject: (machine, seat) => `${whose(machine, seat)} ability ${displayName(ability)}`,
          value: (_, known) => (known ? 'known' : 'unknown'),
        }),
        (sheet) => Number(sheet.abilities?.includes(ability.id) ?? false),
      ),
    );
    this.cameFrom = declare('from', { ...POSITION, perSeat: true });
    this.order = declare('order', { ...NUMBER, perSeat: true });
    this.orderTarget = declare('order target', { ...POSITION, perSeat: true });
    this.orderAbility = declare('order ability', { ...POSITION, perSeat: true });

    this.tried = declare('tried', { ...NUMBER, size: world.rooms.length });
    this.untold = declare('untold', { ...NUMBER, size: world.rooms.length });
    const size = world.rooms.length * MOST_IN_A_ROOM;
    const monsterAt = (spot: number): string =>
      `monster ${(spot % MOST_IN_A_ROOM) + 1} in ${displayName(world.rooms[Math.floor(spot / MOST_IN_A_ROOM)]!)}`;
    const spotKey = (spot: number): string =>
      `${world.rooms[Math.floor(spot / MOST_IN_A_ROOM)]!.id} ${spot % MOST_IN_A_ROOM}`;
    /** As the fight calls it, or by its spot where that is empty. */
    const bearer = ({ values }: Machine, spot: number): string => {
      const first = this.monster.slot + spot - (spot % MOST_IN_A_ROOM);
      const kinds = [...values.subarray(first, first + MOST_IN_A_ROOM)];
      const kind = kinds[spot % MOST_IN_A_ROOM]!;
      if (kind === NONE) return monsterAt(spot);
      const alike = kinds.flatMap((other, position) => (other === kind ? position : []));
      return (
        displayName(world.monsters[kind]!) + (alike.length > 1 ? ` ${alike.indexOf(spot % MOST_IN_A_ROOM) + 1}` : '')
      );
    };
    const fighterAt = (machine: Machine, index: number): string => {
      if (index < seats) return whose(machine, index);
      const room = machine.values[this.fightRoom.slot + Math.floor((index - seats) / MOST_IN_A_ROOM)]!;
      return room === NONE
        ? "a monster's"
        : `${bearer(machine, room * MOST_IN_A_ROOM + ((index - seats) % MOST_IN_A_ROOM))}'s`;
    };
    this.monster = declare('monster', {
      ...POSITION,
      size,
      wording: {
        subject: (_, spot) => monsterAt(spot),
        value: (_, i) => (i === NONE ? 'absent' : displayName(world.monsters[i]!)),
        key: (spot, i) => `${spotKey(spot)} ${world.monsters[i]?.id}`,
      },
    });
    this.monsterHealth = declare('monster health', {
      ...POSITION,
      initial: 0,
      size,
      wording: {
        subject: (machine, spot) => `${bearer(machine, spot)}'s health`,
        key: (spot, health) => `${spotKey(spot)} ${health}`,
        value: (_, health) => (health === FLED ? 'fled' : String(health)),
      },
    });
    this.monsterMana = declare('monster mana', { ...NUMBER, size });
    this.monsterRow = declare('monster row', { ...NUMBER, size });
    this.temper = declare('temper', { ...NUMBER, size });
    this.strength = declare('strength', { ...NUMBER, size });
    this.encounter = declare('encounter', { ...POSITION, size });

    this.fightRoom = declare('fight', { ...POSITION, size: seats });
    this.round = declare('round', { ...NUMBER, size: seats });
    this.quietRounds = declare('quiet', { ...NUMBER, size: seats });
    this.focus = declare('focus', { ...POSITION, size: seats });

    const fighters = { ...NUMBER, perSeat: true, size: seats * (1 + MOST_IN_A_ROOM) };
    this.defending = declare('defending', fighters);
    this.statuses = world.statuses.map((status) =>
      declare(`status ${status.id}`, {
        ...fighters,
        wording: {
          owner: `status:${status.id}`,
          subject: (machine, i) => `${fighterAt(machine, i)} status ${displayName(status)}`,
          value: (_, left) => (left ? `on for ${left} more` : 'off'),
        },
      }),
    );
    this.readyAt = world.abilities.map(({ id }) => declare(`ready ${id}`, fighters));
  }
}
