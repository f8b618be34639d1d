import { EndlessTurn } from '../engine/arrival.ts';
import type { Test } from '../engine/compiled.ts';
import { copiesIn, nearestCopy } from '../engine/copies.ts';
import { NOWHERE, QuestState, type Variable } from '../engine/layout.ts';
import type { Machine } from '../engine/machine.ts';
import { RuleCompiler } from '../engine/rule-compiler.ts';
import type { Rule } from '../format/fields.ts';
import { type Address, addressUnder, type Kind } from '../format/kinds.ts';
import { ruleShape } from '../load/shape.ts';
import { ruleKinds } from '../rules/catalogue.ts';
import { type Hitch, hitchOf } from './hitches.ts';
import { lensesOf } from './part-lens.ts';
import { sourceInWords } from './source-words.ts';
import type { Stage } from './stage.ts';

/** Words that lead to a place in the world. */
export interface Lead {
  words: string;
  address: Address | null;
}

export interface Remedy extends Lead {
  hitch: Hitch | null;
}

/** A condition that stands in the way, as it was compiled. */
export interface Obstacle {
  rule: Rule;
  test: Test;
  reads: Variable[];
  seat: number;
  /** The result that it would need to have. */
  wanted: boolean;
  /** Inside a turn, the rules that are still to run in it, by `addressKey`. Nothing holds those up. */
  coming: ReadonlySet<string>;
}

/** One more is looked for than is shown, to know whether there are more. */
export const MOST_REMEDIES = 6;

export interface Candidate extends Lead {
  /** Absent for what is known to help, and takes too much play to try. */
  attempt?(machine: Machine, seat: number): void;
  /** What holds it up, where its address doesn't tell. */
  hitch?: Hitch | null;
}

function namedIn(rule: Rule): { kind: Kind; id: string }[] {
  return ruleShape(ruleKinds.condition.of(rule)!).fields.flatMap(({ key, shape }) =>
    shape.type === 'ref' && rule[key] !== undefined ? { kind: shape.kind, id: String(rule[key]) } : [],
  );
}

/** Where the thing that a command needs is now, so that the author needn't look it up. */
export function whereabouts(stage: Stage, machine: Machine, address: Address, seat: number, place?: number): string {
  const { kind, id } = address;
  const { layout } = machine;
  if (kind !== 'item' && kind !== 'npc')
    return lensesOf(machine)
      .map((lens) => lens.whereabouts(stage, machine, address))
      .join('');
  const where = layout.describePlace(
    place ??
      (kind === 'npc'
        ? machine.get(layout.npcPlace(id))
        : machine.placeOf(nearestCopy(machine, seat, layout.indexOf('item', id)))),
  );
  if (!where) return ' (out of play)';
  if (where.in === 'player') return '';
  const { rooms, items } = machine.world;
  return ` (${where.in === 'room' ? stage.nameOf('room', rooms[where.index]!.id) : `in ${stage.nameOf('item', items[where.index]!.id)}`})`;
}

/** The effects and exits that act on what the condition names. */
export function* authored(stage: Stage, machine: Machine, { rule, seat }: Obstacle): Generator<Candidate> {
  const { world, layout } = machine;
  for (const { kind, id } of namedIn(rule)) {
    for (const { entry, ref } of stage.mentionsOf(kind, id)) {
      const isExit = ref.path[0] === 'exits' && ref.path.length === 4;
      // A part's entry may name what it gives in a field of its own, such as a monster's drops.
      const isEffect = typeof ref.path.at(-2) === 'number' && ruleKinds.effect.of(ref.owner) !== undefined;
      const given =
        kind === 'item'
          ? { giveItem: id }
          : kind === 'status'
            ? { giveStatus: id, target: rule.of && rule.of !== 'player' ? 'monsters' : 'player' }
            : undefined;
      const effect = isExit ? { moveTo: id } : ref.via === 'item' ? { removeItem: id } : isEffect ? ref.owner : given;
      const acts =
        isExit || ref.via === 'item' || ((ref.use === 'writes' || ref.use === 'leads') && entry.kind !== 'game');
      if (!acts || !effect) continue;
      const address = { kind: entry.kind, id: entry.id, path: ref.path.slice(0, -1) };
      const words = sourceInWords(stage, address) + whereabouts(stage, machine, address, seat);
      yield { words, address, attempt: new RuleCompiler(world.source, layout).effect(effect) };
    }
  }
}

/** A part's conditions read values that they don't name, so each of that part's effects is a candidate. */
function* effectsOfPart(stage: Stage, machine: Machine, { rule, seat }: Obstacle): Generator<Candidate> {
  const { part } = ruleKinds.condition.of(rule)!;
  for (const { effect, address } of part ? stage.effectsOf(part) : []) {
    const words = sourceInWords(stage, address) + whereabouts(stage, machine, address, seat);
    yield { words, address, attempt: new RuleCompiler(machine.world.source, machine.layout).effect(effect) };
  }
}

/** An item's place stands for those of all its copies. One copy from each place is enough to try. */
function withCopies(machine: Machine, variable: Variable): Variable[] {
  const { layout } = machine;
  const copies = variable.kind === 'item' ? layout.copiesOf(variable.slot - layout.firstThing) : undefined;
  if (!copies) return [variable];
  return [...new Map(copies.map((copy) => [machine.placeOf(copy), copy])).values()].map((copy) => ({
    ...variable,
    slot: layout.firstThing + copy,
  }));
}

/** What the built-in verbs and a quest's own stages do to a value. */
function* builtIn(stage: Stage, machine: Machine, variable: Variable, { rule, seat }: Obstacle): Generator<Candidate> {
  const { layout, world } = machine;
  const { kind, id, slot } = variable;
  const setTo = (value: number, words: string, address: Address | null): Candidate => ({
    words,
    address,
    attempt: () => machine.set(slot + variable.stride * seat, value),
  });
  const now = machine.get(variable, seat);
  if (variable === layout.turns) yield setTo(now + 1, 'any turn, such as "wait"', null);
  else if (variable === layout.playersLeft && now > 1)
    yield setTo(now - 1, 'a personal ending for another player', null);
  else if (kind === 'actor')
    yield setTo(
      now === seat ? (seat + 1) % layout.seats : seat,
      now === seat ? "another player's command" : 'a command of this player',
      null,
    );
  else if (kind === 'entered' && now) yield setTo(0, 'any turn spent elsewhere, or staying', null);
  else if (kind === 'room' && !ruleKinds.condition.of(rule)!.part) {
    const here = world.rooms[now]!;
    const there = namedIn(rule).find((named) => named.kind === 'item' || named.kind === 'npc');
    const place = there && layout.describePlace(machine.get(layout.find(there.kind as 'item' | 'npc', there.id)!));
    const room = place?.in === 'container' ? layout.describePlace(machine.placeOf(place.index)) : place;
    if (room?.in === 'room')
      yield setTo(room.index, `going to ${stage.nameOf('room', world.rooms[room.index]!.id)}`, {
        kind: 'room',
        id: world.rooms[room.index]!.id,
        path: [],
      });
    for (const { label, ways } of here.exits.values()) {
      const address: Address = { kind: 'room', id: here.id, path: ['exits', label] };
      if (rule.inRoom === undefined || rule.inRoom === here.id)
        for (const [way, { to }] of ways.entries())
          if (to >= 0) yield setTo(to, sourceInWords(stage, address), addressUnder(address, way));
    }
  } else if (kind === 'item' || kind === 'switch') {
    const address: Address = { kind: 'item', id, path: [] };
    const item = world.items[layout.indexOf('item', id)]!;
    const name = stage.nameOf('item', id);
    const where = whereabouts(stage, machine, address, seat, kind === 'item' ? now : undefined);
    if (kind === 'switch') {
      if (item.switchOff) yield setTo(1 - now, `use ${name}${where}`, address);
      return;
    }
    const holder = layout.describePlace(now);
    if (holder?.in === 'player' && holder.index !== seat)
      yield setTo(layout.heldBy(seat), `${machine.players[holder.index]} giving ${name}`, address);
    else if (holder && item.portable) yield setTo(layout.heldBy(seat), `take ${name}${where}`, address);
    if (!holder || (holder.in !== 'player' && !item.portable)) return;
    if (item.isUsedUp) yield setTo(NOWHERE, `use ${name}${where}`, address);
    if (typeof rule.container === 'string')
      yield setTo(
        layout.placeNamed(undefined, rule.container),
        `put ${name} in ${stage.nameOf('item', rule.container)}`,
        address,
      );
    else if (typeof rule.room === 'string')
      yield setTo(layout.placeNamed(rule.room), `drop ${name} in ${stage.nameOf('room', rule.room)}`, address);
    else if (holder.in === 'player') yield setTo(layout.inRoom(machine.roomOf(seat)), `drop ${name}`, address);
  } else if (kind === 'quest' && now <= QuestState.active) {
    const quest = world.quests[layout.indexOf('quest', id)]!;
    const own = (state: number, ...path: Address['path']): Candidate =>
      setTo(state, sourceInWords(stage, { kind, id, path }), { kind, id, path });
    if (now === QuestState.inactive && quest.startWhen) yield own(QuestState.active, 'startWhen');
    if (quest.failWhen) yield own(QuestState.failed, 'failWhen');
    const left = machine.values[quest.stageSlot]!;
    if (left < quest.stages.length && quest.stages.slice(left).every(({ when }) => when))
      yield own(QuestState.completed, 'stages', left);
  }
}

export function addressKey({ kind, id, path }: Address): string {
  return JSON.stringify([kind, id, ...path]);
}

function rankOf({ hitch }: Remedy): number {
  return hitch ? 1 + Number(hitch.final) : 0;
}

/**
 * What could give a condition the wanted result. Each candidate is tried on the engine and taken back, so nothing is
 * offered that wouldn't help from this very state. Those that nothing holds up come first. Whether the player
 * can get to one is the solver's question.
 */
export function remediesFor(stage: Stage, machine: Machine, obstacle: Obstacle): Remedy[] {
  const { rule, test, reads, seat, wanted } = obstacle;
  const { distance, part } = ruleKinds.condition.of(rule)!;
  const lens = lensesOf(machine).find((each) => each.part === part);
  // Of several copies, each that the player parts with is a step.
  const copiesHeld = (): number =>
    rule.hasItem === undefined
      ? 0
      : copiesIn(machine, machine.layout.indexOf('item', String(rule.hasItem)), machine.layout.heldBy(seat)).length;
  const gap = (): number =>
    (lens?.gap(rule, machine, seat) ?? distance?.(rule, machine.get(reads[0]!, seat)) ?? -copiesHeld()) *
    (wanted ? 1 : -1);
  const gapNow = gap();
  const helps = ({ attempt }: Candidate): boolean => {
    if (!attempt) return true;
    try {
      attempt(machine, seat);
      return test(machine, seat) === wanted || gap() < gapNow;
    } catch (error) {
      if (error instanceof EndlessTurn || error instanceof RangeError) return false;
      throw error;
    } finally {
      machine.rollBack(0);
      machine.arrivalCount = 0;
      machine.finishes.clear();
    }
  };
  const remedies = new Map<string, Remedy>();
  let possible = 0;
  for (const candidates of [
    ...reads
      .flatMap((read) => withCopies(machine, read))
      .map((variable) => builtIn(stage, machine, variable, obstacle)),
    lens?.candidates(stage, machine, obstacle) ?? [],
    authored(stage, machine, obstacle),
    effectsOfPart(stage, machine, obstacle),
  ]) {
    for (const candidate of candidates) {
      if (possible > MOST_REMEDIES) break;
      const { words, address } = candidate;
      const known = remedies.get(words);
      if (known?.hitch === null || !helps(candidate)) continue;
      const free = !address || obstacle.coming.has(addressKey(address));
      const hitch =
        candidate.hitch !== undefined ? candidate.hitch : free ? null : hitchOf(stage, machine, address, seat);
      const remedy = { words, address, hitch };
      if (known && rankOf(known) <= rankOf(remedy)) continue;
      if (!remedy.hitch?.final && (!known || known.hitch?.final)) possible++;
      remedies.set(words, remedy);
    }
  }
  return [...remedies.values()].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_REMEDIES + 1);
}
