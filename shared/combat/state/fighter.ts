import { copiesIn } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { drawOf } from '../../engine/machine/random.ts';
import { articlesOf } from '../../messages/articles.ts';
import type { Variable } from '../../program/variable.ts';
import { GEAR_SLOTS, type GearSlot } from '../schemas/gear.ts';
import {
  type Element,
  HIGHEST_STAT,
  MOST_IN_A_ROOM,
  type Resistances,
  ROWS,
  type Row,
  STATS,
  type Stat,
} from '../schemas/stats.ts';
import { type CombatSlots, NONE, sheetOf } from './slots.ts';
import {
  type CombatRules,
  combatOf,
  type GearTemplate,
  type Modifiers,
  type MonsterTemplate,
  templateName,
} from './templates.ts';

/** A player or a monster, as a window on the game's state. It holds nothing itself, so it is made when it is needed. */
export abstract class Fighter {
  readonly rules: CombatRules;
  readonly slots: CombatSlots;
  abstract readonly side: 'players' | 'monsters';
  /** Names it in views and events, for as long as it is in a fight. */
  abstract readonly key: string;
  abstract readonly room: number;
  abstract readonly name: string;
  /** Its name within a sentence: "the rat". */
  abstract readonly called: string;
  abstract readonly ranged: boolean;
  abstract readonly element: Element;
  /** Its place in the blocks that last for a fight, or `NONE` for a monster that is in none. */
  abstract readonly index: number;
  protected abstract readonly own: { health: number; mana: number; row: number };
  protected abstract readonly innateResist: Resistances;

  constructor(readonly machine: Machine) {
    this.rules = combatOf(machine);
    this.slots = this.rules.slots;
  }

  abstract base(stat: Stat): number;

  /** Adds those of its statuses. */
  protected modifiers(modifiers: Modifiers[] = []): Modifiers[] {
    const { statuses } = this.slots;
    for (let status = 0; status < statuses.length; status++)
      if (this.get(statuses[status]!) > 0) modifiers.push(this.rules.statuses[status]!.modifiers);
    return modifiers;
  }

  /** The base, with gear and statuses. */
  stat(stat: Stat): number {
    let value = this.base(stat);
    for (const modifiers of this.modifiers()) value += modifiers[stat] ?? 0;
    return Math.max(stat === 'health' ? 1 : 0, value);
  }

  resistance(element: Element): number {
    let percent = this.innateResist[element] ?? 0;
    for (const { resist } of this.modifiers()) percent += resist?.[element] ?? 0;
    return Math.min(100, percent);
  }

  get health(): number {
    return this.machine.values[this.own.health]!;
  }

  set health(value: number) {
    this.machine.set(this.own.health, value);
  }

  get mana(): number {
    return this.machine.values[this.own.mana]!;
  }

  set mana(value: number) {
    this.machine.set(this.own.mana, value);
  }

  get row(): Row {
    return ROWS[this.machine.values[this.own.row]!]!;
  }

  set row(row: Row) {
    this.machine.set(this.own.row, ROWS.indexOf(row));
  }

  get stands(): boolean {
    return this.health > 0;
  }

  get defending(): boolean {
    return this.get(this.slots.defending) === 1;
  }

  get stunned(): boolean {
    return this.statuses().some((status) => this.rules.statuses[status]!.stun);
  }

  /** Its own value in a block of the seats or of the fighters. */
  get(variable: Variable): number {
    return this.index === NONE ? 0 : this.machine.values[variable.slot + this.index]!;
  }

  set(variable: Variable, value: number): void {
    if (this.index !== NONE) this.machine.set(variable.slot + this.index, value);
  }

  statuses(): number[] {
    const { statuses } = this.slots;
    const borne: number[] = [];
    for (let status = 0; status < statuses.length; status++) if (this.get(statuses[status]!) > 0) borne.push(status);
    return borne;
  }

  /** After a change to the most that it can have. */
  keepWithinBounds(): void {
    this.health = Math.min(this.health, this.stat('health'));
    this.mana = Math.min(this.mana, this.stat('mana'));
  }
}

export class PlayerFighter extends Fighter {
  readonly side = 'players';
  readonly index: number;
  protected readonly own: Fighter['own'];

  constructor(
    machine: Machine,
    readonly seat: number,
  ) {
    super(machine);
    const { health, mana, row } = this.slots;
    this.index = seat;
    this.own = { health: health.slot + seat, mana: mana.slot + seat, row: row.slot + seat };
  }

  get key(): string {
    return `player:${this.seat}`;
  }

  get room(): number {
    return this.machine.roomOf(this.seat);
  }

  get name(): string {
    return this.machine.players[this.seat]!;
  }

  get called(): string {
    return this.name;
  }

  get ranged(): boolean {
    return this.rules.gear[this.worn('weapon')]?.ranged ?? false;
  }

  get element(): Element {
    return this.rules.gear[this.worn('weapon')]?.element ?? 'physical';
  }

  protected get innateResist(): Resistances {
    return sheetOf(this.machine.layout, this.seat).resist ?? {};
  }

  base(stat: Stat): number {
    return this.get(this.slots.base[stat]);
  }

  /** The item that is equipped there, or `NONE`. What leaves the player's hands is no longer equipped. */
  worn(slot: GearSlot): number {
    const { machine, seat } = this;
    const item = this.get(this.slots.worn[slot]);
    if (item === NONE) return NONE;
    const hands = machine.layout.heldBy(seat);
    return machine.placeOf(item) === hands || copiesIn(machine, item, hands).length > 0 ? item : NONE;
  }

  gear(): GearTemplate[] {
    const gear: GearTemplate[] = [];
    for (const slot of GEAR_SLOTS) {
      const item = this.worn(slot);
      if (item !== NONE) gear.push(this.rules.gear[item]!);
    }
    return gear;
  }

  /** Those known, and those lent by gear. */
  abilities(): number[] {
    const [gear, { known }] = [this.gear(), this.slots];
    const abilities: number[] = [];
    for (let ability = 0; ability < known.length; ability++)
      if (this.get(known[ability]!) || gear.some((each) => each.abilities.includes(ability))) abilities.push(ability);
    return abilities;
  }

  protected override modifiers(): Modifiers[] {
    return super.modifiers(this.gear());
  }
}

const UNSCALED: ReadonlySet<Stat> = new Set(['speed', 'mana']);

export class MonsterFighter extends Fighter {
  readonly side = 'monsters';
  readonly spot: number;
  /** Its position among the world's monsters. */
  readonly kind: number;
  readonly template: MonsterTemplate;
  protected readonly own: Fighter['own'];

  constructor(
    machine: Machine,
    readonly room: number,
    readonly position: number,
  ) {
    super(machine);
    const { monster, monsterHealth, monsterMana, monsterRow } = this.slots;
    const spot = room * MOST_IN_A_ROOM + position;
    this.spot = spot;
    this.kind = machine.values[monster.slot + spot]!;
    this.template = this.rules.monsters[this.kind]!;
    this.own = { health: monsterHealth.slot + spot, mana: monsterMana.slot + spot, row: monsterRow.slot + spot };
  }

  get index(): number {
    const fight = fightIndexAt(this.machine, this.slots, this.room);
    return fight === NONE ? NONE : this.machine.layout.seats + fight * MOST_IN_A_ROOM + this.position;
  }

  get key(): string {
    return `monster:${this.spot}`;
  }

  /** False too once its spot has gone to another kind. */
  override get stands(): boolean {
    return this.health > 0 && this.at(this.slots.monster) === this.kind;
  }

  /** Its number among those of its kind here, the fallen included; 0 if it is the only one. */
  get number(): number {
    const first = this.slots.monster.slot + this.room * MOST_IN_A_ROOM;
    let [number, count] = [0, 0];
    for (let position = 0; position < MOST_IN_A_ROOM; position++) {
      if (this.machine.values[first + position] === this.kind) count++;
      if (position === this.position) number = count;
    }
    return count > 1 ? number : 0;
  }

  get name(): string {
    const { machine, template, number } = this;
    const name = templateName(machine, template, machine.get(machine.layout.actor));
    return number ? `${name} ${number}` : name;
  }

  get called(): string {
    const { options, language } = this.machine.layout;
    return options.addsArticles && !this.number
      ? articlesOf(language).before(this.name, this.template, true)
      : this.name;
  }

  get ranged(): boolean {
    return this.template.ranged;
  }

  get element(): Element {
    return this.template.element;
  }

  protected get innateResist(): Resistances {
    return this.template.resist;
  }

  /** Its own value in a block of the spots. */
  at(variable: Variable): number {
    return this.machine.values[variable.slot + this.spot]!;
  }

  base(stat: Stat): number {
    const { stats, variation } = this.template;
    const strength = UNSCALED.has(stat) ? 100 : this.at(this.slots.strength);
    const luck = drawOf((this.at(this.slots.temper) + Math.imul(STATS.indexOf(stat) + 1, 0x9e3779b1)) | 0);
    const varied = stat === 'mana' ? 100 : 100 - variation + Math.floor(luck * (2 * variation + 1));
    return Math.min(HIGHEST_STAT, Math.round((stats[stat] * strength * varied) / 10_000));
  }
}

export function fightIndexAt({ values, layout }: Machine, { fightRoom }: CombatSlots, room: number): number {
  for (let fight = 0; fight < layout.seats; fight++) if (values[fightRoom.slot + fight] === room) return fight;
  return NONE;
}

/** Every monster of a room, the fallen and the fled too, until a victory clears them away. */
export function allMonstersIn(machine: Machine, room: number): MonsterFighter[] {
  const first = combatOf(machine).slots.monster.slot + room * MOST_IN_A_ROOM;
  const monsters: MonsterFighter[] = [];
  for (let position = 0; position < MOST_IN_A_ROOM && machine.values[first + position] !== NONE; position++)
    monsters.push(new MonsterFighter(machine, room, position));
  return monsters;
}

export function monstersIn(machine: Machine, room: number): MonsterFighter[] {
  return allMonstersIn(machine, room).filter(({ stands }) => stands);
}

/** The players in a room who are still playing and still stand. */
export function playersIn(machine: Machine, room: number): PlayerFighter[] {
  const players: PlayerFighter[] = [];
  for (let seat = 0; seat < machine.layout.seats; seat++)
    if (machine.roomOf(seat) === room && machine.isPlaying(seat)) players.push(new PlayerFighter(machine, seat));
  return players.filter(({ stands }) => stands);
}

export function alliesOf({ machine, room, side }: Fighter): Fighter[] {
  return side === 'players' ? playersIn(machine, room) : monstersIn(machine, room);
}

export function foesOf({ machine, room, side }: Fighter): Fighter[] {
  return side === 'players' ? monstersIn(machine, room) : playersIn(machine, room);
}

/** The monster whose go it is, while tactics are tested or its ability runs. */
export function actingMonster(machine: Machine): MonsterFighter | undefined {
  const { acting, monster } = combatOf(machine).slots;
  const spot = machine.get(acting);
  return spot === NONE || machine.values[monster.slot + spot] === NONE
    ? undefined
    : new MonsterFighter(machine, Math.floor(spot / MOST_IN_A_ROOM), spot % MOST_IN_A_ROOM);
}

/** The foes that it can strike. With nobody in front, the back row is the front. */
export function withinReach(attacker: Fighter, anyRow = attacker.ranged): Fighter[] {
  const foes = foesOf(attacker);
  if (anyRow) return foes;
  if (attacker.row === 'back' && alliesOf(attacker).some(({ row }) => row === 'front')) return [];
  return foes.some(({ row }) => row === 'front') ? foes.filter(({ row }) => row === 'front') : foes;
}

/** What to call it in a line. */
export function nounOf(fighter: Fighter): string {
  if (!(fighter instanceof MonsterFighter)) return fighter.name;
  const { template, number } = fighter;
  return number ? `${template.id} ${number}` : template.id;
}
