import { nearestCopy } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { roomHolding } from '../../engine/machine/reach.ts';
import { topicsOf } from '../../engine/machine/topics.ts';
import { idLineOf } from '../../engine/parser/format-2/id-line.ts';
import { lineOf } from '../../engine/parser/spelling.ts';
import type { Address } from '../../format/kinds.ts';
import { isAction, NOT_HERE } from '../../program/command.ts';
import { atomsOf, boundOf, forEachStatement } from '../../program/footprint.ts';
import type { Atom } from '../../program/nodes.ts';
import type { Operator } from '../../program/program.ts';
import type { SceneSlots } from '../../program/scene-slots.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import { lineInWords } from '../../rules/grammar/id-lines.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Obstacle } from './obstacles.ts';
import { partLeadsOf } from './part-leads.ts';
import type { Lead, Unmet } from './remedies.ts';
import type { Site } from './sites.ts';
import { sitesOf } from './sites.ts';
import { sourceInWords } from './source-words.ts';

/** Something that may turn a condition. */
export interface Candidate extends Lead {
  /** Absent for what is known to help, and takes too much play to try. */
  attempt?(machine: Machine, seat: number): void;
  /** What holds it up, where its site or its address doesn't tell. */
  obstacle?: Obstacle | null;
  site?: Site;
  /** The player who would do it, if another; the room in which it would help, if only one. */
  actor?: number;
  venue?: number;
}

function placeInWords(playable: PlayableWorld, machine: Machine, thing: number): string {
  const where = machine.layout.describePlace(machine.placeOf(thing));
  if (!where) return ' (out of play)';
  if (where.in === 'player') return '';
  const room = where.in === 'room' && playable.nameOf('room', machine.world.rooms[where.index]!.id);
  return ` (${room || `in ${playable.thingName(machine, where.index)}`})`;
}

/** Where the thing that a command needs is now, so that the author needn't look it up. */
export function whereabouts(playable: PlayableWorld, machine: Machine, address: Address, seat: number): string {
  const { kind, id } = address;
  if (kind === 'item' || kind === 'npc')
    return placeInWords(playable, machine, nearestCopy(machine, seat, machine.layout.thing(id, kind)));
  return partLeadsOf(machine)
    .map((leads) => leads.whereabouts(playable, machine, address))
    .join('');
}

/** A command on a thing, in the author's names for things. */
function commandInWords(
  playable: PlayableWorld,
  machine: Machine,
  operator: Operator,
  venue: number | undefined,
): string {
  const { verb, subject, target, receiver, words } = operator.command;
  const { world, players } = machine;
  const topic = topicsOf(world, subject).find(({ keys }) => keys[0] === words)?.id;
  const second = target === NOT_HERE ? (players[receiver] ?? topic) : playable.nounFor(machine, target);
  const line = machine.layout.options.writesIds
    ? lineInWords(world.source, idLineOf(machine, 0, operator.command))
    : lineOf(verb, subject === NOT_HERE ? undefined : playable.nounFor(machine, subject), second);
  if (venue !== undefined) return `${line} (${playable.nameOf('room', world.rooms[venue]!.id)})`;
  if (subject === NOT_HERE) return line;
  return line + placeInWords(playable, machine, operator.needsHeld && target !== NOT_HERE ? target : subject);
}

export function candidateAt(
  playable: PlayableWorld,
  machine: Machine,
  site: Site,
  seat: number,
  room?: number,
): Candidate | undefined {
  const { routine, statement, address, isEffect } = site;
  const { layout, world } = machine;
  const run = world.closures.run([statement]);
  if (!('command' in routine) || isAction(routine.command) || routine.room >= 0 || address.kind === 'scene')
    return {
      words: sourceInWords(playable, address) + whereabouts(playable, machine, address, seat),
      address,
      site,
      attempt: run,
    };

  const { subject, receiver } = routine.command;
  if (subject === NOT_HERE)
    return {
      words: commandInWords(
        playable,
        machine,
        routine,
        address.kind === 'room' ? layout.indexOf('room', address.id) : undefined,
      ),
      address: address.kind === 'game' ? null : address,
      site,
      attempt: run,
    };
  // `put` takes its thing first, only to part with it.
  if (routine.command.verb === 'put' && !isEffect && statement.op === 'move' && statement.to === 'hands')
    return undefined;
  const place = machine.placeOf(subject);
  const holder = layout.describePlace(place);
  const actor = holder?.in === 'player' && routine.needsHeld ? holder.index : seat;
  // No verb brings a thing into play, takes it from another's hands, or hands it to whoever has it.
  const isAway = place === NOWHERE || (holder?.in === 'player' && holder.index !== actor);
  if ((isAway && !isEffect) || receiver === actor || !machine.isPlaying(receiver < 0 ? actor : receiver))
    return undefined;
  const venue = statement.op === 'move' && statement.to === 'here' ? room : undefined;
  return {
    words: `${actor === seat ? '' : `${machine.players[actor]}: `}${commandInWords(playable, machine, routine, venue)}`,
    address,
    site,
    actor,
    venue,
    attempt() {
      if (venue !== undefined) machine.set(layout.room.slot + actor, venue);
      run(machine, actor);
    },
  };
}

/** The room that a condition wants the player or a thing in. */
function roomNamedBy({ layout }: Machine, atom: Atom): number | undefined {
  const simple = boundOf(atom);
  if (simple?.variable === layout.room) return simple.bound;
  const where = atom.op === 'at' && typeof atom.place === 'number' ? layout.describePlace(atom.place) : null;
  return where?.in === 'room' ? where.index : undefined;
}

function startsScene({ statement }: Site, scenes: SceneSlots, scene: string): boolean {
  let starts = false;
  forEachStatement([statement], (inner) => {
    starts ||=
      inner.op === 'set' &&
      inner.variable === scenes.pending &&
      inner.to.op === 'number' &&
      inner.to.value === scenes.numberOf(scene);
  });
  return starts;
}

/** The sites that change a variable. Of those that move the player, the ways into the room that is named and out of this one. */
export function* writersOf(
  playable: PlayableWorld,
  machine: Machine,
  variable: Variable,
  { written, seat }: Unmet,
): Generator<Candidate> {
  const sites = sitesOf(machine);
  const room = atomsOf(written).map((atom) => roomNamedBy(machine, atom))[0];
  if (variable.kind === 'starts') {
    const { scenes } = machine.layout;
    for (const site of sites.writersOf(scenes!.pending).filter((each) => startsScene(each, scenes!, variable.id))) {
      const candidate = candidateAt(playable, machine, site, seat);
      if (candidate)
        yield { ...candidate, attempt: () => machine.set(variable.slot + seat, machine.get(variable, seat) + 1) };
    }
    return;
  }
  let found = sites.writersOf(variable);
  if (variable === machine.layout.room) {
    const here = machine.roomOf(seat);
    const beyond = [...machine.world.rooms[here]!.exits.values()].flatMap(({ ways }) => ways.map(({ to }) => to));
    const waysOut = [...new Set(beyond)].flatMap((to) =>
      sites.arrivalsIn(to).filter(({ routine }) => 'command' in routine && routine.room === here),
    );
    found = ruleKinds.condition.of(written.rule)!.part ? [] : [...waysOut, ...sites.arrivalsIn(room ?? -1)];
  }
  for (const site of found) {
    const candidate = candidateAt(playable, machine, site, seat, room);
    if (candidate) yield candidate;
  }
}

/** What a turn itself does to a variable, with no statement; and walking, which takes many. */
export function* byTakingTurns(
  playable: PlayableWorld,
  machine: Machine,
  variable: Variable,
  { written, seat }: Unmet,
): Generator<Candidate> {
  const { layout, world } = machine;
  const setTo = (value: number, words: string, address: Address | null = null): Candidate => ({
    words,
    address,
    obstacle: null,
    attempt: () => machine.set(variable.slot + variable.stride * seat, value),
  });
  const now = machine.get(variable, seat);
  if (variable === layout.turns) yield setTo(now + 1, 'any turn, such as "wait"');
  else if (variable === layout.playersLeft && now > 1) yield setTo(now - 1, 'a personal ending for another player');
  else if (variable === layout.actor)
    yield now === seat
      ? setTo((seat + 1) % layout.seats, "another player's command")
      : setTo(seat, 'a command of this player');
  else if (variable.kind === 'entered' && now) yield setTo(0, 'any turn spent elsewhere, or staying');
  else if (variable === layout.room) {
    for (const atom of atomsOf(written)) {
      const room = 'thing' in atom ? roomHolding(machine, nearestCopy(machine, seat, atom.thing)) : -1;
      const id = world.rooms[room]?.id;
      if (id !== undefined)
        yield setTo(room, `going to ${playable.nameOf('room', id)}`, { kind: 'room', id, path: [] });
    }
  }
}
