import type { Machine } from '../../engine/machine/machine.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { goalOfFinish } from '../model/goals.ts';
import type { TrapName, TrapNames } from '../model/trap-names.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import { BeyondDiagrams, Digits } from './digits.ts';
import { EMPTY, END, NodeStore } from './node-store.ts';
import { type Relation, Relations } from './relations.ts';
import { type StateSet, StateSets } from './state-sets.ts';
import { type Step, stepsOf } from './steps.ts';

const WIDENINGS = [1, 8, 64];

/** Every state that a game can get to while it runs, and what can be told from that. */
export class WorldDiagram {
  readonly digits: Digits;
  readonly sets: StateSets;
  first: StateSet = EMPTY;
  reachable: StateSet = EMPTY;
  private readonly relations: Relations;
  private steps: Step[] = [];
  private backwards: Relation[] | undefined;

  private constructor(
    private readonly space: Space,
    starts: Int32Array[],
    widening: number,
    memory: Memory,
    breathe: () => void,
  ) {
    this.digits = new Digits(space, starts, widening);
    const sizes = this.digits.all.map(({ values }) => values.length);
    this.relations = new Relations(new NodeStore(memory, breathe), sizes);
    this.sets = new StateSets(new NodeStore(memory, breathe), this.relations, sizes);
  }

  /**
   * Undefined where the game is over before it starts. It throws `BeyondDiagrams` or `OutOfMemory`, or whatever `breathe` does.
   * @param space An exact one, which no search uses meanwhile.
   */
  static of(space: Space, names: TrapNames, memory: Memory, breathe: () => void): WorldDiagram | undefined {
    const firstStates: Int32Array[] = [];
    space.begin(() => void (space.machine.isOver || firstStates.push(space.child.slice())));
    if (space.cutShort || space.subject.readBetweenTurns.has(space.world.layout.actor)) throw new BeyondDiagrams();
    const starts = firstStates.map((state) => {
      space.load(state);
      return space.machine.values.slice();
    });
    if (starts.length === 0) return undefined;
    for (const widening of WIDENINGS) {
      const diagram = new WorldDiagram(space, starts, widening, memory, breathe);
      let isWhole = false;
      try {
        isWhole = diagram.explore(names);
      } finally {
        if (!isWhole) diagram.free();
      }
      if (isWhole) return diagram;
    }
    throw new BeyondDiagrams();
  }

  free(): void {
    this.relations.store.free();
    this.sets.store.free();
  }

  has(set: StateSet, { values }: Machine): boolean {
    return this.sets.has(set, (level) => this.digits.positionIn(values, level));
  }

  /** The states whose next turn can reach a goal. */
  justBefore(goal: string): StateSet {
    const { source } = this.space.world;
    return this.sourcesOf(({ finished }) => finished.some((finish) => goalOfFinish(source, finish) === goal));
  }

  /** The states in which somebody has won, or can in the next turn. */
  winning(): StateSet {
    const { digits, relations, sets } = this;
    const { outcome, seats } = this.space.world.layout;
    const hasWon = Array.from({ length: seats }, (_, seat) => {
      const [digit, won] = [digits.at(outcome.slot + seat), OUTCOMES.indexOf('won')];
      return digit
        ? relations.where(digit.level, [digit.positions.get(won)!])
        : digits.valuesAt(outcome.slot + seat)[0] === won
          ? END
          : EMPTY;
    });
    return sets.union(
      sets.image(this.reachable, relations.unionOf(hasWon)),
      this.sourcesOf(({ won }) => won),
    );
  }

  ending(): StateSet {
    return this.sourcesOf(({ isOver }) => isOver);
  }

  /** The states from which some line of play gets to one of these. */
  leadingTo(states: StateSet): StateSet {
    const { relations } = this;
    this.backwards ??= relations.byTopLevel(this.running().map(({ relation }) => relations.inverse(relation)));
    return this.sets.closure(states, this.backwards, this.reachable);
  }

  withoutDropping(): StateSet {
    const steps = this.running().filter(({ move }) => !isDropping(move));
    return this.sets.closure(this.first, this.relations.byTopLevel(steps.map(({ relation }) => relation)));
  }

  /** Each kind of turn that can lead out of some states while the game runs on, with its steps and the states that each does so from. */
  waysOut(states: StateSet): Map<string, { name: TrapName; exits: { step: Step; from: StateSet }[] }> {
    const { sets, relations } = this;
    const outside = sets.without(this.reachable, states);
    const exits = this.running().map((step) => ({
      step,
      from: sets.common(states, sets.image(outside, relations.inverse(step.relation))),
    }));
    const hurried = new Map<number, StateSet>();
    for (const { step, from } of exits)
      if (step.name.isTimer) hurried.set(step.seat, sets.union(hurried.get(step.seat) ?? EMPTY, from));
    const ways: ReturnType<WorldDiagram['waysOut']> = new Map();
    for (const { step, from: all } of exits) {
      const { name, seat } = step;
      const from = name.isTimer ? all : sets.without(all, hurried.get(seat) ?? EMPTY);
      if (from !== EMPTY && !ways.get(name.key)?.exits.push({ step, from }))
        ways.set(name.key, { name, exits: [{ step, from }] });
    }
    return ways;
  }

  private running(): Step[] {
    return this.steps.filter(({ isOver }) => !isOver);
  }

  private sourcesOf(fits: (step: Step) => boolean): StateSet {
    const { relations } = this;
    return this.sets.image(
      this.reachable,
      relations.unionOf(this.steps.filter(fits).map(({ relation }) => relations.sources(relation))),
    );
  }

  /** False where a counter goes beyond its digit. */
  private explore(names: TrapNames): boolean {
    const { space, digits, relations, sets } = this;
    const { steps, overflowing } = stepsOf(space, digits, relations, names);
    this.steps = steps;
    for (const values of digits.starts)
      this.first = sets.union(this.first, sets.of(digits.all.map(({ level }) => digits.positionIn(values, level))));
    this.reachable = sets.closure(this.first, relations.byTopLevel(this.running().map(({ relation }) => relation)));
    return sets.image(this.reachable, overflowing) === EMPTY;
  }
}
