import { isAtLiberty } from '../../engine/machine/choices.ts';
import { nearestCopy } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { hindrancesTo, roomHolding } from '../../engine/machine/reach.ts';
import { mayMove } from '../../engine/moves.ts';
import { Spelling } from '../../engine/parser/spelling.ts';
import { openTurn } from '../../engine/turn/turn.ts';
import type { Address } from '../../format/kinds.ts';
import { addressUnder } from '../../format/kinds.ts';
import { asId } from '../../format/tokens.ts';
import { ALWAYS, NEVER } from '../../program/build.ts';
import { choiceMadeBy, isAction } from '../../program/command.ts';
import { atomsOf, boundOf, writtenIn } from '../../program/footprint.ts';
import type { Condition } from '../../program/nodes.ts';
import type { Guard, Operator } from '../../program/program.ts';
import { nounsOf } from '../../program/routines.ts';
import { QUEST_STATES } from '../../program/variable.ts';
import { verbOf } from '../../rules/verbs/table.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { partLeadsOf } from './part-leads.ts';
import { holds, lowered, type Rival, replacedBy, rivalAmong, rivalForLine, rivalInstead } from './rivals.ts';
import { choiceObstacles } from './scene-obstacles.ts';
import type { Fork, Site } from './sites.ts';
import { sitesOf } from './sites.ts';
import { dataAt, sourceInWords } from './source-words.ts';

/** What keeps a rule from running just now. */
export interface Obstacle {
  words: string;
  /** Nothing that happens in this game can lift it. */
  final: boolean;
}

/** A longer one reads better as the tree that the remedy leads to. */
const LONGEST_CONDITION = 80;

export const passing = (words: string): Obstacle => ({ words, final: false });
export const final = (words: string): Obstacle => ({ words, final: true });

function behind({ words, always }: Rival): Obstacle {
  return { words: `${words} ${always ? 'always ' : ''}comes first`, final: always };
}

/** If any of them is final, only that. */
export function asOne(obstacles: Obstacle[]): Obstacle | null {
  const words = [...new Set(obstacles.map((obstacle) => obstacle.words))].join('; ');
  return obstacles.find((obstacle) => obstacle.final) ?? (words ? passing(words) : null);
}

function inWords(playable: PlayableWorld, conditions: Condition[]): string | undefined {
  const words = conditions.map(
    (each) => each.op === 'written' && describeRule('condition', each.rule, { nameOf: playable.nameOf }),
  );
  return words.length > 0 && words.every(Boolean) && words.join().length <= LONGEST_CONDITION
    ? words.join(' and ')
    : undefined;
}

function writtenOf(condition: Condition): Condition[] {
  return condition.op === 'written' ? [condition] : writtenIn(condition);
}

/** The first of the author's conditions that fails. */
export function unmet(playable: PlayableWorld, machine: Machine, condition: Condition, seat: number): Obstacle[] {
  if (holds(machine, condition, seat)) return [];
  const words = inWords(
    playable,
    writtenOf(condition)
      .filter((each) => !holds(machine, each, seat))
      .slice(0, 1),
  );
  const lacked = words
    ? undefined
    : atomsOf(condition).find((atom) => 'place' in atom && atom.place === 'hands' && !holds(machine, atom, seat));
  if (lacked && 'thing' in lacked)
    return [passing(`only once the player has ${playable.thingName(machine, lacked.thing)}`)];
  return [passing(words ? `only if ${words}` : 'only once its own conditions hold')];
}

/** The same for the `when` of a mapping in an optional part's entry, which the part tests itself. */
export function unmetAt(playable: PlayableWorld, machine: Machine, owner: Address, seat: number): Obstacle[] {
  return unmet(playable, machine, lowered(machine, dataAt(playable, addressUnder(owner, 'when'))), seat);
}

/** A guard on how far a trigger or a quest has got. Undefined for any other. */
function outOfStep(machine: Machine, { holds: condition }: Guard, seat: number): Obstacle | undefined {
  const { variable, bound = 0 } = atomsOf(condition).map(boundOf).at(-1) ?? {};
  if (!variable?.onlyRises) return undefined;
  const value = machine.get(variable, seat);
  if (variable.kind === 'quest') return { words: `the quest is ${QUEST_STATES[value]}`, final: value > bound };
  if (variable.kind === 'stage')
    return value > bound ? final('that stage is finished') : passing(`the quest is at stage ${value + 1}`);
  return machine.seatsWhere((_, other) => machine.get(variable, other) === 0)
    ? passing(`it has fired for ${machine.players[seat]}, and fires only once for each`)
    : final('it has fired, and fires only once');
}

function atFork(playable: PlayableWorld, machine: Machine, { routine }: Site, fork: Fork, seat: number): Obstacle[] {
  if ('percent' in fork && fork.percent === undefined) return [passing('by chance')];
  if ('percent' in fork)
    return fork.percent! < 100 ? [{ words: `a chance of ${fork.percent}%`, final: fork.percent === 0 }] : [];
  if ('guard' in fork) {
    const { guard } = fork;
    if (holds(machine, guard.holds, seat) === fork.holds) return [];
    const { answer } = guard;
    if (answer && !fork.holds) return unmet(playable, machine, answer.when, seat);
    if (answer)
      return [
        { words: `${sourceInWords(playable, answer.address)} is answered by "on"`, final: answer.when === ALWAYS },
      ];
    if (!fork.holds) return [passing('only where it is refused')];
    const { subject, target } = 'command' in routine ? routine.command : { subject: -1, target: -1 };
    const because = guard.because?.replace(/\{(thing|second)\}/g, (_, which) =>
      playable.thingName(machine, which === 'thing' ? subject : target),
    );
    if (because) return [{ words: because, final: guard.holds === NEVER }];
    const spent = outOfStep(machine, guard, seat);
    return spent ? [spent] : unmet(playable, machine, guard.holds, seat);
  }
  const { earlier, own } = fork;
  const itself = own ? unmet(playable, machine, own.when, seat) : [];
  const rival = rivalAmong(machine, earlier, seat);
  if (!rival || (!rival.always && itself.length > 0)) return itself;
  const { when, because, address } = earlier[rival.index]!;
  const unaddressed = when === ALWAYS || writtenOf(when).length > 0 ? 'only if its "if" fails' : 'not as things stand';
  if (!because) return [address ? behind(rival) : { words: unaddressed, final: when === ALWAYS }];
  const condition = inWords(playable, writtenOf(when));
  return [{ words: condition ? `${because} while ${condition}` : because, final: rival.always }];
}

/** Why a player who came to a command's things still could not name them. */
function outOfReach(playable: PlayableWorld, machine: Machine, operator: Operator, seat: number): Obstacle[] {
  if (holds(machine, operator.needs, seat)) return [];
  const { program } = machine.world;
  const { command } = operator;
  const nouns = isAction(command)
    ? (program.actions[command.subject]!.phrases[0]?.things ?? [])
    : nounsOf(program, command);
  return nouns.flatMap((noun, i) => {
    // Its guard says all that there is to say.
    if (i === 0 && operator.needsHeld) return [];
    const thing = isAction(command) ? nearestCopy(machine, seat, noun) : noun;
    return hindrancesInWords(playable, machine, thing, seat, true).map(passing);
  });
}

/** @param whereItIs Also that it is somewhere else, which a caller may have shown already. */
export function hindrancesInWords(
  playable: PlayableWorld,
  machine: Machine,
  thing: number,
  seat: number,
  whereItIs: boolean,
): string[] {
  const name = playable.thingName(machine, thing);
  return hindrancesTo(machine, seat, thing).flatMap((hindrance) => {
    if (hindrance === 'dark')
      return `it is dark in ${playable.nameOf('room', machine.world.rooms[machine.roomOf(seat)]!.id)}`;
    if (hindrance !== 'elsewhere') return `${playable.thingName(machine, hindrance)} is closed`;
    if (!whereItIs) return [];
    const place = machine.layout.describePlace(machine.placeOf(thing));
    return !place
      ? `${name} is out of play`
      : place.in === 'player'
        ? `${machine.players[place.index]} holds ${name}`
        : `${name} is elsewhere`;
  });
}

/** Where a player would have to be for a site: by its exit or its `instead`, or by the things that its line names. */
export function venueOf(machine: Machine, { routine, address }: Site, seat: number): number | undefined {
  const { layout, program } = machine.world;
  if ('except' in routine) return layout.indexOf('room', routine.address.id);
  if (!('command' in routine)) return undefined;
  if (routine.room >= 0) return routine.room;
  if (address.kind === 'room') return layout.indexOf('room', address.id);
  const { command } = routine;
  if (command.receiver >= 0) return machine.roomOf(command.receiver);
  const nouns = nounsOf(program, command).slice(Number(routine.needsHeld));
  const rooms = nouns.map((noun) =>
    roomHolding(machine, isAction(command) ? nearestCopy(machine, seat, noun) : noun, machine.roomOf(seat)),
  );
  return rooms.includes(machine.roomOf(seat)) ? machine.roomOf(seat) : rooms.find((room) => room >= 0);
}

/** Puts the view as a player's command would find it: in that room, in a turn of theirs. The caller rolls it back. */
export function standIn(machine: Machine, room: number | undefined, seat: number): void {
  if (room !== undefined) machine.set(machine.layout.room.slot + seat, room);
  openTurn(machine, seat);
}

/** What stands before a site, and for a command the line that gives it. */
export function obstaclesOf(
  playable: PlayableWorld,
  machine: Machine,
  site: Site,
  seat: number,
  venue = venueOf(machine, site, seat),
): { obstacles: Obstacle[]; line?: string } {
  const { routine, forks, address } = site;
  const obstacles = partLeadsOf(machine).flatMap((leads) => leads.obstacles(playable, machine, address, seat));
  const choice =
    'command' in routine ? machine.world.program.scenes?.choices[choiceMadeBy(routine.command)] : undefined;
  if (choice) {
    obstacles.push(...choiceObstacles(machine, choice, seat), ...unmet(playable, machine, choice.when, seat));
    return {
      obstacles: [...obstacles, ...forks.flatMap((fork) => atFork(playable, machine, site, fork, seat))],
      line: asId(choice.id),
    };
  }
  const mark = machine.journal.length;
  let line: string | undefined;
  if ('command' in routine || 'except' in routine) standIn(machine, venue, seat);
  const own = 'when' in routine ? unmet(playable, machine, routine.when, seat) : [];
  if ('command' in routine) {
    const { command } = routine;
    const spelling = new Spelling(machine);
    line = spelling.lineFor(seat, command);
    const rival = line === undefined ? rivalForLine(machine, spelling, command, seat) : undefined;
    const instead = replacedBy(playable, machine, command, seat);
    const before = [
      ...(rival ? [behind(rival)] : []),
      ...outOfReach(playable, machine, routine, seat),
      ...(instead ? [passing(`${instead} replaces it`)] : []),
    ];
    obstacles.unshift(...before);
    if (isAction(command))
      own.push(...unmet(playable, machine, machine.world.program.actions[command.subject]!.when, seat));
    const { own: action } = verbOf(machine.world.program, command) ?? {};
    if (action && line === undefined) own.push(...unmet(playable, machine, routine.given, seat));
    if (!isAtLiberty(machine, seat)) own.push(passing('only once the player is out of this scene'));
    if (!mayMove(machine, seat)) own.push(passing(`on ${machine.players[seat]}'s turn`));
  } else if ('except' in routine) {
    const rival = rivalInstead(machine, routine.address, seat);
    if (rival && (rival.always || own.length === 0)) own.splice(0, 1, behind(rival));
  }
  const guards = forks.filter((fork) => 'guard' in fork);
  const at = (fork: Fork): Obstacle[] => atFork(playable, machine, site, fork, seat);
  obstacles.push(...guards.flatMap(at), ...own, ...forks.slice(guards.length).flatMap(at));
  if ('command' in routine && line === undefined && obstacles.length === 0)
    obstacles.push(passing('no line gives that command'));
  machine.rollBack(mark);
  return { obstacles, line };
}

/** What stands between the player and the rule at an address. */
export function obstacleAt(playable: PlayableWorld, machine: Machine, address: Address, seat: number): Obstacle | null {
  const ways = sitesOf(machine)
    .at(address)
    .map((site) => asOne(obstaclesOf(playable, machine, site, seat).obstacles));
  if (ways.length === 0)
    return asOne(partLeadsOf(machine).flatMap((leads) => leads.obstacles(playable, machine, address, seat)));
  return ways.includes(null) ? null : (ways.find((way) => !way!.final) ?? ways[0]!);
}
