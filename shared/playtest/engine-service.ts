import type { Splice } from '../edits/edit.ts';
import { type LoadedWorld, loadWorld } from '../load/load-world.ts';
import type { PlaytestFile } from '../load/read/read-playtest.ts';
import { type Coverage, coverageOf, type Exercised } from './coverage.ts';
import type { Take } from './divergence.ts';
import { LivePlaytest, type Look } from './live-playtest.ts';
import type { EngineInput } from './protocol.ts';
import { type PlaytestResult, runPlaytest } from './run-playtest.ts';
import { Stage } from './stage.ts';
import { compareStates } from './state-table.ts';
import type { ValueChange } from './steps.ts';
import { acceptingSplices, playtestText } from './write-playtest.ts';

/** What the engine process answers. While the files have errors, it goes on with the last world that had none. */
export class EngineService {
  private loaded: LoadedWorld | undefined;
  private lastGood: Stage | undefined;
  private readonly live = new LivePlaytest();
  private readonly lastPasses = new Map<string, Take>();
  private readonly exercised = new Map<string, Exercised>();

  files({ changed, removed }: EngineInput<'files'>): {
    playable: boolean;
    playtests: { path: string; name: string }[];
  } {
    const files = new Map(this.loaded?.files);
    for (const path of removed) files.delete(path);
    for (const file of changed) files.set(file.path, file);
    this.loaded = loadWorld(files.values(), this.loaded);
    if (this.loaded.playable) this.lastGood = new Stage(this.loaded);
    return {
      playable: this.loaded.playable,
      playtests: this.loaded.playtests.map(({ path, name }) => ({ path, name })),
    };
  }

  look(input: EngineInput<'look'>): Look {
    return this.live.look(this.stage, input);
  }

  compare({ before, after }: EngineInput<'compare'>): ValueChange[] {
    return compareStates(this.stage, this.stage.record(before), this.stage.record(after));
  }

  runPlaytest({ path }: EngineInput<'runPlaytest'>): PlaytestResult {
    const { result, exercised, take } = runPlaytest(this.stage, this.playtest(path), this.lastPasses.get(path));
    if (result.passed) this.lastPasses.set(path, take!);
    this.exercised.set(path, exercised);
    return result;
  }

  coverage(): Coverage {
    const { world, playtests } = this.stage.loaded;
    return coverageOf(
      world,
      playtests.flatMap(({ path }) => this.exercised.get(path) ?? []),
    );
  }

  writePlaytest({ name, script }: EngineInput<'writePlaytest'>): string {
    return playtestText(name, this.stage.record(script), script.players !== null, script);
  }

  acceptResult({ path }: EngineInput<'acceptResult'>): Splice[] {
    if (!this.loaded?.playable) throw new Error("Mend the world's errors first.");
    const file = this.playtest(path);
    return acceptingSplices(file, this.loaded.files.get(path)!.text, runPlaytest(this.stage, file).mismatches);
  }

  private get stage(): Stage {
    if (!this.lastGood) throw new Error('The world has errors, so it cannot be played yet.');
    return this.lastGood;
  }

  private playtest(path: string): PlaytestFile {
    const file = this.stage.loaded.playtests.find((playtest) => playtest.path === path);
    if (!file) throw new Error(`There is no playtest ${path}.`);
    return file;
  }
}
