import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { Reason } from '../model/solution.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { type Cause, Causes } from './causes.ts';
import { type Chain, chainOf } from './chain.ts';
import { factsOf, roomOf } from './facts.ts';
import type { Counts, Hindsight } from './roots.ts';
import { Roots } from './roots.ts';
import { Words } from './words.ts';

const MOST_LINKS_TOLD = 3;
/** For a reason that is about no one entry, and so names each ending that it speaks of. */
export const NO_ENTRY = { kind: 'game', id: '' } as const;

/** "Ring is in Cellar" and "Cellar is dark" give "Ring is in Cellar, which is dark". */
function joined(place: string, cause: string): string {
  const [, holder, predicate] = /^(.+?) ((?:is|has) .*)/.exec(cause) ?? [];
  return holder && place.endsWith(` ${holder}`) ? `${place}, which ${predicate}` : `${place}, and ${cause}`;
}

/** Tells in the author's words why the relaxed world, as last evaluated, never gets to a node. */
export class Reasons {
  private readonly words: Words;
  private readonly causes: Causes;
  private readonly roots: Roots;

  constructor(
    playable: PlayableWorld,
    private readonly relaxed: RelaxedWorld,
    machine: Machine,
    private readonly hindsight: Hindsight = {},
  ) {
    this.words = new Words(playable, relaxed.world.program);
    this.causes = new Causes(this.words, relaxed, machine);
    this.roots = new Roots(relaxed, this.causes, hindsight);
  }

  /**
   * "needs X; for that, RULE needs Y, which nothing sets": what the goal itself lacks, and the root of that.
   * @param of The entry that the reason is about, which needn't be named. Null: any ending.
   */
  why(goal: number, of: Omit<Address, 'path'> | null, counts: Counts = () => true): Reason | undefined {
    const { bars, wasPossible } = this.hindsight;
    const { path, cause } = this.roots.of(goal, counts);
    const chain = chainOf(this.words, this.relaxed, path, this.roots.detourAt);
    const last = chain.links.at(-1);
    // With bars, a circle may be of their making.
    if (!cause && (!last || bars)) return undefined;
    const root = cause ?? this.standstillAt(path.at(-1)!);
    const isAtTheEnding = last?.address.kind === 'ending' && !wasPossible;
    const address = (cause || isAtTheEnding ? root?.address : undefined) ?? chain.source?.address ?? last?.address;
    return { reason: this.sentence(chain, of, path, root), address };
  }

  private standstillAt(lead: number): Cause | undefined {
    const { graph } = this.relaxed;
    let node = lead;
    while (!graph.facts.has(node) && graph.inputs[node]!.length === 1) node = graph.inputs[node]![0]!;
    const fact = factsOf(this.relaxed).get(node);
    return fact && this.causes.standstill(fact);
  }

  /** What is needed, as far as the last rule that is named. */
  private needsIn({ links, source }: Chain, of: Omit<Address, 'path'> | null): string {
    const isOfIt = ({ kind, id }: Address): boolean => (of ? kind === of.kind && id === of.id : kind === 'ending');
    const isSubject = (address: Address): boolean =>
      isOfIt(address) && address.kind !== 'room' && address.kind !== 'scene';
    const told = links.length > MOST_LINKS_TOLD ? [links[0]!, links.at(-1)!] : links;
    const needs = told
      .map(({ rule, wanted, address }, i) => `${i === 0 && isSubject(address) ? '' : `${rule} `}needs ${wanted}`)
      .join('; for that, ');
    if (!source) return needs;
    if (needs) return `${needs}, which comes from ${source.rule}`;
    const goesWithoutSaying = isOfIt(source.address) && of?.kind !== 'item' && of?.kind !== 'npc';
    return goesWithoutSaying ? '' : `${of === NO_ENTRY ? 'an ending' : 'it'} comes from ${source.rule}`;
  }

  private sentence(chain: Chain, of: Omit<Address, 'path'> | null, path: number[], root: Cause | undefined): string {
    const needs = this.needsIn(chain, of);
    if (!root) return `${needs}, and nothing that can happen makes it so`;
    const last = chain.links.at(-1);
    const rest = path.slice((last?.at ?? -1) + 1);
    const place = this.placeOn(rest);
    if (root.short && last?.isPlain && !chain.source && !place && this.isAboutOne(rest))
      return `${needs}, ${root.short}`;
    const clause = place ? joined(place, root.words) : root.words;
    return needs ? `${needs}, but ${clause}` : clause;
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
