import type { Address } from '../../format/kinds.ts';
import { addressUnder } from '../../format/kinds.ts';
import { statementsOf } from '../../program/build.ts';
import { boundOf } from '../../program/footprint.ts';
import type { Item, Operator, Program } from '../../program/program.ts';
import { operatorOf } from '../../rules/operators.ts';
import type { NodeNote } from '../relaxation/relaxed-graph.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Detour } from './causes.ts';
import { type Fact, factsOf, operatorAt } from './facts.ts';
import type { Words } from './words.ts';
import { ruleIn } from './writers.ts';

/** One rule, and what it lacks. */
export interface Link {
  rule: string;
  wanted: string;
  address: Address;
  /** Where that is on the path. */
  at: number;
  /** It asks for the next fact on the path, and nothing else will do. */
  isPlain: boolean;
}

/** What a path through a relaxed world is to an author. */
export interface Chain {
  links: Link[];
  /** The rule that would give what the last link lacks, where that doesn't go without saying. */
  source?: { rule: string; address: Address };
}

function wantedBy(
  words: Words,
  { written, holds }: Required<NodeNote>['condition'],
): { words: string; isPlain: boolean } {
  const { of } = written;
  const { variable, bound } = (of.op === 'compare' && of.relation === '=' && boundOf(of)) || {};
  if (variable?.kind === 'flag')
    return { words: `\`${variable.id}\`${holds === (bound === 1) ? '' : ' to be clear'}`, isPlain: true };
  if (holds && (of.op === 'at' || of.op === 'within') && of.place === 'hands')
    return { words: words.thing(of.thing), isPlain: true };
  const isRoom = holds && variable !== undefined && ['room', 'visited', 'entered'].includes(variable.kind);
  return { words: `${words.condition(written)}${holds ? '' : ' to be false'}`, isPlain: isRoom };
}

/** What would do in place of the node at a position: the first of each other branch of the `any` that it is in. */
function othersFor(words: Words, relaxed: RelaxedWorld, path: number[], position: number): string[] {
  const { graph } = relaxed;
  const isLogic = (node: number): boolean => !graph.facts.has(node) && !graph.notes.has(node);
  const wantedAt = (node: number): string[] => {
    const condition = graph.notes.get(node)?.condition;
    if (condition) return [wantedBy(words, condition).words];
    if (!isLogic(node)) return [factsOf(relaxed).get(node)?.is === 'light' ? 'a light' : 'something else'];
    const lacking = graph.inputs[node]!.filter((input) => !graph.isReached(input));
    return (graph.needsAll[node] ? lacking.slice(0, 1) : lacking).flatMap(wantedAt);
  };
  const others: string[] = [];
  for (let i = position - 1; i >= 0 && isLogic(path[i]!); i--)
    if (!graph.needsAll[path[i]!])
      others.push(...graph.inputs[path[i]!]!.filter((input) => input !== path[i + 1]).flatMap(wantedAt));
  return others;
}

/** Whether a rule is not just the game's own way to a fact, as `take` is to holding a thing. */
function isNews(fact: Fact | undefined, operator: Operator | undefined): boolean {
  if (!fact) return true;
  if ('thing' in fact) return operator?.command.subject !== fact.thing;
  return 'variable' in fact && ['flag', 'counter'].includes(fact.variable.kind);
}

/** For the fact that a door or a container is open, unlocked or locked. */
function lockOf(
  fact: Fact | undefined,
  { things, layout }: Program,
): { thing: number; key: number; locks: boolean } | undefined {
  if (fact?.is !== 'value' || fact.variable.kind !== 'property') return undefined;
  const thing = layout.thing(fact.variable.id.split(' ')[0]!);
  const { lid } = things[thing] as Item;
  const locks = fact.variable === lid?.locked && fact.value === 1;
  return lid && (fact.variable === lid.locked || (fact.variable === lid.open && fact.value === 1))
    ? { thing, key: lid.key, locks }
    : undefined;
}

/** A gift, a topic or a reaction is written somewhere else than its command's address. */
function ruleOf(program: Program, { command, room }: Operator, fact: Fact): Address | undefined {
  return ruleIn(statementsOf(operatorOf(program, command, room)), fact, program);
}

/** @param detourAt Where the path takes a command that the graph has no step for. */
export function chainOf(
  words: Words,
  relaxed: RelaxedWorld,
  path: number[],
  detourAt?: (node: number) => Detour | undefined,
): Chain {
  const { graph, world } = relaxed;
  const facts = factsOf(relaxed);
  const chain: Chain = { links: [] };
  let above: Fact | undefined;
  let operator: Operator | undefined;
  const link = (at: number, rule: string, wanted: string, address: Address, isPlain: boolean): void => {
    const others = (address.path[0] === 'key' ? [] : othersFor(words, relaxed, path, at)).filter(
      (other) => other !== wanted,
    );
    chain.links.push({
      rule,
      wanted: [...new Set([wanted, ...others])].join(' or '),
      address,
      at,
      isPlain: isPlain && !others.length,
    });
    chain.source = undefined;
  };
  for (const [at, node] of path.entries()) {
    const { address, condition } = graph.notes.get(node) ?? {};
    const aside = at > 0 ? detourAt?.(path[at - 1]!) : undefined;
    const detour = aside?.node === node ? aside.operator : undefined;
    const fact = facts.get(node);
    if (address && condition) {
      const wanted = wantedBy(words, condition);
      const isOfALid = address.path[0] === 'openWhen';
      link(
        at,
        operator && !isOfALid ? words.command(operator) : words.rule(address),
        wanted.words,
        address,
        wanted.isPlain,
      );
    } else if (address || detour) {
      operator = detour ?? operatorAt(relaxed, node);
      if (!chain.source && isNews(above, operator) && address?.path[0] !== 'openWhen') {
        const own = (operator && above && ruleOf(world.program, operator, above)) ?? address ?? operator!.address;
        // Many commands may come to one entry of an `on`, which has the author's own verb.
        chain.source = {
          rule: operator && own.path[0] !== 'on' ? words.command(operator) : words.rule(own),
          address: own,
        };
      }
    }
    if (!fact) continue;
    const lock = lockOf(above, world.program);
    if (fact.is === 'light' && above?.is === 'lit') {
      const dark: Address = { kind: 'room', id: world.rooms[above.room]!.id, path: ['dark'] };
      link(at, words.rule(dark), 'a light', dark, false);
    } else if (lock && 'thing' in fact && fact.thing === lock.key) {
      const rule = `${lock.locks ? 'locking' : 'unlocking'} ${words.thing(lock.thing)}`;
      link(at, rule, words.thing(lock.key), addressUnder(words.entryOf(lock.thing), 'key'), true);
    }
    [above, operator] = [fact, undefined];
  }
  return chain;
}
