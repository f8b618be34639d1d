import type { Splice } from '../edits/edit.ts';
import type { Input } from '../engine/game.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { type LoadedWorld, loadWorld } from '../load/load-world.ts';
import type { PlaytestFile } from '../load/read-playtest.ts';
import type { Take } from './debugger/divergence.ts';
import { compareStates } from './debugger/state-table.ts';
import type { ValueChange } from './debugger/steps.ts';
import type { TextFacts } from './debugger/text-facts.ts';
import { LivePlaytest, type Look } from './live-playtest.ts';
import { type Coverage, coverageOf, type Exercised } from './recording/coverage.ts';
import { PlayableWorld } from './recording/playable-world.ts';
import type { EngineInput } from './recording/protocol.ts';
import { shownTexts } from './recording/shown-texts.ts';
import { approvalOf, type PlaytestResult, runPlaytest } from './saved/run-playtest.ts';
import { acceptingSplices, playtestText, renamedPlaytest } from './saved/write-playtest.ts';

/** What the engine process answers. While the files have errors, it goes on with the last world that had none. */
export class EngineService {
  private loaded: LoadedWorld | undefined;
  private lastGood: PlayableWorld | undefined;
  private playtests = new Map<string, PlaytestFile>();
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
    if (this.loaded.playable) {
      this.lastGood = new PlayableWorld(this.loaded);
      this.playtests = new Map(this.loaded.playtests.map((file) => [file.path, file]));
    }
    return {
      playable: this.loaded.playable,
      playtests: this.loaded.playtests.map(({ path, name }) => ({ path, name })),
    };
  }

  look(input: EngineInput<'look'>): Look {
    return this.live.look(this.playable, input);
  }

  compare({ before, after }: EngineInput<'compare'>): ValueChange[] {
    const stateOf = ({ step, ...script }: typeof before): Machine => {
      const recording = this.playable.record(script);
      const line = script.inputs.length;
      if (step !== null) recording.thoroughLine(line);
      return recording.seek(recording.endOf(line, step));
    };
    return compareStates(this.playable, stateOf(before), stateOf(after));
  }

  preview({ text, seat }: EngineInput<'preview'>): TextFacts {
    return this.live.preview(text, seat);
  }

  inputsByIds({ script, from }: EngineInput<'inputsByIds'>): Input[][] {
    return this.playable.inputsByIds(script).slice(from);
  }

  runPlaytest({ path }: EngineInput<'runPlaytest'>): PlaytestResult {
    const { result, exercised, take } = runPlaytest(this.playable, this.playtest(path), {
      lastPass: this.lastPasses.get(path),
    });
    if (result.passed) this.lastPasses.set(path, take!);
    this.exercised.set(path, exercised);
    return result;
  }

  coverage(): Coverage {
    const { world, playtests } = this.playable.loaded;
    return coverageOf(
      world,
      playtests.flatMap(({ path }) => this.exercised.get(path) ?? []),
    );
  }

  shownTexts(script: EngineInput<'shownTexts'>): string[] {
    return shownTexts(this.playable.record(script));
  }

  writePlaytest({ name, script: played }: EngineInput<'writePlaytest'>): string {
    const inputs = played.language === undefined ? played.inputs : this.playable.inputsByIds(played).flat();
    const script = { ...played, inputs, language: undefined };
    return playtestText(name, this.playable.record(script), script.players !== null, script);
  }

  acceptResult({ path }: EngineInput<'acceptResult'>): Splice[] {
    if (!this.loaded?.playable) throw new Error("Mend the world's errors first.");
    const file = this.playtest(path);
    return acceptingSplices(file, this.loaded.files.get(path)!.text, runPlaytest(this.playable, file).mismatches);
  }

  renamePlaytest({ path, name }: EngineInput<'renamePlaytest'>): string {
    return renamedPlaytest(this.playable.loaded, this.playtest(path).path, name);
  }

  approve({ path }: EngineInput<'approve'>): { path: string; text: string } | null {
    const file = this.playtest(path);
    const run = runPlaytest(this.playable, file);
    if (!run.result.approvable) throw new Error(`"${file.name}" fails, so its text was not approved.`);
    return approvalOf(file, run) ?? null;
  }

  private get playable(): PlayableWorld {
    if (!this.lastGood) throw new Error('The world has errors, so it cannot be played yet.');
    return this.lastGood;
  }

  private playtest(path: string): PlaytestFile {
    const file = this.playtests.get(path);
    if (!file) throw new Error(`There is no playtest ${path}.`);
    return file;
  }
}
