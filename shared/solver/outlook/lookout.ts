import { compileWorld } from '../../engine/compiler/compile.ts';
import { Game, type Input } from '../../engine/game.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import { defaultRoster } from '../../engine/roster.ts';
import { withVariant } from '../../engine/variant.ts';
import { variantOf } from '../../format/variant.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { Script, Setup } from '../../playtest/recording/protocol.ts';
import { changeFault } from '../../playtest/recording/typed-rules.ts';
import { shorten } from '../by-play/shortening.ts';
import { type Line, TrialGame } from '../by-play/trial-game.ts';
import { type Goal, goalOfFinish, goalsOf } from '../model/goals.ts';
import { solveWorld } from '../solve.ts';
import { playAll } from '../state-space/route.ts';
import { SearchMachine } from '../state-space/search-machine.ts';
import { Findings } from '../verdicts/findings.ts';
import { notePlayedSoFar } from '../verdicts/played-so-far.ts';
import type { Inquiry, Open, Proof, Prospects, Stage, Survey } from './prospects.ts';
import { provedBy } from './prospects.ts';

const BRIEF = { seconds: 0.6, megabytes: 60 };
const THOROUGH = { seconds: 5, megabytes: 200 };
const MOST_TRIMMING_MS = 1000;

/** Answers what is asked about the moments of games with one setup. */
export class Lookout {
  private readonly playable: PlayableWorld;
  private readonly players: readonly string[];
  private readonly compiled: CompiledWorld;
  private readonly goals: Goal[];
  private readonly seed: number;
  /** A search makes the world ready afresh, which in a large one takes a few times as long as compiling it. */
  private readonly secondsToBegin: number;

  /** @param loaded A world in which such a game can start. */
  constructor(loaded: LoadedWorld, setup: Setup) {
    const started = Date.now();
    const world = withVariant(loaded.world, variantOf(setup));
    this.playable = new PlayableWorld({ ...loaded, world });
    this.players = setup.players ?? defaultRoster(world);
    this.seed = setup.seed;
    this.compiled = compileWorld(world, this.players.length);
    this.goals = goalsOf(this.compiled.program);
    this.secondsToBegin = (5 * (Date.now() - started)) / 1000;
  }

  survey(inputs: Script['inputs']): Survey {
    const { game, machine } = this.gameAfter([]);
    const stages: Stage[] = [];
    const note = (line: number, played: Input[], isLeap: boolean): number =>
      stages.push({ line, played, isLeap, isOver: machine.isOver, reached: this.reachedIn(machine) });
    note(0, [], false);
    for (const [index, input] of inputs.entries()) {
      if (!this.isPlayable(input)) continue;
      const kept = game.inputCount;
      const { replaced } =
        'change' in input ? game.change(input.seat, input.change) : game.playAs(input.seat, input.command);
      const played = replaced
        ? [{ seat: input.seat, command: replaced }, ...game.inputsFrom(0)]
        : game.inputsFrom(kept);
      if (played.length > 0)
        note(index + 1, played, !!replaced || played.some((each) => 'change' in each || each.command === 'undo'));
    }
    return { goals: this.goals, stages };
  }

  /** About the moment after these inputs. */
  answer(inputs: Script['inputs'], inquiry: Inquiry): Prospects {
    const before = inputs.filter((input) => this.isPlayable(input));
    if (inquiry.to === 'search') return this.search(before, inquiry.goals, inquiry.isThorough);
    if (inquiry.to === 'hint') return new Map([[inquiry.goal, this.withHint(before, inquiry.goal, inquiry.open)]]);
    const found: Prospects = new Map();
    for (const [goal, ways] of inquiry.ways)
      for (const { way: lines, isTrim } of ways) {
        const way = this.replayed(before, goal, lines);
        if (!way) continue;
        found.set(goal, { verdict: 'open', way, isTrim });
        break;
      }
    return found;
  }

  /** A playtest passes over a line for a player whom the game lacks, and a change that names what an edit has deleted. */
  private isPlayable(input: Input): boolean {
    return input.seat < this.players.length && !('change' in input && changeFault(this.playable, input.change));
  }

  private gameAfter(inputs: readonly Input[]): { game: Game; machine: SearchMachine } {
    const machine = new SearchMachine(this.compiled, this.players, true);
    const game = new Game(this.compiled.source, { seed: this.seed, machine });
    playAll(game, inputs);
    return { game, machine };
  }

  private reachedIn(machine: SearchMachine): string[] {
    if (machine.finished.length === 0) return [];
    const findings = new Findings(this.goals);
    notePlayedSoFar(findings, machine, this.seed);
    return findings.solution(0, null).endings.flatMap(({ id, verdict }) => (verdict === 'reachable' ? id : []));
  }

  private arrives({ finished }: SearchMachine, goal: string): boolean {
    return finished.some((finish) => goalOfFinish(this.compiled.source, finish) === goal);
  }

  /** As many of the lines as it takes, if each is understood and they get there. */
  private replayed(before: readonly Input[], goal: string, lines: Line[]): Line[] | undefined {
    const { game, machine } = this.gameAfter(before);
    machine.nextWay();
    for (const [index, { seat, command }] of lines.entries()) {
      const kept = game.inputCount;
      game.playAs(seat, command, command);
      if (game.inputCount === kept) return undefined;
      if (this.arrives(machine, goal)) return lines.slice(0, index + 1);
    }
    return undefined;
  }

  private withHint(before: readonly Input[], goal: string, { way: known, isTrim }: Open): Open {
    const { game, machine } = this.gameAfter(before);
    let shortest = known;
    if (!isTrim) {
      const trial = new TrialGame(this.compiled, this.players);
      const deadline = Date.now() + MOST_TRIMMING_MS;
      for (const shorter of shorten(trial, { game: machine }, known, () => this.arrives(trial.machine, goal))) {
        shortest = shorter ?? shortest;
        if (Date.now() > deadline) break;
      }
    }
    const way = (shortest !== known && this.replayed(before, goal, shortest)) || known;
    // Only a game knows the words of a choice.
    return { verdict: 'open', way, isTrim: true, hint: game.playAs(way[0]!.seat, way[0]!.command).command };
  }

  private search(inputs: readonly Input[], wanted: string[], isThorough: boolean): Prospects {
    const { seconds, megabytes } = isThorough ? THOROUGH : BRIEF;
    const { players, seed } = this;
    const limits = { seconds: seconds + this.secondsToBegin, megabytes };
    const solution = solveWorld(this.playable.loaded, { ...limits, players, after: { seed, inputs }, only: wanted });
    const found = provedBy(solution, players);
    const proofs = [...found].filter((entry): entry is [string, Proof] => entry[1].verdict === 'closed');
    if (proofs.length > 0) {
      const { steps } = this.playable.record({ players: [...players], seed, inputs: [...inputs] }).lines.at(-1)!;
      const answer = steps.find(({ kind }) => kind === 'response')?.address ?? undefined;
      for (const [, proof] of proofs) proof.answer = answer;
    }
    for (const goal of wanted) if (!found.has(goal)) found.set(goal, { verdict: 'unknown', isThorough });
    return found;
  }
}
