import { nativeCondition } from '../../engine/compiler/native.ts';
import type { Test } from '../../engine/machine/compiled.ts';
import { copiesIn } from '../../engine/machine/copies.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { EndlessTurn } from '../../engine/turn/arrival.ts';
import { finishTurn } from '../../engine/turn/turn.ts';
import { type Address, addressKey } from '../../format/kinds.ts';
import { isAction } from '../../program/command.ts';
import { atomsOf, boundOf } from '../../program/footprint.ts';
import type { Variable } from '../../program/layout.ts';
import type { Atom, Written } from '../../program/nodes.ts';
import { ruleKinds } from '../../rules/catalogue.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { byTakingTurns, type Candidate, candidateAt, writersOf } from './candidates.ts';
import { asOne, final, type Obstacle, obstacleAt, obstaclesOf, passing, standIn, venueOf } from './obstacles.ts';
import { partLeadsOf } from './part-leads.ts';
import { effectsOfPart } from './sites.ts';

/** Words that lead to a place in the world. */
export interface Lead {
  words: string;
  address: Address | null;
}

export interface Remedy extends Lead {
  obstacle: Obstacle | null;
  /** For a command that nothing holds up: who would type what, and in which room. */
  move?: { seat: number; line: string; room: string };
}

/** A condition that stands in the way. */
export interface Unmet {
  written: Written;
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

/** How far an atom is from holding, where that comes a step at a time. The less, the nearer. */
function gapOf(machine: Machine, atom: Atom, seat: number): number {
  const { layout, world } = machine;
  if (atom.op === 'compare' && atom.relation !== '=') {
    const [left, right] = [atom.left, atom.right].map((value) => world.closures.value(value)(machine, seat));
    return (left! - right!) * (atom.relation === '<=' ? 1 : -1);
  }
  // Of several copies, each that the player parts with is a step.
  if (atom.op === 'at' && atom.place === 'hands') return -copiesIn(machine, atom.thing, layout.heldBy(seat)).length;
  if (atom.op !== 'native') return 0;
  const { part, distance } = nativeCondition(atom);
  const leads = partLeadsOf(machine).find((each) => each.part === part);
  return leads?.gap(atom.rule, machine, seat) ?? distance?.(atom.rule, machine.get(atom.reads[0]!, seat)) ?? 0;
}

/** For a condition on one counter that no value within its bounds can satisfy: the end of them that is in the way. */
function limitOf(
  machine: Machine,
  { written, reads: [counter, other], test, seat, wanted }: Unmet,
): 'min' | 'max' | undefined {
  const bounds = atomsOf(written).map((atom) => boundOf(atom)?.bound ?? Number.NaN);
  if (counter?.kind !== 'counter' || other || bounds.some(Number.isNaN)) return undefined;
  const { slot, stride, min, max } = counter;
  const works = (value: number): boolean => {
    machine.set(slot + stride * seat, value);
    const result = test(machine, seat) === wanted;
    machine.rollBack(0);
    return result;
  };
  const values = bounds
    .flatMap((bound) => [bound - 1, bound, bound + 1])
    .filter((value) => value === (value | 0) && works(value));
  if (values.length === 0 || values.some((value) => value >= min && value <= max)) return undefined;
  return values[0]! > max ? 'max' : 'min';
}

function rankOf({ obstacle }: Remedy): number {
  return obstacle ? 1 + Number(obstacle.final) : 0;
}

/** Runs something on the view, asks about the result, and takes it back. Undefined where it would never end. */
function trying(machine: Machine, act: () => void, ask: () => boolean): boolean | undefined {
  try {
    act();
    return ask();
  } catch (error) {
    if (error instanceof EndlessTurn || error instanceof RangeError) return undefined;
    throw error;
  } finally {
    machine.rollBack(0);
    machine.arrivalCount = 0;
    machine.finishes.clear();
  }
}

/**
 * What could give a condition the wanted result. Each candidate is tried on the engine and taken back, so nothing is
 * offered that wouldn't help from this very state; a command that nothing holds up is played for a whole turn. Those come
 * first. Whether the player can get to one is the solver's question.
 */
export function remediesFor(playable: PlayableWorld, machine: Machine, unmet: Unmet): Remedy[] {
  const { written, test, reads, seat, wanted, coming } = unmet;
  const atoms = atomsOf(written);
  const gap = (): number => Math.max(...atoms.map((atom) => gapOf(machine, atom, seat))) * (wanted ? 1 : -1);
  const limit = limitOf(machine, unmet);
  // A counter that has come to its limit moves no more, and what moves it should still be named.
  const offLimit = (): void => {
    const { slot, stride, min, max } = reads[0]!;
    machine.set(
      slot + stride * seat,
      limit === 'max'
        ? Math.min(machine.get(reads[0]!, seat), max - 1)
        : Math.max(machine.get(reads[0]!, seat), min + 1),
    );
  };
  if (limit) offLimit();
  const gapNow = gap();
  machine.rollBack(0);
  const hasHelped = (): boolean => test(machine, seat) === wanted || gap() < gapNow;
  const helps = ({ attempt }: Candidate): boolean =>
    !attempt ||
    trying(
      machine,
      () => {
        if (limit) offLimit();
        attempt(machine, seat);
      },
      hasHelped,
    ) === true;

  const remedyOf = ({ words, address, obstacle, site, actor = seat, venue }: Candidate): Remedy => {
    if (limit) return { words, address, obstacle: final(`the ${limit} of ${reads[0]!.id} is ${reads[0]![limit]}`) };
    if (obstacle !== undefined) return { words, address, obstacle };
    if (address && coming.has(addressKey(address))) return { words, address, obstacle: null };
    if (!site) return { words, address, obstacle: address && obstacleAt(playable, machine, address, seat) };
    const room = venue ?? venueOf(machine, site, actor) ?? machine.roomOf(actor);
    const { obstacles, line } = obstaclesOf(playable, machine, site, actor, room);
    const { routine } = site;
    if (obstacles.length > 0 || line === undefined || !('command' in routine) || coming.size > 0)
      return { words, address, obstacle: asOne(obstacles) };
    const play = (): void => {
      standIn(machine, room, actor);
      machine.agenda.wakeAll();
      finishTurn(machine, 0, actor, routine.command);
    };
    const works = trying(machine, play, hasHelped);
    if (!works)
      return {
        words,
        address,
        obstacle: passing(works === false ? 'the rest of that turn undoes it' : 'that turn would never end'),
      };
    const move = { seat: actor, line, room: machine.world.rooms[room]!.id };
    return { words: isAction(routine.command) ? `"${line}"` : words, address, obstacle: null, move };
  };

  const { part } = ruleKinds.condition.of(written.rule)!;
  // A part's conditions read values that they don't name, so each of that part's effects is a candidate.
  const ofPart = (part ? effectsOfPart(machine, part) : []).flatMap(
    ({ site }) => candidateAt(playable, machine, site, seat) ?? [],
  );
  const remedies = new Map<unknown, Remedy>();
  let possible = 0;
  for (const candidates of [
    ...reads.flatMap((variable) => [
      byTakingTurns(playable, machine, variable, unmet),
      writersOf(playable, machine, variable, unmet),
    ]),
    ...partLeadsOf(machine).map((leads) => leads.candidates(playable, machine, unmet)),
    ofPart,
  ]) {
    for (const candidate of candidates) {
      if (possible > MOST_REMEDIES) break;
      // An effect that several commands run, such as `drop` and `put`, is one remedy.
      const key =
        [...remedies].find(([, { words }]) => words === candidate.words)?.[0] ??
        (candidate.site?.isEffect ? candidate.site.statement : candidate.words);
      const known = remedies.get(key);
      if (known?.obstacle === null || !helps(candidate)) continue;
      const remedy = remedyOf(candidate);
      if (known && rankOf(known) <= rankOf(remedy)) continue;
      if (!remedy.obstacle?.final && (!known || known.obstacle?.final)) possible++;
      remedies.set(key, remedy);
    }
  }
  return [...remedies.values()].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_REMEDIES + 1);
}
