import { targetKey } from '../../edits/references/in-entries.ts';
import { compileWorld } from '../../engine/compiler/compile.ts';
import { GameStartError, type Input } from '../../engine/game.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { defaultRoster, rosterFault } from '../../engine/roster.ts';
import { variantFault, withVariant } from '../../engine/variant.ts';
import type { NameOf } from '../../format/kinds.ts';
import { builtInIds, entryKey, type Kind } from '../../format/kinds.ts';
import { promptByKey } from '../../format/schemas/choices.ts';
import { variantOf } from '../../format/variant.ts';
import { displayName, type World } from '../../format/world/world.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { Ref } from '../../load/read/reading.ts';
import { LanguageError, worldIn } from '../../translation/translate.ts';
import type { Script } from './protocol.ts';
import { Recording } from './recording.ts';
import { changeFault } from './typed-rules.ts';

export interface Mention {
  entry: Entry;
  ref: Ref;
}

/** One version of a playable world, with what all its playthroughs share. */
export class PlayableWorld {
  private readonly compiled = new Map<string, CompiledWorld>();
  private namesakes: Set<string> | undefined;
  private mentions: Map<string, Mention[]> | undefined;

  constructor(readonly loaded: LoadedWorld) {}

  readonly nameOf: NameOf = (kind, id) => {
    const entry = this.loaded.index.find(kind, id);
    return entry
      ? displayName(entry.data)
      : (promptByKey(id, (scene) => this.loaded.index.find('scene', scene)?.data) ?? id);
  };

  /** Every reference to an entry. */
  mentionsOf(kind: Kind, id: string): Mention[] {
    if (!this.mentions) {
      const mentions = new Map<string, Mention[]>();
      for (const entry of this.loaded.index.entries) {
        for (const ref of entry.refs) {
          const key = targetKey(this.loaded, ref);
          if (!mentions.get(key)?.push({ entry, ref })) mentions.set(key, [{ entry, ref }]);
        }
      }
      this.mentions = mentions;
    }
    return this.mentions.get(entryKey(kind, id)) ?? [];
  }

  thingName({ world }: Machine, thing: number): string {
    const { kind, id } = world.program.things[thing]!;
    return this.nameOf(kind, id);
  }

  /** What to call a thing in a command: its name, unless another thing has that name too. */
  nounFor(machine: Machine, thing: number): string {
    if (!this.namesakes) {
      const { items, npcs } = this.loaded.world;
      const seen = new Set<string>();
      const names = [...items, ...npcs].map((each) => displayName(each).toLowerCase());
      this.namesakes = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
    }
    const name = this.thingName(machine, thing);
    return this.namesakes.has(name.toLowerCase()) ? machine.world.things[thing]!.id : name;
  }

  /** A flag exists by being declared or used. */
  has(kind: Kind, id: string): boolean {
    return (
      this.loaded.index.find(kind, id) !== undefined ||
      builtInIds(kind).includes(id) ||
      (kind === 'flag' && this.mentionsOf(kind, id).length > 0)
    );
  }

  /** Plays a script. Throws a `GameStartError` if it can't begin. */
  record(script: Script): Recording {
    const { players, seed, inputs, language } = script;
    const variant = variantOf(script);
    const misfit = variantFault(this.loaded.world, variant);
    if (misfit) throw new GameStartError(misfit.message, 'roster');
    const world = withVariant(this.worldIn(language), variant);
    const roster = players ?? defaultRoster(world);
    const fault = rosterFault(world, roster);
    if (fault) throw new GameStartError(fault, 'roster');
    const key = JSON.stringify([roster.length, variant, language]);
    if (!this.compiled.has(key)) this.compiled.set(key, compileWorld(world, roster.length, { traced: true }));
    const recording = new Recording(this.compiled.get(key)!, roster, seed, (input) =>
      'change' in input ? changeFault(this, input.change) : undefined,
    );
    for (const input of inputs) recording.play(input);
    return recording;
  }

  /** For each of a script's inputs, those by id that do the same in any language: none for a line that changed nothing. */
  inputsByIds(script: Script): Input[][] {
    const recording = this.record({ ...script, inputs: [] });
    const { game } = recording;
    return script.inputs.map((input) => {
      const [before, exchanges] = [game.inputCount, game.exchanges.length];
      recording.play(input);
      const { replaced } = game.exchanges[exchanges] ?? {};
      const isSave = recording.lines
        .at(-1)!
        .events.some((event) => 'message' in event && event.message?.id === 'save.done');
      if (replaced || isSave) return [{ seat: input.seat, command: replaced ?? 'save' }];
      return 'change' in input ? [input] : game.inputsFrom(before);
    });
  }

  private worldIn(language: string | undefined): World {
    try {
      return worldIn(this.loaded, language);
    } catch (error) {
      throw error instanceof LanguageError ? new GameStartError(error.message, 'world') : error;
    }
  }
}
