import { nearestCopy } from '../engine/copies.ts';
import type { Variable } from '../engine/layout.ts';
import { type Machine, seatsOf } from '../engine/machine.ts';
import { isDark, isHeld } from '../engine/reach.ts';
import { Footprint, RuleCompiler } from '../engine/rule-compiler.ts';
import type { Rule } from '../format/fields.ts';
import { type Address, addressUnder } from '../format/kinds.ts';
import { ruleShape } from '../load/shape.ts';
import { ruleKinds } from '../rules/catalogue.ts';
import { describeRule } from '../rules/describe.ts';
import type { Recording, Step } from './recording.ts';
import { type Lead, type Remedy, remediesFor } from './remedies.ts';
import { inputInWords, sourceInWords } from './source-words.ts';
import type { Stage } from './stage.ts';
import { ruleAsText } from './typed-rules.ts';
import { ValueWords } from './value-words.ts';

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
    readonly stage: Stage,
    readonly recording: Recording,
    private readonly brief = false,
  ) {
    this.machine = recording.view;
    this.words = new ValueWords(this.machine, stage.nameOf);
  }

  /**
   * @param address That of the list.
   * @param wanted The result that the author is after. Undefined where these lines stand in nobody's way.
   */
  list(rules: readonly Rule[], address: Address | null, seat: number, wanted: boolean | undefined): Verdict[] {
    return rules.map((rule, i) => this.one(rule, address && addressUnder(address, i), seat, wanted));
  }

  holds(rules: readonly Rule[], seat: number): boolean {
    return this.compiler().test({ rules }, 'rules')(this.machine, seat);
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
      const isPlayersDoing = ['action', 'item', 'npc'].includes(address.kind);
      return { turn, line, address, words: sourceInWords(this.stage, address) + (isPlayersDoing ? by : '') };
    }
    const typed = inputInWords(this.stage, input);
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

  private compiler(): RuleCompiler {
    return new RuleCompiler(this.machine.world.source, this.machine.layout);
  }

  private one(rule: Rule, address: Address | null, seat: number, wanted: boolean | undefined): Verdict {
    const { machine, stage } = this;
    const kind = ruleKinds.condition.of(rule)!;
    const footprint = new Footprint();
    const compiler = this.compiler();
    const test = compiler.noting(footprint, () => compiler.condition(rule));
    const holds = test(machine, seat);
    const inTheWay = wanted !== undefined && holds !== wanted;
    const words = describeRule('condition', rule, { nameOf: stage.nameOf, headOnly: true });
    const verdict: Verdict = { holds, words, address, text: ruleAsText(rule), values: [], remedies: null, parts: [] };

    const nested = ruleShape(kind).fields.find(({ shape }) => shape.type === 'list' && shape.of.type === 'condition');
    if (nested) {
      const rules = rule[nested.key] as Rule[];
      const want = inTheWay ? wanted !== (kind.negates ?? false) : undefined;
      const partsFor = (player: number, need: boolean | undefined): Verdict[] =>
        this.list(rules, address && addressUnder(address, nested.key), player, need);
      verdict.parts = !kind.eachPlayer
        ? partsFor(seat, want)
        : seatsOf(machine.playing).map((player) => {
            const all = this.holds(rules, player);
            return {
              ...verdict,
              holds: all,
              words: machine.players[player]!,
              parts: partsFor(player, all === want ? undefined : want),
            };
          });
      return verdict;
    }

    const reads = [...footprint.reads];
    verdict.values = reads.map((variable) => this.valueOf(variable, seat));
    if (kind.explain) {
      const read = (): string => kind.explain!(rule, machine, seat, compiler);
      const since = kind.part ? this.since(read) : (verdict.values[0]?.since ?? null);
      verdict.values = [{ words: read(), short: read(), since }];
    }
    if (!holds && footprint.facts.has(machine.layout.reachFact))
      verdict.values.push(...this.reachNotes(reads[0]!, seat));
    if (inTheWay && !this.brief)
      verdict.remedies = remediesFor(stage, machine, { rule, test, reads, seat, wanted, coming: this.coming });
    return verdict;
  }

  /** Why an item that is in the right room is still out of reach. */
  private reachNotes(place: Variable, seat: number): Verdict['values'] {
    const { layout, world } = this.machine;
    const item = nearestCopy(this.machine, seat, layout.indexOf('item', place.id));
    const container = world.items[layout.containerAt(this.machine.placeOf(item))];
    const notes = [
      container && !container.isOpen(this.machine, seat) && `${this.stage.nameOf('item', container.id)} is closed`,
      !isHeld(this.machine, seat, item) && isDark(this.machine, seat) && 'it is dark there',
    ];
    return notes.flatMap((words) => (words ? { words, short: words, since: null } : []));
  }
}

export function leavesOf(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.flatMap((verdict) => (verdict.parts.length ? leavesOf(verdict.parts) : verdict));
}
