import { Machine } from '../../engine/machine/machine.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Address } from '../../format/kinds.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { atomsOf, boundOf, writtenIn } from '../../program/footprint.ts';
import type { Atom, Condition } from '../../program/nodes.ts';
import { take } from '../../rules/verbs/handling.ts';
import type { Goal } from '../model/goals.ts';
import { wholeWorld } from '../model/slice.ts';
import type { Reason } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { Bars, type GameEnder } from './bars.ts';
import type { Cause } from './causes.ts';
import { factsOf } from './facts.ts';
import { Reasons } from './reasons.ts';
import { Words } from './words.ts';
import { writersOf } from './writers.ts';

const MOST_RULES_NAMED = 3;

/** Evaluates the whole world's relaxed one from a game under way, or else from before turn 0. */
export function relaxedFromTheStart(subject: Subject, game?: Machine): { relaxed: RelaxedWorld; machine: Machine } {
  const machine = game ?? new Machine(subject.compiled, subject.players);
  const relaxed = new RelaxedWorld(subject.compiled, wholeWorld(subject));
  const { graph, rules } = relaxed;
  if (!game) for (const fact of [rules.arrival(machine.roomOf(0)), graph.fact('begin')]) graph.feed(graph.always, fact);
  relaxed.evaluate(machine);
  return { relaxed, machine };
}

/** Tells why a search never got somewhere. A search has only its verdict, so the cause is looked for in the rules. */
export class SearchReasons {
  private readonly words: Words;
  private barred: { relaxed: RelaxedWorld; reasons: Reasons } | undefined;

  /** @param game Where the search began, if not at the start. */
  constructor(
    private readonly playable: PlayableWorld,
    private readonly subject: Subject,
    private readonly game?: Machine,
  ) {
    this.words = new Words(playable, subject.program);
  }

  /** @param rivals The goals that were reached in its place. */
  ofGoal(goal: Goal, rivals: Goal[]): Reason {
    if (rivals.length === 0)
      return this.ofNode(({ graph }) => graph.find(`goal ${goal.id}`), goal.entry) ?? this.plainly(goal);
    const titles = rivals.map(({ title }) => title);
    return { reason: `always outranked by ${listInWords(titles, 'or')}`, address: { ...rivals[0]!.entry, path: [] } };
  }

  /** Undefined where no rule is to blame by itself. */
  ofNode(find: (relaxed: RelaxedWorld) => number | undefined, of: Omit<Address, 'path'>): Reason | undefined {
    if (!this.subject.isModelled) return undefined;
    this.barred ??= this.bar();
    const { relaxed, reasons } = this.barred;
    const node = find(relaxed);
    if (node === undefined || relaxed.graph.isReached(node)) return undefined;
    const rank = of.kind === 'ending' ? this.subject.program.layout.indexOf('ending', of.id) : Infinity;
    const takesACommand = (step: number): boolean =>
      relaxed.operators.has(step) || factsOf(relaxed).get(step)?.is === 'placed';
    // What may come about in the game's last turn is cut off only by an ending that comes before it.
    const counts = (path: number[], bar: Cause | GameEnder): boolean =>
      !('rank' in bar) ||
      (of.kind === 'ending' && bar.rank < rank) ||
      (bar.rank !== rank && path.slice(0, -1).some(takesACommand));
    return reasons.why(node, of, counts);
  }

  /** Names the conditions that never hold, and the rules that ought to make them. */
  plainly(goal: Goal): Reason {
    const { playable, words } = this;
    const address: Address = { ...goal.entry, path: [] };
    const when =
      goal.entry.kind === 'ending' ? this.subject.program.endings.find(({ id }) => id === goal.id)?.when : undefined;
    if (when) return this.neverHolds(when, { ...address, path: ['when'] });
    const sources =
      goal.entry.kind === 'ending'
        ? playable
            .mentionsOf('ending', goal.id)
            .map(({ entry, ref }) => ({ kind: entry.kind, id: entry.id, path: ref.path }))
        : [address];
    if (sources.length === 0) return { reason: 'it has no "when", and no effect names it', address };
    const rules = [...new Set(sources.map((source) => words.rule(source)))];
    return { reason: `its effect never runs, in ${listInWords(rules, 'or')}`, address: sources[0] };
  }

  private neverHolds(when: Condition, address: Address): Reason {
    const { playable, words } = this;
    const { program } = this.subject;
    const written = when.op === 'written' ? [when] : writtenIn(when);
    const lines = written.map((each) => words.condition(each));
    if (written.length !== 1)
      return { reason: `${listInWords(lines)} never hold together while the game runs`, address };
    const never = `${lines[0]} never holds while the game runs`;
    const [atom] = atomsOf(when);
    const blocker = atom && written[0]!.of === atom ? this.blockerOf(atom) : undefined;
    if (blocker)
      return { reason: `${never}, and ${words.listed(blocker)} can keep it from being taken`, address: blocker };
    const { variable, bound = 0 } = (atom && written[0]!.of === atom && boundOf(atom)) || {};
    if (atom?.op !== 'compare' || (variable?.kind !== 'flag' && variable?.kind !== 'counter'))
      return { reason: never, address };
    const side = atom.relation === '<=' ? -1 : 1;
    const isFlag = variable.kind === 'flag';
    const writers =
      isFlag || atom.relation !== '='
        ? writersOf(
            playable,
            program,
            isFlag ? { is: 'value', variable, value: bound } : { is: 'bound', variable, side, bound: -side * Infinity },
          )
        : [];
    const rules = [...new Set(writers.map((writer) => words.rule(writer)))];
    if (rules.length === 0 || rules.length > MOST_RULES_NAMED) return { reason: never, address };
    const verb = isFlag ? (bound ? 'set' : 'cleared') : side > 0 ? 'raised' : 'lowered';
    return { reason: `${never}: \`${variable.id}\` is ${verb} only by ${listInWords(rules)}`, address: writers[0] };
  }

  /** For a thing that is to be held: an answer to `take` that leaves it where it is. */
  private blockerOf(atom: Atom): Address | undefined {
    const thing = 'place' in atom && atom.place === 'hands' ? this.subject.program.things[atom.thing] : undefined;
    if (thing?.kind !== 'item') return undefined;
    const answer = thing.on.find(({ verbs, continues }) => verbs.includes(take.name) && !continues);
    return (answer ?? thing.onTake.find(({ block }) => block))?.address;
  }

  private bar(): { relaxed: RelaxedWorld; reasons: Reasons } {
    const { relaxed, machine } = relaxedFromTheStart(this.subject, this.game);
    const bars = new Bars(this.words, relaxed, machine).all;
    relaxed.evaluate(machine, -1, [...bars.keys()]);
    return { relaxed, reasons: new Reasons(this.playable, relaxed, machine, { bars }) };
  }
}
