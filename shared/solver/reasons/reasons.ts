import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { Operator } from '../../program/program.ts';
import type { Reason } from '../model/solution.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { type Cause, Causes, type Detour } from './causes.ts';
import { type Chain, chainOf } from './chain.ts';
import { factsOf, roomOf } from './facts.ts';
import { Words } from './words.ts';

/** All reasons together may look at so many nodes. Each one after that looks at only a few. */
const MOST_NODES = { inAll: 200_000, afterThat: 150 };
const LONGEST_CHAIN = 400;
const MOST_LINKS_TOLD = 3;
/** For a reason that is about no one entry, and so names each ending that it speaks of. */
export const NO_ENTRY = { kind: 'game', id: '' } as const;

export interface Hindsight {
  /** For a game under way: what its start still allowed. What never was possible is not to blame. */
  wasPossible?(node: number): boolean;
  /** The steps that the evaluation was forbidden, and why. */
  bars?: ReadonlyMap<number, Cause | Detour>;
}

/** Where a walk back from a goal ends. */
interface Root {
  node: number;
  /** Without one, the node waits on others that wait on it. */
  cause?: Cause;
  /** How many leads it is from the goal. */
  depth: number;
}

interface Walk {
  cameFrom: Map<number, number>;
  detours: Map<number, Operator>;
  mostNodes: number;
  counts(path: number[], bar: Cause): boolean;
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

/** Tells in the author's words why the relaxed world, as last evaluated, never gets to a node. */
export class Reasons {
  private readonly words: Words;
  private readonly causes: Causes;
  private visited = 0;

  constructor(
    playable: PlayableWorld,
    private readonly relaxed: RelaxedWorld,
    machine: Machine,
    private readonly hindsight: Hindsight = {},
  ) {
    this.words = new Words(playable, relaxed.world.program);
    this.causes = new Causes(this.words, relaxed, machine);
  }

  /**
   * "needs X; for that, RULE needs Y, which nothing sets": what the goal itself lacks, and the root of that.
   * @param of The entry that the reason is about, which needn't be named. Null: any ending.
   * @param counts Whether a bar, at the end of this path, is to blame.
   */
  why(goal: number, of: Omit<Address, 'path'> | null, counts: Walk['counts'] = () => true): Reason | undefined {
    const { bars, wasPossible } = this.hindsight;
    const mostNodes = Math.max(MOST_NODES.inAll - this.visited, MOST_NODES.afterThat);
    const walk: Walk = { cameFrom: new Map([[goal, -1]]), detours: new Map(), mostNodes, counts };
    const { node, cause } = this.rootBehind(goal, walk, 0);
    this.visited += walk.cameFrom.size;
    const path = pathTo(node, walk.cameFrom);
    const chain = chainOf(this.words, this.relaxed, path, walk.detours);
    const last = chain.links.at(-1);
    // With bars, a circle may be of their making.
    if (!cause && (!last || bars)) return undefined;
    const root = cause ?? this.standstillAt(node);
    const isAtTheEnding = last?.address.kind === 'ending' && !wasPossible;
    const address = (cause || isAtTheEnding ? root?.address : undefined) ?? chain.source?.address ?? last?.address;
    return { reason: this.sentence(chain, of, path, root), address };
  }

  /** Looks at all that a node waits on, up to the conditions in the way. One of those is a better lead than anything on this side of them. */
  private rootBehind(start: number, walk: Walk, depth: number): Root {
    const { cameFrom, detours, mostNodes, counts } = walk;
    const { wasPossible = () => true, bars } = this.hindsight;
    const [open, leads] = [[start], [] as number[]];
    let own: Root | undefined;
    for (const node of open) {
      if (cameFrom.size > mostNodes) break;
      let bar = bars?.get(node);
      if (bar && 'words' in bar && !counts(pathTo(node, cameFrom), bar)) bar = undefined;
      const found = bar ?? this.causes.at(node);
      if (found && 'words' in found) {
        const is = factsOf(this.relaxed).get(node)?.is;
        if (node === start && is === 'reach') return { node, cause: found, depth };
        own ??= { node, cause: found, depth };
        if (bar || is === undefined || is === 'lit') continue;
      }
      const detour = found && 'node' in found ? found : undefined;
      for (const input of [
        ...(detour ? [detour.node] : []),
        ...(bar ? [] : lackingAt(this.relaxed, node, wasPossible)),
      ]) {
        if (cameFrom.has(input)) continue;
        cameFrom.set(input, node);
        if (input === detour?.node) detours.set(input, detour.operator);
        (this.isLead(input) ? leads : open).push(input);
      }
    }
    const isAFact = ({ node }: Root): boolean => this.relaxed.graph.facts.has(node);
    let circle: Root | undefined;
    for (const lead of leads) {
      const root = depth < LONGEST_CHAIN ? this.rootBehind(lead, walk, depth + 1) : { node: lead, depth };
      if (root.cause) return root;
      // A short circle is mostly a way to fetch back what was never had.
      if (!circle || root.depth > circle.depth || (root.depth === circle.depth && !isAFact(circle) && isAFact(root)))
        circle = root;
    }
    // A fault of the very thing that is asked for comes before a circle further off.
    return (own?.node === start ? own : undefined) ?? circle ?? own ?? { node: start, depth };
  }

  private isLead(node: number): boolean {
    const is = factsOf(this.relaxed).get(node)?.is;
    return (
      is === 'held' || is === 'reach' || is === 'light' || this.relaxed.graph.notes.get(node)?.condition !== undefined
    );
  }

  private standstillAt(lead: number): Cause | undefined {
    const { graph } = this.relaxed;
    let node = lead;
    while (!graph.facts.has(node) && graph.inputs[node]!.length === 1) node = graph.inputs[node]![0]!;
    const fact = factsOf(this.relaxed).get(node);
    return fact && this.causes.standstill(fact);
  }

  private sentence({ links, source }: Chain, of: Omit<Address, 'path'> | null, path: number[], root?: Cause): string {
    const isSubject = ({ kind, id }: Address): boolean =>
      of ? kind === of.kind && id === of.id && kind !== 'room' && kind !== 'scene' : kind === 'ending';
    const told = links.length > MOST_LINKS_TOLD ? [links[0]!, links.at(-1)!] : links;
    const needs = told
      .map(({ rule, wanted, address }, i) => `${i === 0 && isSubject(address) ? '' : `${rule} `}needs ${wanted}`)
      .join('; for that, ');
    const last = links.at(-1);
    const isOwn =
      !last &&
      source &&
      of?.kind !== 'item' &&
      of?.kind !== 'npc' &&
      source.address.kind === of?.kind &&
      source.address.id === of.id;
    const from = source && !isOwn ? `comes from ${source.rule}` : '';
    const lead =
      needs && from ? `${needs}, which ${from}` : needs || (from && `${of === NO_ENTRY ? 'an ending' : 'it'} ${from}`);
    if (!root) return `${lead}, and nothing that can happen makes it so`;
    const rest = path.slice((last?.at ?? -1) + 1);
    const place = this.placeOn(rest);
    if (root.short && last?.isPlain && !from && !place && this.isAboutOne(rest)) return `${lead}, ${root.short}`;
    const [, holder = '', predicate] = /^(.+?) ((?:is|has) .*)/.exec(root.words) ?? [];
    const clause = !place
      ? root.words
      : holder && place.endsWith(` ${holder}`)
        ? `${place}, which ${predicate}`
        : `${place}, and ${root.words}`;
    return lead ? `${lead}, but ${clause}` : clause;
  }

  /** Whether all the facts on a stretch of a path are about one flag or one room. */
  private isAboutOne(stretch: number[]): boolean {
    const facts = stretch.flatMap((node) => factsOf(this.relaxed).get(node) ?? []);
    const { layout } = this.relaxed.world;
    return new Set(facts.map((fact) => roomOf(fact, layout) ?? fact)).size <= 1;
  }

  /** Where the first thing lies that is out of reach because of its room or its container. */
  private placeOn(stretch: number[]): string {
    const { layout } = this.relaxed.world;
    const facts = stretch.map((node) => factsOf(this.relaxed).get(node));
    const found = facts.find((fact, i) => {
      const next = facts[i + 1];
      return (
        fact &&
        next &&
        'thing' in fact &&
        ('thing' in next ? next.thing !== fact.thing : roomOf(next, layout) !== undefined)
      );
    });
    return found && 'thing' in found && !layout.copiesOf(found.thing) ? this.causes.whereIs(found.thing) : '';
  }
}
