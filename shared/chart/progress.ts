import { compileWorld } from '../engine/compiler/compile.ts';
import { Game, type Input } from '../engine/game.ts';
import type { CompiledWorld } from '../engine/machine/compiled.ts';
import { withVariant } from '../engine/variant.ts';
import { addressKey } from '../format/kinds.ts';
import { type Variant, variantOf } from '../format/variant.ts';
import { holds, lowered } from '../playtest/leads/rivals.ts';
import { type Command, commandKey, isAction } from '../program/command.ts';
import type {} from '../program/layout.ts';
import type { Variable } from '../program/variable.ts';
import { goalOfFinish } from '../solver/model/goals.ts';
import { playAll } from '../solver/state-space/route.ts';
import { SearchMachine } from '../solver/state-space/search-machine.ts';
import type { Draft } from './derivation/drafts.ts';
import type { Milestone } from './derivation/milestones.ts';
import type { PuzzleRules } from './derivation/puzzle-rules.ts';
import { effectKeyOf, type Way } from './derivation/ways.ts';
import type { WaysToGoals } from './derivation/ways-to-goals.ts';
import { isMet, type Step } from './model/chart.ts';

export interface Playthrough extends Variant {
  seed: number;
  players?: readonly string[] | null;
  inputs: readonly (Input | string)[];
}

/** The line that first did a step, where the opening is 0, and the room that its player was in. */
export type Done = Map<string, { line: number; room: number }>;

/** What was seen in one line of a game. */
interface Seen {
  /** The effects that ran and the rules that fired, by the keys of their addresses. */
  effects: Set<string>;
  rules: Set<string>;
  verb: string;
  command: string;
  /** For each variable that changed, the values that it had. */
  values: Map<Variable, number[]>;
}

const keyOf = (command: Command, room: number): string =>
  isAction(command) ? `action ${command.subject}` : `${commandKey(command)} ${command.verb === 'go' ? room : ''}`;

const traced = new WeakMap<PuzzleRules, Map<string, CompiledWorld>>();

function tracedWorld(rules: PuzzleRules, seats: number, variant: Variant): CompiledWorld {
  const worlds = traced.get(rules) ?? new Map<string, CompiledWorld>();
  const key = JSON.stringify([seats, variant]);
  if (!worlds.has(key))
    worlds.set(key, compileWorld(withVariant(rules.story.subject.world, variant), seats, { traced: true }));
  traced.set(rules, worlds);
  return worlds.get(key)!;
}

/** Follows a game on the real engine, and ticks off the steps of a chart. */
export class Progress {
  readonly done: Done = new Map();
  readonly machine: SearchMachine;
  private seen!: Seen;

  /** Throws a `GameStartError` if the game can't begin. */
  constructor(
    private readonly source: WaysToGoals,
    steps: ReadonlyMap<Step, Draft>,
    playthrough: Playthrough,
  ) {
    const players = playthrough.players ?? source.rules.story.subject.players;
    const machine = new SearchMachine(tracedWorld(source.rules, players.length, variantOf(playthrough)), players, true);
    this.machine = machine;
    let room = machine.roomOf(0);
    machine.observer = {
      turn: (seat, command) => {
        room = machine.roomOf(seat);
        [this.seen.verb, this.seen.command] = [command.verb, keyOf(command, room)];
      },
      step: (kind, address, seat) => {
        if (kind === 'effect') this.seen.effects.add(addressKey(address!));
        else if ((kind === 'trigger' || kind === 'quest') && seat >= 0) this.seen.rules.add(addressKey(address!));
      },
    };
    let game: Game;
    const follow = (line: number, play: () => void): void => {
      const mark = machine.journal.length;
      this.seen = { effects: new Set(), rules: new Set(), verb: '', command: '', values: new Map() };
      play();
      this.noteValues(mark);
      // What the opening did is where the chart starts from.
      if (line === 0 && source.rules.story.isPastTurnZero) return;
      for (const [step, draft] of steps)
        if (!this.done.has(step.id) && this.isDone(step, draft)) this.done.set(step.id, { line, room });
    };
    follow(0, () => {
      game = new Game(machine.world.source, { machine, seed: playthrough.seed });
    });
    for (const [i, input] of playthrough.inputs.entries()) follow(i + 1, () => playAll(game, [input]));
  }

  private noteValues(mark: number): void {
    const { journal, layout, values } = this.machine;
    for (let at = mark; at < journal.length; at += 2) {
      const variable = layout.variableAt[journal[at]!]!;
      this.seen.values.set(variable, [
        ...(this.seen.values.get(variable) ?? []),
        journal[at + 1]!,
        values[journal[at]!]!,
      ]);
    }
  }

  private isDone(step: Step, { kind, vertex }: Draft): boolean {
    const { rules, members } = this.source;
    const { machine } = this;
    if (kind === 'state') return step.needs.every((need) => isMet(need, this.done));
    if (kind === 'ending')
      return machine.finished.some(
        (finish) => goalOfFinish(machine.world.source, finish) === rules.endings.get(vertex)!.id,
      );
    const milestone = rules.marked.milestones.get(vertex);
    if (milestone?.is === 'bound' && kind !== 'missing')
      return this.valuesOf(milestone.variable).some((value) => (value - milestone.bound) * milestone.side >= 0);
    return members.has(vertex) ? members.get(vertex)!.some((way) => this.hasHappened(way)) : this.hasComeAbout(vertex);
  }

  private hasHappened(way: Way): boolean {
    const { seen } = this;
    const { operator, routine, node } = way;
    const effect = effectKeyOf(way);
    const bringsAbout = (): boolean => this.source.gives.get(node)!.some((milestone) => this.hasComeAbout(milestone));
    if (effect) return seen.effects.has(effect) && (!operator || operator.command.verb === seen.verb) && bringsAbout();
    if (operator) return seen.command === keyOf(operator.command, operator.room) && bringsAbout();
    const isTested = routine?.kind === 'trigger' || (routine?.kind === 'quest' && routine.path.length > 0);
    return isTested ? seen.rules.has(addressKey(routine)) : bringsAbout();
  }

  /** Those that it had in the line just played, if it changed. This game has its own layout. */
  private valuesOf({ kind, id }: Variable): number[] {
    return this.seen.values.get(this.machine.layout.find(kind, id)!) ?? [];
  }

  /** In the line just played. */
  private hasComeAbout(node: number): boolean {
    const milestone: Milestone = this.source.rules.marked.milestones.get(node)!;
    const { machine } = this;
    const { layout } = machine;
    if (this.source.rules.story.breaks.has(node)) return false;
    if ('variable' in milestone) {
      const values = this.valuesOf(milestone.variable);
      return milestone.is === 'value' ? values.includes(milestone.value) : values.length > 0;
    }
    if ('thing' in milestone) {
      const places = (layout.copiesOf(milestone.thing) ?? [milestone.thing]).flatMap(
        (thing) => this.seen.values.get(layout.placeOf(thing)) ?? [],
      );
      if (milestone.is === 'held') return places.some((place) => layout.describePlace(place)?.in === 'player');
      return milestone.is === 'placed' ? places.includes(milestone.place) : places.length > 0;
    }
    if (milestone.is === 'condition') {
      const condition = lowered(machine, [milestone.written.rule]);
      return machine.players.some((_, seat) => holds(machine, condition, seat));
    }
    return true;
  }
}
