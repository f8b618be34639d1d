import type { Rule } from '../../format/fields.ts';
import type { Path } from '../../format/kinds.ts';
import type { Range } from '../../format/problems.ts';
import type { Shape } from '../../shapes/shape.ts';
import type { Splice } from '../edit.ts';
import { Refusal } from '../refusal.ts';
import { shifted } from '../splices.ts';
import { formOf } from '../text/form.ts';
import { lineStart, startsLine } from '../text/lines.ts';
import type { Spot, Syntax } from '../text/syntax.ts';
import { writeBlock } from '../text/write.ts';
import { afterStep, type Step } from './data-diff.ts';
import { EditableStretch } from './editable-stretch.ts';
import { entrySpots, homesOf, type ReadStretch } from './entry-spots.ts';
import { Revision } from './revision.ts';
import { isolate } from './shared-anchors.ts';
import type { WorkingFile, WorkingWorld } from './working-world.ts';

/** A step that adds to a list or takes from it changes the list, not the element that is there now. */
function pathTouched(step: Step): Path {
  return step.do === 'insert' ? [...step.path.slice(0, -1), -1] : step.path;
}

/** The part of a stretch that is parsed to change an entry. In a JSON file that is the entry's own braces. */
function partFor(stretch: ReadStretch, index: number): Range | undefined {
  const { text, entries, links } = stretch;
  const { start, end } = entries[index]!.span;
  if (entries.length === 1 || links || text[start] !== '{') return undefined;
  if (startsLine(text, start)) return { start: lineStart(text, start), end };
  return text.slice(start, end).includes('#') ? undefined : { start, end };
}

function writeSteps(file: WorkingFile, work: { position: number; shape: Shape; steps: Step[] }[]): void {
  const { read } = file;
  const homes = homesOf(read);
  const inParts =
    !file.habits.oneLine &&
    work.every(({ position }) => homes[position] && partFor(homes[position].stretch, homes[position].index));
  const editables = new Map<number, EditableStretch>();
  for (const { position, shape, steps } of work) {
    const home = homes[position];
    if (!home) throw new Refusal('The entry is no longer there.');
    const { stretch, index } = home;
    const part = inParts ? partFor(stretch, index) : undefined;
    const offset = read.offsets.get(stretch)! + (part?.start ?? 0);
    const text = stretch.text.slice(part?.start, part?.end);
    const editable =
      editables.get(offset) ??
      new EditableStretch(text, stretch.links?.borrowed, file.habits, (notice) => file.notices.push(notice));
    editables.set(offset, editable);
    const find = (syntax: Syntax): Spot =>
      part ? { node: syntax.root } : (entrySpots(syntax, file.content)[index] ?? { node: null });
    let { data } = stretch.entries[index]!;
    for (const step of steps) {
      editable.make(step, data, shape, find);
      data = afterStep(data, step);
    }
  }
  file.change([...editables].flatMap(([offset, editable]) => shifted(editable.splices(), offset)));
}

/** Lines for the end of a file that holds nothing but comments. */
export function appendTo(file: WorkingFile, lines: string): void {
  const { length } = file.text;
  file.write([{ start: length, end: length, text: `${/[^\r\n]$/.test(file.text) ? '\n' : ''}${lines}\n` }]);
}

export function reviseFile(file: WorkingFile, revisions: Revision[]): void {
  const intended = file.entries;
  if (intended.length === 0) {
    const { data, shape } = revisions[0]!;
    file.attempt([data], (trial) => appendTo(trial, writeBlock(formOf(data, shape, trial.habits), trial.habits, 0)));
    return;
  }
  const positions = new Map(intended.map((data, position) => [data, position]));
  const work = revisions.map(({ entry, data, shape, steps }) => {
    const position = positions.get(entry.data)!;
    intended[position] = data;
    return { position, shape, steps };
  });
  file.attempt(intended, (trial, isolates) => {
    if (!isolates) return writeSteps(trial, work);
    for (const { position, shape, steps } of work) {
      for (const step of steps) {
        isolate(trial, position, shape, pathTouched(step), step.do === 'move');
        writeSteps(trial, [{ position, shape, steps: [step] }]);
      }
    }
  });
}

/** Changes to any number of entries, which are written together. */
export class Revisions {
  private readonly byData = new Map<Rule, Revision>();
  private readonly game: Revision['entry'];

  constructor(private readonly world: WorkingWorld) {
    this.game = world.loaded.index.find('game', 'game') ?? {
      kind: 'game',
      file: world.spelling('game.yaml'),
      data: {},
    };
  }

  /** By default, of the game's entry. */
  of(entry = this.game): Revision {
    const revision = this.byData.get(entry.data) ?? new Revision(entry);
    this.byData.set(entry.data, revision);
    return revision;
  }

  private byFile(): Map<string, Revision[]> {
    const files = new Map<string, Revision[]>();
    for (const revision of this.byData.values()) {
      if (revision.data === revision.entry.data && revision.steps.length === 0) continue;
      const { file } = revision.entry;
      if (!files.has(file)) files.set(file, []);
      files.get(file)!.push(revision);
    }
    return files;
  }

  write(): void {
    for (const [path, revisions] of this.byFile()) reviseFile(this.world.file(path), revisions);
  }

  /**
   * Writes each file by changes made just where they are needed, which keeps its anchors shared and all else as it is.
   * Where it would then not read as intended, as when an anchor also serves as something else, it is written the usual way.
   */
  writeAsSplices(byPath: ReadonlyMap<string, ReadonlyMap<number, Splice>>): void {
    for (const [path, revised] of this.byFile()) {
      const file = this.world.file(path);
      const after = new Map(revised.map(({ entry, data }) => [entry.data, data]));
      const trial = file.trial();
      trial.change([...byPath.get(path)!.values()]);
      if (
        !file.adopt(
          trial,
          file.entries.map((data) => after.get(data) ?? data),
        )
      )
        reviseFile(file, revised);
    }
  }
}
