import type { Machine } from '../../engine/machine/machine.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { type Goal, goalsOf } from '../model/goals.ts';
import { exactSliceOf, type Slice, wholeWorld } from '../model/slice.ts';
import type { SolveOptions } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { TrapNames } from '../model/trap-names.ts';
import { Planner } from '../planning/planner.ts';
import { Walker } from '../planning/walker.ts';
import { SearchReasons } from '../reasons/search-reasons.ts';
import { Scheduler } from '../search/scheduler.ts';
import { Space, type Start } from '../state-space/space.ts';
import { Memory } from '../state-space/state-store.ts';
import { Findings } from '../verdicts/findings.ts';
import { RouteChecker } from '../verdicts/route-checker.ts';

const MOST_PLANNERS = 8;
const FOR_ENDINGS = { share: 0.8, seconds: 2 };

/** What the methods of one run share. */
export class Solving {
  readonly memory: Memory;
  readonly scheduler: Scheduler;
  /** Its chances fall every way. */
  readonly space: Space;
  readonly names: TrapNames;
  readonly checker: RouteChecker;
  readonly reasons: SearchReasons;
  /** Every state has been searched, one by one. */
  isWhole = false;
  /** How many turns that search will take in all, as far as can be told by now. */
  leastTurns = 0;
  private readonly exact: Slice;
  private seeded: Slice | undefined;
  private readonly planners = new Map<number, Planner>();

  /** @param game Where `after` has led. */
  constructor(
    readonly playable: PlayableWorld,
    readonly subject: Subject,
    { seconds = 30, megabytes = 500, exhaustive, onProgress, after }: SolveOptions,
    readonly game?: Machine,
    started?: number,
    readonly findings = new Findings(goalsOf(subject.program)),
  ) {
    this.memory = new Memory(megabytes * 1e6);
    this.scheduler = new Scheduler(
      seconds,
      (share) => onProgress?.(this.findings.solution(this.memory.states, null), share),
      started,
    );
    subject.deadline = this.scheduler.deadline;
    this.exact = exactSliceOf(subject);
    this.names = new TrapNames(this.exact);
    const start: Start = game ? { game, forks: true } : {};
    this.space = new Space(subject, exhaustive ? wholeWorld(subject) : this.exact, start);
    this.reasons = new SearchReasons(playable, subject, game);
    this.checker = new RouteChecker(playable, this.space, this.findings, this.scheduler, this.memory, after);
  }

  /** The ways come first, but not for long: some ending may have none. */
  get isSeekingEndings(): boolean {
    const { share, seconds } = this.scheduler;
    return share < Math.min(FOR_ENDINGS.share, FOR_ENDINGS.seconds / seconds) && !this.findings.hasEndings;
  }

  get hasChance(): boolean {
    return this.subject.written.has(this.subject.program.layout.random);
  }

  /** For a world that is modelled. Later attempts have other seeds, where that makes a difference. */
  planner(attempt = 0): Planner {
    const { subject, game } = this;
    const seed = this.hasChance && !game ? attempt + 1 : 1;
    if (!this.planners.has(seed)) {
      this.seeded ??= this.hasChance ? exactSliceOf(subject, [subject.program.layout.random]) : this.exact;
      const space = new Space(subject, this.seeded, game ? { game } : { seed });
      const relaxed = this.checker.relaxedFor(space)!;
      this.planners.delete(seed - MOST_PLANNERS);
      this.planners.set(seed, new Planner(new Walker(space, relaxed), relaxed));
    }
    return this.planners.get(seed)!;
  }

  /** For a goal that no state leads to. */
  ruleOut(goal: Goal, outrankedBy: Iterable<string>): void {
    const { findings } = this;
    const rivals = new Set(outrankedBy);
    if (findings.isOpen(goal.id))
      findings.ruleOut(
        goal.id,
        this.reasons.ofGoal(
          goal,
          findings.goals.filter(({ id }) => rivals.has(id)),
        ),
      );
    this.noteIfNoWinIsLeft();
  }

  noteIfNoWinIsLeft(): void {
    const { findings } = this;
    if (findings.canBeWon !== undefined || !findings.goals.some(({ id }) => findings.isRuledOut(id))) return;
    const graph = this.checker.relaxedFor(this.space)?.graph;
    if (!graph) return;
    const wins = new Set(graph.inputs[graph.find('win')!]);
    const mayWin = ({ id }: Goal): boolean =>
      graph.inputs[graph.find(`goal ${id}`) ?? graph.never]!.some((node) => wins.has(node));
    if (findings.goals.filter(mayWin).every(({ id }) => findings.isRuledOut(id))) findings.canBeWon = false;
  }
}
