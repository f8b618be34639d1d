import { nearestCopy } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { isHeld } from '../../engine/machine/reach.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { partOfKind } from '../../format/parts.ts';
import type { Candidate } from '../../playtest/leads/candidates.ts';
import { whereabouts } from '../../playtest/leads/candidates.ts';
import type { Unmet } from '../../playtest/leads/remedies.ts';
import { sitesOf } from '../../playtest/leads/sites.ts';
import { sourceInWords } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { boundsOf } from '../../rules/kinds/conditions/bounds.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import { slotFor } from '../play/equipment.ts';
import { Fight } from '../play/fight.ts';
import { gapOf } from '../rules/conditions.ts';
import { GEAR_SLOTS } from '../schemas/gear.ts';
import { DIFFICULTIES } from '../schemas/stats.ts';
import { monstersIn, PlayerFighter } from '../state/fighter.ts';
import { NONE } from '../state/slots.ts';
import { combatOf } from '../state/templates.ts';
import { isTried } from './whereabouts.ts';

const known = (words: string): Candidate => ({ words, address: null });

export function combatGap(rule: Rule, machine: Machine, seat: number): number | undefined {
  if (typeof rule.equipped !== 'string') return rule.stat || rule.carries ? gapOf(rule, machine, seat) : undefined;
  return Number(!isHeld(machine, seat, nearestCopy(machine, seat, machine.layout.indexOf('item', rule.equipped))));
}

function* gearChanges(playable: PlayableWorld, machine: Machine, seat: number): Generator<Candidate> {
  const player = new PlayerFighter(machine, seat);
  const { worn } = player.slots;
  const { items } = machine.world.source;
  for (const slot of GEAR_SLOTS) {
    const id = items[player.worn(slot)]?.id;
    if (id)
      yield {
        words: `unequip ${playable.nameOf('item', id)}`,
        address: { kind: 'item', id, path: [] },
        attempt: () => player.set(worn[slot], NONE),
      };
  }
  for (const [item, { id }] of items.entries()) {
    const slot = slotFor(machine, item);
    if (!slot) continue;
    const address: Address = { kind: 'item', id, path: [] };
    const copy = nearestCopy(machine, seat, item);
    const isGiven = playable
      .mentionsOf('item', id)
      .some(({ entry, ref }) => ref.use === 'writes' && entry.kind !== 'game');
    const isAway = machine.placeOf(copy) === NOWHERE;
    yield {
      words: `equip ${playable.nameOf('item', id)}${isAway ? '' : whereabouts(playable, machine, address, seat)}`,
      address,
      obstacle: isAway
        ? { words: isGiven ? 'once it comes into play' : 'nothing brings it into play', final: !isGiven }
        : undefined,
      attempt() {
        machine.place(copy, machine.layout.heldBy(seat));
        player.set(worn[slot], item);
      },
    };
  }
}

/** What a fight and its abilities do to the health, mana and statuses of whoever a condition asks about. */
function* wearAndTear(
  playable: PlayableWorld,
  machine: Machine,
  { written: { rule }, seat }: Unmet,
): Generator<Candidate> {
  const player = new PlayerFighter(machine, seat);
  const { rules, slots } = player;
  const isPlayers = (rule.of ?? 'player') === 'player';
  const fighters = isPlayers ? [player] : monstersIn(machine, player.room);
  if (fighters.length === 0) yield known('a fight with a monster for which it holds');
  const each = (
    words: string,
    change: (fighter: (typeof fighters)[number]) => void,
    address: Address | null = null,
  ): Candidate => ({
    words,
    address,
    attempt: () => fighters.forEach(change),
  });
  if (rules.monsters.length > 0)
    yield each(isPlayers ? "a monster's blows" : 'attacking it', (fighter) => {
      // A monster that falls is no longer asked about.
      fighter.health = Math.max(Number(!isPlayers), fighter.health >> 1);
    });
  if (rule.stat === 'mana' && isPlayers)
    yield each('winning a fight', (fighter) => {
      fighter.mana = fighter.stat('mana');
    });
  const usable = isPlayers
    ? player.abilities()
    : monstersIn(machine, player.room).flatMap(({ template }) =>
        template.tactics.flatMap(({ act }) => (Array.isArray(act) ? act : [])),
      );
  for (const { id, type, power, mana } of usable.map((index) => rules.abilities[index]!)) {
    const use = (fighter: (typeof fighters)[number]): void => {
      fighter.mana = Math.max(0, fighter.mana - mana);
      if (type === 'healing' && power !== undefined) fighter.health = fighter.stat('health');
    };
    yield each(`cast ${playable.nameOf('ability', id)}`, use, { kind: 'ability', id, path: [] });
  }
  for (const [status, { id }] of rules.statuses.entries()) {
    const [name, variable] = [playable.nameOf('status', id), slots.statuses[status]!];
    const address: Address = { kind: 'status', id, path: [] };
    yield each(`${name} wearing off`, (fighter) => fighter.set(variable, 0), address);
    if (rule.stat && playable.mentionsOf('status', id).some(({ ref }) => ref.use === 'writes'))
      yield each(`being ${name}`, (fighter) => fighter.set(variable, 1), address);
  }
}

function* fightsToCome(playable: PlayableWorld, machine: Machine): Generator<Candidate> {
  const { lairs } = combatOf(machine);
  for (const [room, { encounters }] of lairs.entries()) {
    const { id } = machine.world.rooms[room]!;
    const line = encounters.findIndex(({ chance }, i) => chance > 0 && !isTried(machine, room, i));
    const path = monstersIn(machine, room).length > 0 ? [] : line >= 0 && ['encounters', line];
    if (path) yield { words: `entering ${playable.nameOf('room', id)}`, address: { kind: 'room', id, path } };
  }
  if (lairs.some(({ wanderers }) => wanderers.length > 0)) yield known('meeting wandering monsters');
}

/** What an entry gives by a field of its own, and no effect: a monster's drops, an ability's status. */
function* spoils(
  playable: PlayableWorld,
  machine: Machine,
  { written: { rule }, reads, seat }: Unmet,
): Generator<Candidate> {
  const item = reads.find(({ kind }) => kind === 'item')?.id ?? rule.equipped;
  const [kind, id] = item === undefined ? (['status', rule.hasStatus] as const) : (['item', item] as const);
  if (typeof id !== 'string') return;
  const effect =
    kind === 'item'
      ? { giveItem: id }
      : { giveStatus: id, target: (rule.of ?? 'player') === 'player' ? 'player' : 'monsters' };
  for (const { entry, ref } of playable.mentionsOf(kind, id)) {
    const address = { kind: entry.kind, id: entry.id, path: ref.path.slice(0, -1) };
    if (ref.use !== 'writes' || partOfKind(entry.kind) !== 'combat' || sitesOf(machine).at(address).length > 0)
      continue;
    const attempt = machine.world.closures.run([new Lowering(ruleKinds, machine.layout).effect(effect)]);
    yield { words: sourceInWords(playable, address) + whereabouts(playable, machine, address, seat), address, attempt };
  }
}

export function* combatCandidates(playable: PlayableWorld, machine: Machine, unmet: Unmet): Generator<Candidate> {
  const {
    written: { rule },
    reads,
    seat,
    wanted,
  } = unmet;
  yield* spoils(playable, machine, unmet);
  if (ruleKinds.condition.of(rule)!.part !== 'combat') return;
  const { slots } = combatOf(machine);
  const isFighting = monstersIn(machine, machine.roomOf(seat)).length > 0;
  const setting =
    ({ slot }: Variable, value: number) =>
    (): void =>
      machine.set(slot, value);
  if (rule.defeated !== undefined || rule.cleared !== undefined) {
    const [kind, verb] =
      rule.defeated === undefined ? (['encounter', 'victory over'] as const) : (['monster', 'defeat'] as const);
    const address: Address = { kind, id: String(rule.defeated ?? rule.cleared), path: [] };
    const words = `${verb} ${playable.nameOf(kind, address.id)}${whereabouts(playable, machine, address, seat)}`;
    yield { words, address, attempt: setting(reads[0]!, machine.get(reads[0]!) + 1) };
  } else if (rule.difficulty !== undefined) {
    const obstacle = machine.get(slots.monstersMet) ? { words: 'monsters have been met', final: true } : null;
    for (const [i, word] of DIFFICULTIES.entries())
      yield { words: `"difficulty ${word}"`, address: null, obstacle, attempt: setting(slots.difficulty, i) };
  } else if (rule.inCombat !== undefined || rule.fight !== undefined) {
    if (!isFighting) yield* fightsToCome(playable, machine);
    else if (rule.fight === undefined)
      yield* ['winning the fight', ...(combatOf(machine).fleeChance ? ['fleeing'] : [])].map(known);
    else if (rule.fight !== 'round') yield known('fighters falling, leaving or joining');
    else {
      const [low, high] = boundsOf(rule);
      const round = Fight.in(machine, machine.roomOf(seat))?.round ?? 0;
      yield known((wanted ? round < low : high < Infinity) ? 'more rounds' : 'a new fight');
    }
  } else if (rule.carries === undefined) {
    if (rule.equipped === undefined) yield* wearAndTear(playable, machine, unmet);
    if (rule.hasStatus === undefined) yield* gearChanges(playable, machine, seat);
  }
}
