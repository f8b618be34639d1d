import type { Rule } from '../../format/fields.ts';
import { canonicalPath, fileRole } from '../../format/file-names.ts';
import { playtestSchema } from '../../format/schemas/playtest.ts';
import { type LoadedWorld, loadWorld } from '../../load/load-world.ts';
import { type FileContent, type ReadFile, readFile } from '../../load/read/read-file.ts';
import { entryShape, type MappingShape, shapeOf } from '../../shapes/shape.ts';
import type { FileChange, Splice } from '../edit.ts';
import { Refusal } from '../refusal.ts';
import { ChangingText } from '../splices.ts';
import { type Habits, habitsOf } from '../text/habits.ts';
import { sameData } from './data-diff.ts';
import { withLineEnds } from './editable-stretch.ts';

export class WorkingFile extends ChangingText {
  readonly notices: string[] = [];

  constructor(
    readonly path: string,
    text: string,
    readonly habits: Habits,
    public lastRead: ReadFile | undefined,
  ) {
    super(text);
  }

  get content(): FileContent {
    const role = fileRole(this.path);
    if (role?.role === 'playtest') return shapeOf(playtestSchema) as MappingShape;
    return role?.role === 'list' ? role.kind : entryShape('game');
  }

  /** As the loader reads it now. Only changed entries are parsed. */
  get read(): ReadFile {
    this.lastRead = readFile(this.text, this.content, this.lastRead);
    return this.lastRead;
  }

  /** The data of every entry, also of those with no id or a taken one. An entry's place here is its position. */
  get entries(): Rule[] {
    const all: Rule[] = [];
    for (const { entries } of this.read.stretches) for (const { data } of entries) all.push(data);
    return all;
  }

  write(splices: readonly Splice[]): void {
    this.change(withLineEnds(splices, this.habits));
  }

  /** A copy to try a change on. */
  trial(habits: Partial<Habits> = {}): WorkingFile {
    return new WorkingFile(this.path, this.text, { ...this.habits, ...habits }, this.read);
  }

  /** Takes over a trial's changes if it reads as intended. */
  adopt(trial: WorkingFile, intended: readonly Rule[]): boolean {
    const brokenIn = ({ read }: WorkingFile): number => read.stretches.filter(({ broken }) => broken).length;
    const found = trial.entries;
    const same = found.length === intended.length && found.every((data, i) => sameData(data, intended[i]));
    const isEmptied = found.length === 0 && typeof this.content !== 'string' && sameData(intended, [{}]);
    if (!(same || isEmptied) || trial.read.refusal || brokenIn(trial) > brokenIn(this)) return false;
    this.change(trial.splices());
    this.lastRead = trial.read;
    this.notices.push(...trial.notices);
    return true;
  }

  /**
   * The safety net: makes a change in the lightest way after which the file reads as intended, or refuses.
   * With `isolates`, anchors that the change touches must first be handed to their other users.
   */
  attempt(intended: readonly Rule[], change: (trial: WorkingFile, isolates: boolean) => void): void {
    const hasAnchors = this.read.stretches.some(({ links }) => links);
    for (const isolates of hasAnchors ? [false, true] : [false]) {
      for (const oneLine of [false, true]) {
        const trial = this.trial({ oneLine });
        try {
          change(trial, isolates);
        } catch (error) {
          if (error instanceof Refusal) continue;
          throw error;
        }
        if (this.adopt(trial, intended)) return;
      }
    }
    throw new Refusal(
      `This change can't be written into ${this.path} safely, so nothing was changed. Mend the problems there, or make it in the YAML.`,
    );
  }
}

/** A world while a plan is made for it. */
export class WorkingWorld {
  private readonly files = new Map<string, WorkingFile>();
  private readonly ownNotices: string[] = [];

  /** @param habits These hold in every file, whatever its own are. */
  constructor(
    private lastLoaded: LoadedWorld,
    private readonly habits: Partial<Habits> = {},
  ) {}

  /** With all changes so far. */
  get loaded(): LoadedWorld {
    const last = this.lastLoaded;
    const changed = [...this.files.values()].filter(({ path, text }) => text !== (last.files.get(path)?.text ?? ''));
    if (changed.length === 0) return last;
    const sources = new Map(last.files);
    const readFiles = new Map(last.readFiles);
    for (const { path, text, lastRead } of changed) {
      sources.set(path, { path, text, encoding: sources.get(path)?.encoding ?? 'utf-8' });
      if (lastRead) readFiles.set(path, lastRead);
    }
    this.lastLoaded = loadWorld(sources.values(), { ...last, readFiles });
    return this.lastLoaded;
  }

  get paths(): string[] {
    return [...new Set([...this.lastLoaded.files.keys(), ...this.files.keys()])];
  }

  /** The path as this world spells it: `Rooms.yml` for `rooms.yaml`. */
  spelling(canonical: string): string {
    return this.paths.find((path) => canonicalPath(path) === canonical) ?? canonical;
  }

  textOf(path: string): string {
    return (this.files.get(path) ?? this.lastLoaded.files.get(path))?.text ?? '';
  }

  file(path: string): WorkingFile {
    let file = this.files.get(path);
    if (!file) {
      const { files, readFiles } = this.lastLoaded;
      const refusal = files.get(path)?.refusal ?? readFiles.get(path)?.refusal;
      if (refusal) throw new Refusal(`${path} can't be changed. ${refusal.message}`);
      const text = this.textOf(path);
      const habits = { ...habitsOf(text, this.textOf(this.spelling('game.yaml'))), ...this.habits };
      file = new WorkingFile(path, text, habits, readFiles.get(path));
      this.files.set(path, file);
    }
    return file;
  }

  notify(notice: string): void {
    this.ownNotices.push(notice);
  }

  get notices(): string[] {
    return [...new Set([...this.ownNotices, ...[...this.files.values()].flatMap(({ notices }) => notices)])];
  }

  get changes(): FileChange[] {
    return [...this.files.values()]
      .filter((file) => file.text !== file.original)
      .map((file) => ({ path: file.path, splices: file.splices() }));
  }
}
