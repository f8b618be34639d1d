import { groupedBy } from '../common/plain-data.ts';
import { capitalised, oneLine } from '../common/wording.ts';
import { compareCodePoints } from '../format/file-names.ts';
import { quoted } from '../format/problems.ts';
import { DEFAULT_TITLE } from '../format/schemas/game.ts';
import type { World } from '../format/world/world.ts';
import type { PlayableWorld } from '../playtest/recording/playable-world.ts';
import { LanguageError, sourceLanguageOf, worldIn } from '../translation/translate.ts';
import { digestOf } from './digest.ts';
import type { Findings, GameFindings, Moment, Remark, Stall, Where, Wording } from './findings.ts';
import { type Advice, adviceFor, stockReplyIn } from './mends.ts';
import type { Place } from './observe.ts';
import type { NamedReport } from './read-report.ts';
import { type Replay, type ReplayedLine, replayGame } from './replay.ts';
import type { ReportGame } from './report.ts';

/** So many typed lines in a row that lead to nothing new are a stall. Fewer may be only a walk across the map. */
const STALL_LINES = 15;
const MOST_MENDED = 2000;

interface Sighting extends ReplayedLine {
  moment: Moment;
  where: Where | null;
  /** Given where it is not the world's. */
  language: string | undefined;
}

function plainWording(typed: string): string {
  return oneLine(typed.normalize('NFKC').toLowerCase()).replace(/(?<=\S)[ .!?。]+$/, '');
}

/** A world with no version of its own gets one that means nothing to a reader. */
const MADE_VERSION = /^[0-9a-f]{12}$/;

function wordingKey({ place, line }: ReplayedLine, language: string | undefined): string {
  return JSON.stringify([place.room ?? place.scene, plainWording(line.typed ?? ''), language]);
}

function remarksOf({ lines, stopped, inputs }: Replay): Remark[] {
  const played = lines.flatMap(({ line: { note, typed }, at, verdict }): Remark[] => {
    if (at === undefined) return [];
    if (note) return [{ line: at, kind: 'note', text: note }];
    return verdict === 'understood' ? [{ line: at, kind: 'mended', text: typed! }] : [];
  });
  if (!stopped) return played;
  const line = inputs.length;
  const later = lines.flatMap(({ at, line: { note } }): Remark[] =>
    at === undefined && note ? [{ line, kind: 'note', text: note }] : [],
  );
  return [...played, { line, kind: 'stopped', text: stopped }, ...later];
}

function commonest<Value>(values: Value[], keyOf: (value: Value) => unknown): Value {
  return [...groupedBy(values, keyOf).values()].reduce((most, each) => (each.length > most.length ? each : most))[0]!;
}

function stallsIn(lines: Sighting[], isGivenUp: boolean): Stall[] {
  const runs: Sighting[][] = [[]];
  for (const each of lines) {
    if (each.isProgress || each.at === undefined) runs.push([]);
    else if (each.line.typed !== undefined) runs.at(-1)!.push(each);
    // What is typed after the end is no struggle.
    if (each.endings.length > 0) break;
  }
  return runs
    .filter((run) => run.length >= STALL_LINES)
    .map((run) => ({
      where: commonest(run, ({ where }) => where?.id).where,
      lines: run.length,
      seconds: run.reduce((sum, { line }) => sum + (line.seconds ?? 0), 0),
      gaveUp: isGivenUp && run === runs.at(-1),
      from: run[0]!.moment,
    }));
}

function testersAmong(sightings: Sighting[]): number {
  return new Set(sightings.map(({ moment }) => moment.report)).size;
}

function wordingOf(sightings: Sighting[], advice: Advice = { mends: [], isElsewhere: false }): Wording {
  const missed = sightings.find(({ verdict }) => typeof verdict === 'object');
  const mended = sightings.find(({ verdict }) => verdict === 'understood');
  const { line, where, language, moment, verdict, stockReply } = missed ?? mended ?? sightings[0]!;
  return {
    typed: plainWording(line.typed ?? ''),
    where,
    ...(language && { language }),
    status: missed ? 'missed' : mended ? 'mended' : stockReply ? 'stock' : 'unchecked',
    ...(typeof verdict === 'object' ? verdict : stockReply && { answer: stockReply }),
    count: sightings.length,
    testers: testersAmong(sightings),
    first: moment,
    ...advice,
  };
}

class Study {
  readonly findings: Findings = { reports: [], wordings: [], stalls: [], stops: [], endings: [], notes: [] };
  private readonly sightings: Sighting[] = [];
  private readonly advice = new Map<string, Advice>();
  private readonly digest: string;

  constructor(private readonly playable: PlayableWorld) {
    this.digest = digestOf(playable.loaded.world);
  }

  add(report: NamedReport): void {
    const { id, name, title, version = null, dropped } = report;
    const language = this.worldIn(report.language) === this.playable.loaded.world ? null : report.language!;
    const digests = report.games.map((game) => game.digest ?? report.digest);
    const isSame = digests.length > 0 && digests.every((digest) => digest === this.digest);
    const isRetitled =
      !isSame && title !== undefined && title !== (this.playable.loaded.world.game.title || DEFAULT_TITLE);
    const isOther = isRetitled && !this.hasPlacesOf(report);
    const fit = isSame ? 'same' : isOther ? 'other-world' : digests.some(Boolean) ? 'other-version' : 'unknown';
    const versions = new Set(
      report.games
        .flatMap((game, i) => (digests[i] !== this.digest && (game.version ?? version)) || [])
        .filter((each) => !MADE_VERSION.test(each)),
    );
    const lacking = report.games.map((game) => game.language ?? report.language).find((each) => !this.worldIn(each));
    const warnings = [
      fit === 'other-world' && `It is from another world, ${quoted(title!)}.`,
      isRetitled &&
        !isOther &&
        `It has the title ${quoted(title!)}, but this world's places, so it counts as this world's.`,
      fit === 'other-version' &&
        `It is from another version${versions.size ? ` (${[...versions].slice(0, 3).join(', ')})` : ''}.`,
      lacking !== undefined &&
        `The world can't be played in its language, ${quoted(lacking)}, so its wordings are not checked.`,
      dropped && `The page had no room for its ${dropped === 1 ? 'oldest game' : `${dropped} oldest games`}.`,
    ].filter((warning) => typeof warning === 'string');
    const games = report.games.map((game, index) => this.addGame(report, game, index, !isOther));
    this.findings.reports.push({ id, name, version, language, fit, warnings, games });
  }

  finish(): Findings {
    const { findings, sightings, playable } = this;
    const judged = sightings.filter(({ verdict, stockReply }) => verdict ?? stockReply);
    const groups = groupedBy(judged, (each) => `${!each.verdict} ${wordingKey(each, each.language)}`);
    findings.wordings = [...groups]
      .map(([key, group]) => wordingOf(group, this.advice.get(key)))
      .sort((a, b) => b.testers - a.testers || b.count - a.count || compareCodePoints(a.typed, b.typed));
    findings.stalls.sort((a, b) => b.lines - a.lines);

    const reached = groupedBy(
      sightings.flatMap((each) => each.endings.map((id) => ({ ...each, id }))),
      ({ id }) => id,
    );
    findings.endings = [...new Set([...playable.loaded.world.endings.map(({ id }) => id), ...reached.keys()])]
      .map((id) => ({
        id,
        title: playable.has('ending', id) ? playable.nameOf('ending', id) : capitalised(id),
        testers: testersAmong(reached.get(id) ?? []),
        first: reached.get(id)?.[0]?.moment ?? null,
      }))
      .sort((a, b) => b.testers - a.testers);
    return findings;
  }

  /** Working titles change. Any two worlds may have a room called "start". */
  private hasPlacesOf({ games }: NamedReport): boolean {
    const lines = games.flatMap((game) => game.lines);
    const places = (['room', 'scene'] as const).flatMap((kind) =>
      [...new Set(lines.flatMap((line) => line[kind] ?? []))].map((id) => this.playable.has(kind, id)),
    );
    const known = places.filter(Boolean).length;
    return known >= 2 && known >= (places.length * 2) / 3;
  }

  /** Undefined where the world has no such translation, or none that can be read. */
  private worldIn(language: string | undefined): World | undefined {
    try {
      return worldIn(this.playable.loaded, language);
    } catch (error) {
      if (error instanceof LanguageError) return undefined;
      throw error;
    }
  }

  private whereIs({ room, scene }: Place): Where | null {
    const [kind, id] = room === undefined ? (['scene', scene] as const) : (['room', room] as const);
    return id === undefined ? null : { kind, id, name: this.playable.nameOf(kind, id) };
  }

  private addGame(report: NamedReport, game: ReportGame, index: number, isOwn: boolean): GameFindings {
    const { findings, playable, advice } = this;
    const [source, played] = [playable.loaded.world, game.language ?? report.language];
    const world = this.worldIn(played);
    const language = world === source ? undefined : world ? sourceLanguageOf(world) : played;
    const replay = replayGame(playable, game, {
      world: world ?? source,
      readsWords: world !== undefined,
      isOwn,
      findsEndings: (game.digest ?? report.digest) === undefined,
      stockReplyIn,
      onOccasion(occasion) {
        const key = `${!occasion.replayed.verdict} ${wordingKey(occasion.replayed, language)}`;
        const known = advice.get(key)?.mends;
        if (known ? (known[0]?.merit ?? Infinity) >= 2 : advice.size >= MOST_MENDED) return;
        // Another tester's next move may say better what was meant.
        const found = adviceFor(playable, occasion);
        if (!known || (found.mends[0]?.merit ?? 0) > known[0]!.merit) advice.set(key, found);
      },
    });
    const all = replay.lines.map((replayed, line) => ({
      ...replayed,
      moment: { report: findings.reports.length, game: index, line, at: replayed.at ?? null },
      where: this.whereIs(replayed.place),
      language,
    }));
    // What happened in another world says nothing of this one.
    const lines = isOwn ? all : all.filter(({ at }) => at !== undefined);
    for (const each of lines) if (each.verdict ?? each.stockReply ?? each.endings[0]) this.sightings.push(each);
    for (const { line, where, moment } of lines) if (line.note) findings.notes.push({ text: line.note, where, moment });

    const endings = [...new Set(lines.flatMap((each) => each.endings))];
    const next = report.games[index + 1];
    const last = all.findLast(({ line }) => line.typed !== undefined);
    const isGivenUp = !!last && lines.includes(last) && endings.length === 0 && !replay.wasOver && !next?.from;
    if (isGivenUp) {
      const where = this.whereIs(last.placeAfter ?? last.place);
      findings.stops.push({ where, startedAgain: !!next, last: last.line.typed!, moment: last.moment });
    }
    // Cards are played in one place, and have no puzzle to be stuck on.
    if (!playable.loaded.world.game.cards) findings.stalls.push(...stallsIn(lines, isGivenUp));
    const { players, seed, mode } = game;
    return {
      lines: game.lines.filter(({ typed }) => typed !== undefined).length,
      endings,
      stopped: replay.stopped ?? null,
      setup: { players, seed, ...(mode && { mode }), ...(world && language && { language }) },
      inputs: replay.inputs,
      remarks: remarksOf(replay),
    };
  }
}

export function studyReports(playable: PlayableWorld, reports: readonly NamedReport[]): Findings {
  const study = new Study(playable);
  for (const report of reports) study.add(report);
  return study.finish();
}
