import type { Machine } from '../../engine/machine/machine.ts';
import { EndlessTurn } from '../../engine/turn/arrival.ts';
import { finishTurn } from '../../engine/turn/turn.ts';
import { type Address, addressKey } from '../../format/kinds.ts';
import { isAction } from '../../program/command.ts';
import type {} from '../../program/layout.ts';
import type { Written } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import { lineInWords } from '../../rules/grammar/id-lines.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { byTakingTurns, type Candidate, candidateAt, writersOf } from './candidates.ts';
import { distanceOf, type Limit, limitOf, stepBackFrom } from './distance.ts';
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
  reads: Variable[];
  seat: number;
  /** The result that it would need to have. */
  wanted: boolean;
  /** Inside a turn, the rules that are still to run in it, by `addressKey`. Nothing holds those up. */
  coming: ReadonlySet<string>;
}

/** One more is looked for than is shown, to know whether there are more. */
export const MOST_REMEDIES = 6;

function rankOf({ obstacle }: Remedy): number {
  return obstacle ? 1 + Number(obstacle.final) : 0;
}

/** Tries candidates for one condition on the engine, and takes each back. */
class Trials {
  private readonly limit: Limit | undefined;
  private readonly distanceNow: number;

  constructor(
    private readonly playable: PlayableWorld,
    private readonly machine: Machine,
    private readonly unmet: Unmet,
  ) {
    const { written, wanted, seat } = unmet;
    this.limit = limitOf(machine, written, wanted, seat);
    if (this.limit) stepBackFrom(machine, this.limit, seat);
    this.distanceNow = distanceOf(machine, written, wanted, seat);
    machine.rollBack(0);
  }

  /** Whether it would help if nothing held it up. */
  helps({ attempt }: Candidate): boolean {
    if (!attempt) return true;
    const { machine, limit, unmet } = this;
    const isNearer = this.isNearerAfter(() => {
      if (limit) stepBackFrom(machine, limit, unmet.seat);
      attempt(machine, unmet.seat);
    });
    return isNearer === true;
  }

  remedyOf(candidate: Candidate): Remedy {
    const { playable, machine, limit } = this;
    const { seat, coming } = this.unmet;
    const { words, address, site, actor = seat } = candidate;
    const heldUpBy = (obstacle: Obstacle | null): Remedy => ({ words, address, obstacle });
    if (limit) return heldUpBy(final(`the ${limit.end} of ${limit.counter.id} is ${limit.counter[limit.end]}`));
    if (candidate.obstacle !== undefined) return heldUpBy(candidate.obstacle);
    if (address && coming.has(addressKey(address))) return heldUpBy(null);
    if (!site) return heldUpBy(address && obstacleAt(playable, machine, address, seat));

    const room = candidate.venue ?? venueOf(machine, site, actor) ?? machine.roomOf(actor);
    const { obstacles, line } = obstaclesOf(playable, machine, site, actor, room);
    const { routine } = site;
    if (obstacles.length > 0 || line === undefined || !('command' in routine) || coming.size > 0)
      return heldUpBy(asOne(obstacles));

    const works = this.isNearerAfter(() => {
      standIn(machine, room, actor);
      machine.agenda.wakeAll();
      finishTurn(machine, 0, actor, routine.command);
    });
    if (!works)
      return heldUpBy(passing(works === false ? 'the rest of that turn undoes it' : 'that turn would never end'));
    const move = { seat: actor, line, room: machine.world.rooms[room]!.id };
    return {
      words: isAction(routine.command) ? `"${lineInWords(machine.world.source, line)}"` : words,
      address,
      obstacle: null,
      move,
    };
  }

  /** Undefined where the act would never end. */
  private isNearerAfter(act: () => void): boolean | undefined {
    const { machine } = this;
    const { written, wanted, seat } = this.unmet;
    try {
      act();
      return distanceOf(machine, written, wanted, seat) < this.distanceNow;
    } catch (error) {
      if (error instanceof EndlessTurn || error instanceof RangeError) return undefined;
      throw error;
    } finally {
      machine.rollBack(0);
      machine.arrivalCount = 0;
      machine.finishes.clear();
    }
  }
}

function* candidatesFor(playable: PlayableWorld, machine: Machine, unmet: Unmet): Generator<Candidate> {
  for (const variable of unmet.reads) {
    yield* byTakingTurns(playable, machine, variable, unmet);
    yield* writersOf(playable, machine, variable, unmet);
  }
  for (const leads of partLeadsOf(machine)) yield* leads.candidates(playable, machine, unmet);
  // A part's conditions read values that they don't name, so each of that part's effects is a candidate.
  const { part } = ruleKinds.condition.of(unmet.written.rule)!;
  for (const { site } of part ? effectsOfPart(machine, part) : []) {
    const candidate = candidateAt(playable, machine, site, unmet.seat);
    if (candidate) yield candidate;
  }
}

/**
 * What could give a condition the wanted result. Nothing is offered that wouldn't help from this very state, and a command
 * that nothing holds up has been played for a whole turn. Those come first. Whether the player can get to one is the
 * solver's question.
 */
export function remediesFor(playable: PlayableWorld, machine: Machine, unmet: Unmet): Remedy[] {
  const trials = new Trials(playable, machine, unmet);
  const remedies = new Map<unknown, Remedy>();
  let possible = 0;
  for (const candidate of candidatesFor(playable, machine, unmet)) {
    // An effect that several commands run, such as `drop` and `put`, is one remedy.
    const key =
      [...remedies].find(([, { words }]) => words === candidate.words)?.[0] ??
      (candidate.site?.isEffect ? candidate.site.statement : candidate.words);
    const known = remedies.get(key);
    if (known?.obstacle === null || !trials.helps(candidate)) continue;
    const remedy = trials.remedyOf(candidate);
    if (known && rankOf(known) <= rankOf(remedy)) continue;
    remedies.set(key, remedy);
    if (!remedy.obstacle?.final && (!known || known.obstacle?.final) && ++possible > MOST_REMEDIES) break;
  }
  return [...remedies.values()].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_REMEDIES + 1);
}
