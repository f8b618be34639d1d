import { nativeCondition } from '../../engine/compiler/native.ts';
import { nearestCopy } from '../../engine/machine/copies.ts';
import { type Machine, seatsOf } from '../../engine/machine/machine.ts';
import { containersAround } from '../../engine/machine/reach.ts';
import { operandsOf } from '../../format/expression.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, addressUnder } from '../../format/kinds.ts';
import { atomsOf, readBy, readsOf, writtenIn } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Written } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { hindrancesInWords } from '../leads/obstacles.ts';
import type { Lead, Remedy } from '../leads/remedies.ts';
import { remediesFor } from '../leads/remedies.ts';
import { holds, lowered } from '../leads/rivals.ts';
import { playedInWords, sourceInWords } from '../leads/source-words.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Recording, Step } from '../recording/recording.ts';
import { ruleAsText } from '../recording/typed-rules.ts';
import { ValueWords } from '../recording/value-words.ts';

/** The turn and the rule that last changed a value. */
export interface Cause extends Lead {
  turn: number;
  line: number;
}

/** A condition's result, and why. */
export interface Verdict {
  holds: boolean;
  words: string;
  address: Address | null;
  /** The condition as YAML, to pin as a watch. */
  text: string;
  /** The values that it reads, in full and as they read right after the condition. A null `since`: unchanged from the start. */
  values: { words: string; short: string; since: Cause | null }[];
  /** For a line that stands in the way: what could turn it. */
  remedies: Remedy[] | null;
  parts: Verdict[];
}

/** Explains conditions at the moment that the recording's view shows, by running the engine's own compiled tests. */
export class Explainer {
  readonly machine: Machine;
  readonly words: ValueWords;
  /** Inside a turn, the rules that are still to run in it, by `addressKey`. */
  readonly coming = new Set<string>();

  /** Puts the view as the rules being explained would find it, such as with their monster having its go. */
  pose: (() => void) | undefined;

  /** @param brief Results and values only: no causes and no remedies. */
  constructor(
    readonly playable: PlayableWorld,
    readonly recording: Recording,
    private readonly brief = false,
  ) {
    this.machine = recording.view;
    this.words = new ValueWords(this.machine, playable.nameOf);
  }

  /**
   * @param address That of the list.
   * @param wanted The result that the author is after. Undefined where these lines stand in nobody's way.
   */
  list(rules: readonly Rule[], address: Address | null, seat: number, wanted: boolean | undefined): Verdict[] {
    const lowering = new Lowering(ruleKinds, this.machine.layout);
    // Each is lowered at a path of its own, which goes under the list's.
    return rules.map((rule, i) =>
      this.one(
        lowering.at(i, () => lowering.condition(rule)),
        address,
        seat,
        wanted,
      ),
    );
  }

  holds(rules: readonly Rule[], seat: number): boolean {
    return holds(this.machine, lowered(this.machine, rules), seat);
  }

  causeOf(step: Step | undefined): Cause | null {
    if (!step) return null;
    const { address, turn, line, seat } = step;
    const { input, steps } = this.recording.lines[line]!;
    // An arrival is the doing of the exit or the effect just before it.
    const before =
      step.kind === 'arrival'
        ? steps.findLast(
            (other) => other.at <= step.at && other.shown <= step.shown && other.kind !== 'arrival' && other.seat >= 0,
          )
        : undefined;
    if (before) return this.causeOf(before);
    const by = this.machine.players.length > 1 ? ` by ${this.machine.players[seat]}` : '';
    if (step.words) return { turn, line, address, words: step.words };
    if (address) {
      const isPlayersDoing = ['action', 'item', 'npc', 'scene'].includes(address.kind);
      return { turn, line, address, words: sourceInWords(this.playable, address) + (isPlayersDoing ? by : '') };
    }
    const typed = playedInWords(this.playable, this.recording.lines[line]!);
    return {
      turn,
      line,
      address,
      words: !input ? 'the start of the game' : 'change' in input ? 'changed by hand' : `"${typed}"${by}`,
    };
  }

  /** What last changed a reading that is made of many slots. */
  since(read: () => string): Cause | null {
    if (this.brief) return null;
    const step = this.recording.causeOfReading(() => {
      this.pose?.();
      return read();
    });
    this.pose?.();
    return this.causeOf(step);
  }

  /** The latest change to any copy of an item, or to any other value. */
  causeOfValue(variable: Variable, seat: number): Cause | null {
    const { layout } = this.machine;
    const copies = variable.kind === 'item' ? layout.copiesOf(variable.slot - layout.firstThing) : undefined;
    const slots = copies?.map((copy) => layout.firstThing + copy) ?? [variable.slot + variable.stride * seat];
    const steps = slots.flatMap((slot) => this.recording.causeOf(slot) ?? []);
    return this.causeOf(steps.sort((a, b) => b.at - a.at)[0]);
  }

  private valueOf(variable: Variable, seat: number): Verdict['values'][number] {
    const { words } = this;
    const copies = words.copies(variable);
    return {
      words: copies ? `${words.subject(variable, seat)}: ${copies}` : words.statement(variable, seat),
      short: copies ?? words.shortStatement(variable, seat),
      since: this.brief ? null : this.causeOfValue(variable, seat),
    };
  }

  private one(written: Written, list: Address | null, seat: number, wanted: boolean | undefined): Verdict {
    const { machine, playable } = this;
    const { rule, of } = written;
    const result = holds(machine, written, seat);
    const inTheWay = wanted !== undefined && result !== wanted;
    const words = describeRule('condition', rule, { nameOf: playable.nameOf, headOnly: true });
    const address = list && addressUnder(list, ...written.address.path);
    const verdict: Verdict = {
      holds: result,
      words,
      address,
      text: ruleAsText(rule),
      values: [],
      remedies: null,
      parts: [],
    };
    const operands = typeof rule.test === 'string' ? operandsOf(rule.test) : [];
    if (operands.length > 1) {
      const lowering = new Lowering(ruleKinds, machine.layout);
      verdict.parts = operands.map((test) => ({
        ...this.one(lowering.condition({ test }), null, seat, inTheWay ? wanted : undefined),
        address,
      }));
      return verdict;
    }
    const [atoms, inner] = [atomsOf(written), writtenIn(written)];
    if (inner.length > 0 || atoms.length === 0) {
      const want = inTheWay ? wanted !== (of.op === 'not') : undefined;
      const partsFor = (player: number, need: boolean | undefined): Verdict[] =>
        inner.map((each) => this.one(each, list, player, need));
      verdict.parts =
        of.op !== 'everyone' && of.op !== 'anyone'
          ? partsFor(seat, want)
          : seatsOf(machine.playing).map((player) => {
              const own = holds(machine, of.of, player);
              return {
                ...verdict,
                holds: own,
                words: machine.players[player]!,
                parts: partsFor(player, own === want ? undefined : want),
              };
            });
      return verdict;
    }

    const reads = readsOf(written, machine.layout);
    // Of all the bags that a thing might be in, only those that it is in have anything to tell.
    const telling = atoms.flatMap((atom) => {
      if (atom.op !== 'within') return readBy(atom, machine.layout);
      const bags = containersAround(machine, atom.thing);
      return [atom.thing, ...bags].flatMap((thing, i) =>
        [machine.layout.placeOf(thing), (i > 0 && machine.layout.propertyOf(thing, 'open')) || []].flat(),
      );
    });
    verdict.values = [...new Set(telling)].map((variable) => this.valueOf(variable, seat));
    // An expression's values are told in full, since its words name several.
    if (rule.test !== undefined) for (const value of verdict.values) value.short = value.words;
    const explain = of.op === 'native' && nativeCondition(of).explain;
    if (explain) {
      const read = (): string => explain(rule, machine, seat);
      verdict.values = [{ words: read(), short: read(), since: this.since(read) }];
    }
    // Why an item that is in the right room is still out of reach.
    for (const atom of atoms) {
      if (atom.op !== 'inReach') continue;
      const notes = hindrancesInWords(playable, machine, nearestCopy(machine, seat, atom.thing), seat, false);
      verdict.values.push(...notes.map((note) => ({ words: note, short: note, since: null })));
    }
    if (inTheWay && !this.brief)
      verdict.remedies = remediesFor(playable, machine, { written, reads, seat, wanted, coming: this.coming });
    return verdict;
  }
}

export function leavesOf(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.flatMap((verdict) => (verdict.parts.length ? leavesOf(verdict.parts) : verdict));
}
