import { parseJson } from '../../../shared/common/plain-data.ts';
import { startOf } from '../../../shared/common/wording.ts';
import type { SavedGame } from '../../../shared/engine/saved-game.ts';
import type { Release } from '../../../shared/exchange/web-page.ts';
import {
  commandsOf,
  type Edition,
  REPORT_FORMAT,
  REPORT_LIMITS,
  type Report,
  type ReportGame,
  type ReportLine,
  reportSchema,
  reportText,
} from '../../../shared/reports/report.ts';
import type { Shelf } from './shelf.ts';

/** In characters. A site's storage is a few times this, and saved games matter more. */
const MOST_KEPT = 1_000_000;
const EDITION_KEYS = ['version', 'digest', 'language'] as const;

function setupOf({ players, seed, mode }: ReportGame | SavedGame): string {
  return JSON.stringify([players, seed, mode]);
}

/** Every line typed at this page, for its tester to hand over. On the shelf, each game has its own edition. */
export class ReportLog {
  private report: Report | undefined;
  /** As this page last read or wrote it. Another tab may have written since. */
  private lastKept: string | undefined;
  private lastLineAt: number | undefined;

  constructor(
    private readonly shelf: Shelf,
    private readonly release: Release,
    private readonly language: string | undefined,
    private readonly now: () => number = Date.now,
  ) {}

  get isEmpty(): boolean {
    return this.read().games.length === 0;
  }

  /** @param before The game as it was before the line. */
  add(before: SavedGame, line: ReportLine): void {
    const report = this.read();
    const last = report.games.at(-1);
    if (!last || !this.goesOn(last, before)) report.games.push(this.gameFrom(before));
    const timed = this.timed(line);
    report.games.at(-1)!.lines.push(timed);
    this.lastKept = JSON.stringify(report);
    while (this.lastKept.length > MOST_KEPT) {
      const isLast = report.games.length === 1;
      report.games.shift();
      report.dropped = (report.dropped ?? 0) + 1;
      if (isLast) report.games.push({ ...this.gameFrom(before), lines: [timed] });
      this.lastKept = JSON.stringify(report);
      if (isLast) break;
    }
    this.shelf.put('report', this.lastKept);
  }

  clear(): void {
    this.shelf.put('report', '');
  }

  text(): string {
    const { games, ...cover } = this.read();
    const { edition } = this;
    const ownOnly = (game: ReportGame): ReportGame => ({
      ...game,
      ...Object.fromEntries(EDITION_KEYS.filter((key) => game[key] === edition[key]).map((key) => [key, undefined])),
    });
    return reportText({ ...cover, title: this.release.title, ...edition, games: games.map(ownOnly) });
  }

  private get edition(): Edition {
    return { version: this.release.version, digest: this.release.digest, language: this.language };
  }

  private read(): Report {
    const kept = this.shelf.get('report');
    if (!this.report || kept !== this.lastKept) {
      const id = crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');
      this.report = reportSchema.safeParse(parseJson(kept ?? '')).data ?? { format: REPORT_FORMAT, id, games: [] };
      this.lastKept = kept;
    }
    return this.report;
  }

  /** Whatever put another game in the last one's place, the next line starts another game of the report. */
  private goesOn(last: ReportGame, game: SavedGame): boolean {
    const { edition } = this;
    return (
      EDITION_KEYS.every((key) => last[key] === edition[key]) &&
      setupOf(last) === setupOf(game) &&
      commandsOf(last).join('\n') === game.commands.join('\n')
    );
  }

  private gameFrom({ players, seed, mode, commands }: SavedGame): ReportGame {
    return { ...this.edition, players, seed, mode, ...(commands.length > 0 && { from: commands }), lines: [] };
  }

  private timed(line: ReportLine): ReportLine {
    if (line.typed === undefined && line.note === undefined) return line;
    const [then, now] = [this.lastLineAt, this.now()];
    this.lastLineAt = now;
    const seconds = Math.min(REPORT_LIMITS.seconds, Math.round((now - (then ?? now)) / 1000));
    const [typed, note] = [line.typed, line.note].map((text) => text && startOf(text, REPORT_LIMITS.text));
    return { ...line, typed, note, ...(seconds > 0 && { seconds }) };
  }
}
