import { canonicalPath, compareReadingOrder, fileRole } from '../format/file-names.ts';
import { WORLD_FORMAT } from '../format/formats.ts';
import {
  DECLARATION_KEYS,
  DECLARED_KINDS,
  type EntryKey,
  type EntryKind,
  type Kind,
  kindWord,
  LIST_KINDS,
  LIST_NAMES,
  type ListKind,
} from '../format/kinds.ts';
import { LIMITS } from '../format/limits.ts';
import type { Feature } from '../format/parts.ts';
import { featuresFrom, PART_KINDS, PART_NAMES, type PartName } from '../format/parts.ts';
import { type Problem, quoted } from '../format/problems.ts';
import type { SourceFile } from '../format/source-file.ts';
import { CONFLICTED_COPY, isConflictedCopy, settingAside } from '../format/stray-files.ts';
import type { DataOf, World } from '../format/world/world.ts';
import { partsOf } from '../format/world/world.ts';
import { entryShape } from '../shapes/shape.ts';
import { checkAssets } from './checks/assets.ts';
import { checkExpressionNames } from './checks/expression-names.ts';
import { partChecks } from './checks/part-checks.ts';
import { checkLooseEnds, checkReferences, factsOfWorld } from './checks/references.ts';
import { checkScenes } from './checks/scenes.ts';
import { checkThings } from './checks/things.ts';
import { Entry } from './entries/entry.ts';
import { EntryIndex } from './entries/entry-index.ts';
import { ProblemList } from './entries/problem-list.ts';
import { type LocaleFile, readLocale } from './locales/read-locale.ts';
import { Declarations } from './read/check-expression.ts';
import { findingsOf } from './read/in-format.ts';
import { wordsLostToAnchors } from './read/lost-text.ts';
import { type ReadEntry, type ReadFile, readFile } from './read/read-file.ts';
import { needsFormat2, type PartUse, partOffFault } from './read/reading.ts';
import { type PlaytestFile, pairTranscripts, readPlaytest } from './read-playtest.ts';
import { TOO_MANY } from './yaml/parse.ts';

export interface LoadedWorld {
  /** All that could be read. Only a `playable` world is sure to match its type. */
  world: World;
  /** The optional parts that it has turned on. */
  parts: PartName[];
  /** What forms, hints and menus offer goes by these. */
  features: Feature[];
  declared: Declarations;
  index: EntryIndex;
  /** Every file that was given, by path. */
  files: ReadonlyMap<string, SourceFile>;
  /** The paths of the files under `assets/`, where they are known. */
  assets?: readonly string[];
  playtests: PlaytestFile[];
  /** Its translations. */
  locales: LocaleFile[];
  problems: Problem[];
  /** It has no errors. */
  playable: boolean;
  /** Some YAML could not be read, so entries may be missing. */
  broken: boolean;
  readFiles: ReadonlyMap<string, ReadFile>;
}

const FILE_START = { start: 0, end: 0 };

class Loading {
  readonly index = new EntryIndex();
  readonly readFiles = new Map<string, ReadFile>();
  readonly problems: ProblemList;
  /** For each kind, the text that could not be read. Null: a whole file of which nothing is known. */
  readonly unread = new Map<EntryKind, (string | null)[]>();
  private readonly partUses: [Entry, PartUse][] = [];
  private entryCount = 0;
  /** `game.yaml` is read first. */
  declared = new Declarations({});

  constructor(readonly files: ReadonlyMap<string, SourceFile>) {
    this.problems = new ProblemList((path) => files.get(path)?.text ?? '');
  }

  mayExist(kind: Kind, id: string): boolean {
    const texts = this.unread.get(kind in LIST_NAMES ? kind : 'game');
    return texts?.some((text) => text === null || text.includes(id)) ?? false;
  }

  addFile(
    { path, text, encoding, refusal }: SourceFile,
    kind: ListKind | 'game',
    previous: ReadFile | undefined,
  ): void {
    if (refusal) {
      this.problems.add(path, FILE_START, refusal);
      this.leaveUnread(kind, null);
      return;
    }
    if (encoding === 'windows-1252') {
      const start = Math.max(0, text.search(/[^\p{ASCII}]/u));
      const message =
        'This file is not UTF-8, so it is read as Windows-1252. Check its accented letters, and save it as UTF-8.';
      this.problems.add(path, { start, end: start + 1 }, { code: 'legacy-encoding', message });
    }
    const file = readFile(text, kind === 'game' ? entryShape(kind) : kind, previous);
    this.readFiles.set(path, file);
    if (file.refusal) {
      this.problems.add(path, file.refusal, file.refusal);
      this.leaveUnread(kind, null);
    }
    for (const fault of wordsLostToAnchors(file)) this.problems.add(path, fault, fault);
    for (const stretch of file.stretches) {
      const offset = file.offsets.get(stretch)!;
      for (const fault of stretch.faults)
        this.problems.add(path, { start: offset + fault.start, end: offset + fault.end }, fault);
      if (stretch.broken) this.leaveUnread(kind, stretch.text);
      if (kind === 'game') this.addGame(path, file, stretch.entries[0]);
      else for (const read of stretch.entries) this.addEntry(kind, path, file, read);
    }
  }

  private leaveUnread(kind: EntryKind, text: string | null): void {
    if (!this.unread.has(kind)) this.unread.set(kind, []);
    this.unread.get(kind)!.push(text);
  }

  private addGame(path: string, file: ReadFile, read: ReadEntry | undefined): void {
    const data = (read?.data ?? {}) as DataOf<'game'>;
    this.declared = new Declarations(data);
    const game = new Entry('game', 'game', data, path, file, read, read && findingsOf(read, 'game', this.declared));
    this.index.add(game);
    this.addFaults(game, game.key);
    for (const kind of DECLARED_KINDS) {
      const key = DECLARATION_KEYS[kind];
      for (const [i, declared] of (data[key] ?? []).entries()) {
        if (declared.id !== undefined)
          this.register(new Entry(kind, declared.id, declared, path, file, read, undefined, [key, i]));
      }
    }
  }

  private addEntry(kind: ListKind, path: string, file: ReadFile, read: ReadEntry): void {
    const id = read.data.id as string | undefined;
    const entry = new Entry(
      kind,
      id ?? '',
      read.data as DataOf<ListKind>,
      path,
      file,
      read,
      findingsOf(read, kind, this.declared),
    );
    if (++this.entryCount === LIMITS.entries + 1) this.problems.add(path, entry.idRange, TOO_MANY);
    if (id !== undefined) this.register(entry);
    this.addFaults(entry, id === undefined ? undefined : entry.key);
  }

  private addFaults(entry: Entry, key: EntryKey | undefined): void {
    const { faults = [], partUses } = entry.findings ?? {};
    // Of a world whose `game.yaml` can't be read, the format is not known.
    const inDoubt = this.unread.has('game');
    for (const fault of faults)
      if (!inDoubt || !fault.onlyIn) this.problems.add(entry.file, entry.rangeOf(fault.span), fault, key);
    if (partUses) for (const use of partUses) this.partUses.push([entry, use]);
  }

  checkParts(parts: readonly PartName[]): void {
    for (const [entry, use] of this.partUses) {
      const mayBeOn = this.unread.has('game') || PART_KINDS[use.part].some((kind) => this.unread.has(kind));
      if (!mayBeOn && !parts.includes(use.part)) this.problems.addIn(entry, entry.rangeOf(use.span), partOffFault(use));
    }
  }

  private register(entry: Entry): void {
    const earlier = this.index.add(entry);
    if (!earlier) return;
    const where = this.problems.placeName(earlier, earlier.range);
    const copy = earlier.file === entry.file ? undefined : [earlier.file, entry.file].find(isConflictedCopy);
    const cause = copy ? ` "${copy}" is ${CONFLICTED_COPY}` : '';
    const message = `Another ${kindWord(entry.kind)} has the id ${quoted(entry.id)}, at ${where}.${cause}`;
    const { range, idRange } = entry;
    // An id that came through a merge is written at the anchor, but the duplicate is here.
    const own = idRange.start >= range.start ? idRange : { start: range.start, end: range.start + 1 };
    this.problems.addIn(entry, own, { code: 'duplicate-id', message, ...(copy && settingAside(copy)) });
  }
}

function newerFormat({ index, files }: Loading): Problem[] | undefined {
  const game = index.find('game', 'game');
  if (!game || (game.data.format ?? WORLD_FORMAT) <= WORLD_FORMAT) return undefined;
  // Its other problems would only be this release's ignorance.
  const problems = new ProblemList((path) => files.get(path)!.text);
  const message = `This world has format ${game.data.format}, and this Worldwright reads format ${WORLD_FORMAT} at most. Update Worldwright to open it.`;
  problems.addIn(game, game.placeOf(['format'])!.value, { code: 'newer-format', message });
  return problems.sorted();
}

/**
 * Reads and checks a world. Given the previous load of the same world, it parses only the entries that changed.
 * @param assets The paths of the files under `assets/`. Without them, no picture or sound counts as missing.
 */
export function loadWorld(
  sources: Iterable<SourceFile>,
  previous?: LoadedWorld,
  assets = previous?.assets,
): LoadedWorld {
  const ordered = [...sources].sort((a, b) => compareReadingOrder(a.path, b.path));
  const files = new Map(ordered.map((file) => [file.path, file]));
  const loading = new Loading(files);
  const { index, problems, unread, readFiles } = loading;

  const playtests: PlaytestFile[] = [];
  const transcripts: SourceFile[] = [];
  const locales: LocaleFile[] = [];
  const earlierPlaytests = new Map(previous?.playtests.map(({ path, read }) => [path, read]));
  const spellings = new Map<string, string>();
  for (const file of ordered) {
    const role = fileRole(file.path);
    if (role?.role === 'list' && role.kind === 'scene' && loading.declared.format === 1 && !unread.has('game')) {
      if (!/^\s*(\[\s*\]\s*)?$/.test(file.text))
        problems.add(file.path, FILE_START, needsFormat2('unread-file', 'This file is not read. A scene'));
      continue;
    }
    const twin = spellings.get(canonicalPath(file.path));
    if (role && twin) {
      const message = `"${twin}" and "${file.path}" count as the same file: letter case and .yml or .yaml make no difference. Merge them, or rename one.`;
      problems.add(file.path, FILE_START, { code: 'duplicate-file', message });
      continue;
    }
    spellings.set(canonicalPath(file.path), file.path);
    const kind = role?.role === 'list' ? role.kind : role?.role === 'game' ? 'game' : undefined;
    if (kind) loading.addFile(file, kind, previous?.readFiles.get(file.path));
    else if (role?.role === 'transcript') transcripts.push(file);
    else if (role?.role === 'locale' && !unread.has('game')) {
      const earlier = previous?.locales.find(({ path }) => path === file.path);
      locales.push(...[readLocale(file, loading.declared, problems, earlier) ?? []].flat());
    } else if (role?.role === 'playtest')
      playtests.push(readPlaytest(file, problems, loading.declared.format, earlierPlaytests.get(file.path)));
  }
  pairTranscripts(playtests, transcripts, problems);

  if (!spellings.has('game.yaml')) {
    problems.add('game.yaml', FILE_START, {
      code: 'missing-file',
      message: 'A world needs a game.yaml. One line will do: "title: My World".',
    });
  }
  const isOfChoices =
    index.find('game', 'game')?.data.startScene !== undefined ||
    (unread.has('game') && index.idsOf('scene').length > 0);
  if (index.idsOf('room').length === 0 && !unread.has('room') && !isOfChoices) {
    const [first] = index.idsOf('scene');
    const message = first
      ? `This world has nowhere to start. Add a room, or give World settings a start scene: "startScene: ${first}" in game.yaml.`
      : 'A world needs at least one room in rooms.yaml. One line will do: "- id: start".';
    problems.add(spellings.get('rooms.yaml') ?? 'rooms.yaml', FILE_START, { code: 'no-rooms', message });
  }
  const { declared } = loading;
  const facts = factsOfWorld(index, unread.has('game') ? WORLD_FORMAT : declared.format);
  checkReferences(index, problems, facts, (kind, id) => loading.mayExist(kind, id));
  checkAssets(index, problems, assets);
  if (unread.size === 0) checkLooseEnds(index, problems);
  if (unread.size === 0 && declared.format > 1) {
    checkThings(index, problems, facts);
    checkScenes(index, problems);
    checkExpressionNames(index, problems, declared);
  }

  const lists = LIST_KINDS.map((kind) => [LIST_NAMES[kind], index.ofKind(kind).map(({ data }) => data)]);
  const world = { game: index.find('game', 'game')?.data ?? {}, ...Object.fromEntries(lists) } as World;
  const parts = partsOf(world);
  loading.checkParts(parts);
  for (const part of PART_NAMES) partChecks.byPart[part].check?.(index, problems, parts.includes(part));
  const textOf = (file: string): string => files.get(file)!.text;
  const found =
    newerFormat(loading) ??
    partChecks.of(parts).reduce((all, { advise }) => advise?.(all, index, textOf) ?? all, problems.sorted());
  const playable = found.every(({ severity }) => severity !== 'error');
  return {
    world,
    parts,
    features: featuresFrom(world.game, parts),
    declared,
    index,
    files,
    assets,
    playtests,
    locales,
    problems: found,
    playable,
    broken: unread.size > 0,
    readFiles,
  };
}
