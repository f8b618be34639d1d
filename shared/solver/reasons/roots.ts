import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Cause, Causes, Detour } from './causes.ts';
import { factsOf } from './facts.ts';

/** All walks together may look at so many nodes. Each one after that looks at only a few. */
const MOST_NODES = { inAll: 60_000, afterThat: 150 };
const DEEPEST = 400;
/** A reason tells only the two ends of a long path, so only so much of its far end is remembered. */
const TAIL = 60;

export interface Hindsight {
  /** For a game under way: what its start still allowed. What never was possible is not to blame. */
  wasPossible?(node: number): boolean;
  /** The steps that the evaluation was forbidden, and why. */
  bars?: ReadonlyMap<number, Cause | Detour>;
}

/** Whether a bar, at the end of this path, is to blame. */
export type Counts = (path: number[], bar: Cause) => boolean;

export interface Root {
  /** From the goal on. */
  path: number[];
  /** Without one, the last node waits on others that wait on it. */
  cause?: Cause;
}

interface Stop {
  node: number;
  /** The path on from there, where an earlier walk has found it. */
  rest?: number[];
  cause?: Cause;
  /** How many leads it is from the goal. */
  depth: number;
}

interface Walk {
  cameFrom: Map<number, number>;
  mostNodes: number;
  counts: Counts;
}

/** A door that is out of play is no obstacle, but nobody means that unless some effect does it. */
function isDoorGone(relaxed: RelaxedWorld, node: number): boolean {
  const fact = factsOf(relaxed).get(node);
  return fact?.is === 'gone' && relaxed.world.layout.doors.has(fact.thing) && relaxed.graph.inputs[node]!.length === 0;
}

/** The inputs that keep a node from being reached: all of an `any`, and the first of an `all`, which is where a player is stopped. */
export function lackingAt(relaxed: RelaxedWorld, node: number, counts: (node: number) => boolean): number[] {
  const { graph, rules } = relaxed;
  const fact = factsOf(relaxed).get(node);
  // That a thing can't be taken is not why it is out of reach.
  const held = fact?.is === 'reach' || fact?.is === 'near' ? rules.of(fact.thing, 'held') : -1;
  const lacking = graph
    .inputsNow(node)
    .flatMap((input) => (input === held ? graph.inputs[held]! : input))
    .filter((input) => !graph.isReached(input) && counts(input) && !isDoorGone(relaxed, input));
  return graph.needsAll[node] ? lacking.slice(0, 1) : lacking;
}

export function pathTo(node: number, cameFrom: ReadonlyMap<number, number>): number[] {
  const path: number[] = [];
  for (let at = node; at >= 0; at = cameFrom.get(at)!) path.push(at);
  return path.reverse();
}

/** Walks back from a node of a relaxed world, through what is never reached, to the cause. */
export class Roots {
  /** Many goals may lie behind one door. */
  private readonly known = new Map<number, Required<Pick<Stop, 'rest' | 'cause'>>>();
  private visited = 0;

  constructor(
    private readonly relaxed: RelaxedWorld,
    private readonly causes: Causes,
    private readonly hindsight: Hindsight,
  ) {}

  of(goal: number, counts: Counts): Root {
    const mostNodes = Math.max(MOST_NODES.inAll - this.visited, MOST_NODES.afterThat);
    const cameFrom = new Map([[goal, -1]]);
    const { node, rest = [], cause } = this.behind(goal, { cameFrom, mostNodes, counts }, 0);
    this.visited += cameFrom.size;
    const path = [...pathTo(node, cameFrom), ...rest];
    if (cause && !('rank' in cause)) this.remember(path, cause);
    return { path, cause };
  }

  readonly detourAt = (node: number): Detour | undefined => {
    const found = this.hindsight.bars?.get(node) ?? this.causes.at(node);
    return found && 'node' in found ? found : undefined;
  };

  private remember(path: number[], cause: Cause): void {
    const facts = factsOf(this.relaxed);
    const tail = path.findLastIndex((node, i) => i <= path.length - TAIL && facts.get(node)?.is === 'value');
    for (const [i, node] of path.entries())
      if (facts.get(node)?.is === 'value' && !this.known.has(node))
        this.known.set(node, { rest: path.slice(Math.max(i + 1, tail)), cause });
  }

  /** Looks at all that a node waits on, up to the conditions and things in the way. Each of those is a better lead than anything on this side of them. */
  private behind(start: number, walk: Walk, depth: number): Stop {
    const { relaxed, causes } = this;
    const { cameFrom, mostNodes, counts } = walk;
    const { wasPossible, bars } = this.hindsight;
    const facts = factsOf(relaxed);
    const [open, leads] = [[start], [] as number[]];
    let own: Stop | undefined;
    for (const node of open) {
      if (this.known.has(node)) return { node, ...this.known.get(node), depth };
      if (cameFrom.size > mostNodes) break;
      let bar = bars?.get(node);
      if (bar && 'words' in bar && !counts(pathTo(node, cameFrom), bar)) bar = undefined;
      const found = bar ?? causes.at(node);
      const inputs = bar ? [] : lackingAt(relaxed, node, wasPossible ?? (() => true));
      if (found && 'node' in found) inputs.unshift(found.node);
      else if (found) {
        const is = facts.get(node)?.is;
        if (is === 'reach') return { node, cause: found, depth };
        own ??= { node, cause: found, depth };
        if (is === undefined || is === 'lit') continue;
      }
      for (const input of inputs) {
        if (cameFrom.has(input)) continue;
        cameFrom.set(input, node);
        (this.isLead(input) ? leads : open).push(input);
      }
    }

    let circle: Stop | undefined;
    for (const lead of leads) {
      const stop = depth < DEEPEST ? this.behind(lead, walk, depth + 1) : { node: lead, depth };
      if (stop.cause) return stop;
      if (!circle || this.weightOf(stop) > this.weightOf(circle)) circle = stop;
    }
    if (own?.node === start) return own;
    const fact = facts.get(start);
    const mislaid = wasPossible && fact?.is === 'reach' && causes.ofMislaying(fact.thing);
    return mislaid ? { node: start, cause: mislaid, depth } : (circle ?? own ?? { node: start, depth });
  }

  /** A short circle is mostly a way to fetch back what was never had. */
  private weightOf({ node, depth }: Stop): number {
    return 2 * depth + Number(this.relaxed.graph.facts.has(node));
  }

  private isLead(node: number): boolean {
    const is = factsOf(this.relaxed).get(node)?.is;
    return (
      is === 'held' || is === 'reach' || is === 'light' || this.relaxed.graph.notes.get(node)?.condition !== undefined
    );
  }
}
