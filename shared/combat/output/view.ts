import { stacksOf } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { nameOf } from '../../engine/machine/names.ts';
import { isHeld, thingsInReach } from '../../engine/machine/reach.ts';
import { writtenItem } from '../../engine/text/media.ts';
import { asId } from '../../format/tokens.ts';
import { cooldownOf, hitsAll, targetsOf } from '../play/attacks.ts';
import { difficultyOf } from '../play/encounters.ts';
import { gearOf, isEquipped, traitsOf } from '../play/equipment.ts';
import { Fight } from '../play/fight.ts';
import { fleeChance, wayBack } from '../play/fleeing.ts';
import { hindrance } from '../play/readiness.ts';
import { Order } from '../play/round.ts';
import type { Gear } from '../schemas/gear.ts';
import {
  type Difficulty,
  ELEMENTS,
  type Element,
  type Resistances,
  type Row,
  STATS,
  type Stat,
  type Stats,
} from '../schemas/stats.ts';
import { type Fighter, MonsterFighter, nounOf, PlayerFighter, playersIn, withinReach } from '../state/fighter.ts';
import { NONE, sheetOf } from '../state/slots.ts';
import { type AbilityTemplate, type GearTemplate, templateName } from '../state/templates.ts';

export interface FighterView {
  /** What combat events call it. */
  key: string;
  name: string;
  /** What to call it in a line. */
  noun: string;
  /** A monster's template. */
  monster: string | null;
  boss: boolean;
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  row: Row;
  defending: boolean;
  statuses: { id: string; name: string; left: number; harmful: boolean }[];
}

/** A piece of gear in reach, with all its copies that lie together. */
export interface GearView {
  id: string;
  name: string;
  /** What a command calls it. */
  noun: string;
  type: Gear['type'];
  count: number;
  held: boolean;
  equipped: boolean;
  modifiers: Partial<Stats>;
  resist: Resistances;
  ranged: boolean;
  /** "attack +3, speed −1". */
  words: string;
  /** What a consumable's own effects plainly do: the health that it gives, and the statuses that it cures. */
  heals: number;
  cures: string[];
}

export interface AbilityView extends Pick<AbilityTemplate, 'id' | 'type' | 'target' | 'mana' | 'cooldown'> {
  name: string;
  description: string;
  power: number | null;
  element: Element | null;
  status: string | null;
  readyIn: number;
  /** Why it can't be used now, or null. With nobody reading along, only the message's id. */
  hindrance: string | null;
  /** A line for each way to use it now, with the key of its target where it takes one. */
  uses: { line: string; target: string | null }[];
}

export interface FightView {
  /** The round to come. */
  round: number;
  monsters: FighterView[];
  /** The keys of the monsters that an attack reaches. */
  inReach: string[];
  /** The key of the monster that this player last struck at, while it stands. */
  aim: string | null;
  /** The names of the players who have yet to give an order. */
  waitingFor: string[];
  flight: { exit: string; name: string; chance: number } | null;
}

/** All that one player may know of combat. */
export interface CombatView {
  difficulty: Difficulty;
  canChooseDifficulty: boolean;
  /** The game has one player, whom the log calls "you". */
  solo: boolean;
  me: FighterView & {
    sheet: string | null;
    stats: Record<Stat, { base: number; effective: number }>;
    resist: Resistances;
  };
  /** The other players who stand here. */
  allies: FighterView[];
  gear: GearView[];
  abilities: AbilityView[];
  fight: FightView | null;
}

function fighterView(fighter: Fighter, seat: number): FighterView {
  const { machine, rules, slots, key, name, health, row, defending } = fighter;
  const template = fighter instanceof MonsterFighter ? fighter.template : undefined;
  const statuses = fighter.statuses().map((index) => {
    const status = rules.statuses[index]!;
    return {
      id: status.id,
      name: templateName(machine, status, seat),
      left: fighter.get(slots.statuses[index]!),
      harmful: status.harmful,
    };
  });
  const [monster, boss] = [template?.id ?? null, template?.boss ?? false];
  return {
    key,
    name,
    noun: nounOf(fighter),
    monster,
    boss,
    health,
    maxHealth: fighter.stat('health'),
    mana: fighter.mana,
    maxMana: fighter.stat('mana'),
    row,
    defending,
    statuses,
  };
}

type GearFacts = Omit<GearView, 'name' | 'noun' | 'count' | 'held' | 'equipped'>;

/** Bots ask for a view each turn, and these are the same in every one. */
const gearFacts = new WeakMap<GearTemplate, GearFacts>();

function factsOf({ machine, seat }: PlayerFighter, thing: number, gear: GearTemplate): GearFacts {
  const known = gearFacts.get(gear);
  if (known) return known;
  const { id, effects = [] } = writtenItem(machine, thing)!;
  const own =
    gear.type === 'consumable' ? effects.filter(({ target }) => target !== 'monster' && target !== 'monsters') : [];
  const modifiers: Partial<Stats> = {};
  for (const stat of STATS) if (gear[stat]) modifiers[stat] = gear[stat];
  const facts = {
    id,
    type: gear.type,
    modifiers,
    resist: gear.resist ?? {},
    ranged: gear.ranged ?? false,
    words: machine.layout.language.word('combat.gear.traits', { traits: traitsOf(machine, seat, gear) }),
    heals: own.reduce((sum, { heal }) => sum + Number(heal ?? 0), 0),
    cures: own.flatMap(({ cureStatus }) => (typeof cureStatus === 'string' ? cureStatus : [])),
  };
  gearFacts.set(gear, facts);
  return facts;
}

function gearViews(player: PlayerFighter): GearView[] {
  const { machine, seat } = player;
  const near = thingsInReach(machine, seat).filter((thing) => gearOf(machine, thing));
  const views: GearView[] = [];
  for (const held of [true, false]) {
    const together = near.filter((thing) => isHeld(machine, seat, thing) === held);
    for (const [thing, count] of stacksOf(machine, together)) {
      const gear = gearOf(machine, thing)!;
      const { id, type, modifiers, resist, ranged, words, heals, cures } = factsOf(player, thing, gear);
      views.push({
        id,
        name: nameOf(machine, seat, thing),
        noun: machine.layout.options.writesIds ? asId(id) : id,
        type,
        count,
        held,
        equipped: isEquipped(player, thing),
        modifiers,
        resist,
        ranged,
        // The name of an ability that it lends can change in play.
        words:
          machine.events && gear.abilities.length > 0
            ? machine.layout.language.word('combat.gear.traits', { traits: traitsOf(machine, seat, gear) })
            : words,
        heals,
        cures,
      });
    }
  }
  return views;
}

function abilityView(player: PlayerFighter, index: number, fight: Fight | undefined): AbilityView {
  const { machine, rules, seat } = player;
  const ability = rules.abilities[index]!;
  const { id, type, target, mana, cooldown, power = null, element = null } = ability;
  const why = hindrance(player, index);
  const cast = `cast ${id}`;
  const uses = (): AbilityView['uses'] =>
    hitsAll(ability) || target === 'self'
      ? [{ line: cast, target: null }]
      : targetsOf(player, ability).map((fighter) => ({
          line: fighter.key === player.key ? cast : `${cast} on ${nounOf(fighter)}`,
          target: fighter.key,
        }));
  return {
    id,
    name: templateName(machine, ability, seat),
    description: machine.textFor(ability.description, seat),
    type,
    target,
    mana,
    cooldown,
    power,
    element,
    status: ability.status === NONE ? null : rules.statuses[ability.status]!.id,
    readyIn: fight ? cooldownOf(player, index, fight.round + 1) : 0,
    hindrance: why ? (machine.events ? machine.layout.language.wordMessage(why) : why.id) : null,
    uses: why ? [] : uses(),
  };
}

function fightView(player: PlayerFighter, fight: Fight): FightView {
  const exit = player.rules.fleeChance > 0 ? wayBack(player) : undefined;
  return {
    round: fight.round + 1,
    monsters: fight.monsters.map((monster) => fighterView(monster, player.seat)),
    inReach: withinReach(player).map(({ key }) => key),
    aim: fight.monsters.find(({ index }) => index === player.get(player.slots.orderTarget))?.key ?? null,
    waitingFor: fight.players.filter((each) => each.get(each.slots.order) === Order.none).map(({ name }) => name),
    flight: exit ? { exit: exit.label, name: exit.name, chance: fleeChance(player) } : null,
  };
}

export function combatView(machine: Machine, seat: number): CombatView {
  const player = new PlayerFighter(machine, seat);
  const fight = machine.isPlaying(seat) ? Fight.in(machine, player.room) : undefined;
  const stats = {} as CombatView['me']['stats'];
  for (const stat of STATS) stats[stat] = { base: player.base(stat), effective: player.stat(stat) };
  const resist: Resistances = {};
  for (const element of ELEMENTS) if (player.resistance(element)) resist[element] = player.resistance(element);
  return {
    difficulty: difficultyOf(machine),
    canChooseDifficulty: machine.get(player.slots.monstersMet) === 0,
    solo: machine.layout.seats === 1,
    me: Object.assign(fighterView(player, seat), {
      sheet: sheetOf(machine.layout, seat).name ?? null,
      stats,
      resist,
    }),
    allies: playersIn(machine, player.room).flatMap((other) => (other.seat === seat ? [] : fighterView(other, seat))),
    gear: gearViews(player),
    abilities: player.abilities().map((index) => abilityView(player, index, fight)),
    fight: fight ? fightView(player, fight) : null,
  };
}
