import type { SimulationPlan } from '../../../../shared/bots/plan.ts';
import type { PlayedRun } from '../../../../shared/bots/simulation/run.ts';
import { Arena, type Balance, type Bout, balanceOf } from '../../../../shared/combat/balance/arena.ts';
import {
  type Choices,
  choicesIn,
  type Trial,
  type TrialOverrides,
  trialFor,
} from '../../../../shared/combat/balance/trial.ts';
import { CROWD_SIZE, Crowd, type Walker } from '../../../../shared/combat/bots/crowd.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LoadedWorld, loadWorld } from '../../../../shared/load/load-world.ts';
import { installForTools } from '../../../../shared/parts.ts';
import { worldToPlay } from '../../session/bots/world-to-play.ts';
import { serve } from '../../workers/serve.ts';

installForTools();

/** So short that a change of mind is heard at once. */
const FIGHTING_MS = 40;

/** Plays the games that the author watches, or the fights of the balance pane. */
export class CombatWorker {
  private crowd!: Crowd;
  private loaded!: LoadedWorld;
  private arena!: Arena;
  private bouts: Bout[] = [];

  gatherCrowd(files: readonly SourceFile[], each: Omit<SimulationPlan, 'runs'>): void {
    const plan = { ...each, runs: CROWD_SIZE };
    this.crowd = new Crowd(worldToPlay(loadWorld(files), plan), plan);
    const { loop } = this.crowd.soFar(0).result;
    if (loop && this.crowd.isOver) throw new Error(loop.message);
  }

  stepCrowd(steps: number): { walkers: Walker[]; steps: number; over: boolean } {
    const { crowd } = this;
    for (let left = steps; left > 0 && !crowd.isOver; left--) crowd.step();
    return { walkers: crowd.walkers, steps: crowd.steps, over: crowd.isOver };
  }

  inputsInCrowd(run: number): PlayedRun['inputs'] {
    return this.crowd.soFar(run).inputs;
  }

  /** @param files Null for those of the last call. */
  setTrial(files: readonly SourceFile[] | null, overrides: TrialOverrides): { trial: Trial; choices: Choices } | null {
    if (files) this.loaded = loadWorld(files);
    const world = worldToPlay(this.loaded);
    const trial = trialFor(world, overrides);
    if (!trial) return null;
    [this.arena, this.bouts] = [new Arena(world, trial), []];
    return { trial, choices: choicesIn(world, trial.encounter) };
  }

  /** Fights for a moment, and gives the sum of all fights of this trial. Fight n has the seed n. */
  fightOn(most: number): Balance {
    const { arena, bouts } = this;
    const until = performance.now() + FIGHTING_MS;
    do bouts.push(arena.fight(bouts.length + 1));
    while (bouts.length < most && performance.now() < until);
    return balanceOf(bouts);
  }
}

serve(new CombatWorker());
