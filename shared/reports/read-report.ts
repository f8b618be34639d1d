import { isMapping } from '../common/plain-data.ts';
import { startOf } from '../common/wording.ts';
import { splitSpeaker } from '../engine/roster.ts';
import { SAVED_GAME_FORMAT, type SavedGame, savedGameSchema } from '../engine/saved-game.ts';
import { decodeFile } from '../format/source-file.ts';
import { hashOf } from './digest.ts';
import { REPORT_FORMAT, REPORT_LIMITS, type Report, type ReportLine, reportSchema } from './report.ts';

/** A report as the author has it. */
export type NamedReport = Report & { id: string; name: string };

/** Its message is a whole sentence that names the file. */
export class ReportError extends Error {}

const LONGEST_NAME = 80;

/** What a terminal would obey, and what would turn the text around it back to front. */
function inert(text: string, keepsLines = false): string {
  const spaced = keepsLines ? text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ') : text.replace(/[\t\r\n]/g, ' ');
  return spaced.replace(/[^\P{Cc}\n]|[\u2028-\u202e\u2066-\u2069]/gu, '\uFFFD');
}

export function checkReportSize(file: string, bytes: number): void {
  if (bytes > REPORT_LIMITS.bytes)
    throw new ReportError(`${inert(file)} is over the limit of ${REPORT_LIMITS.bytes / 2 ** 20} MiB for a report.`);
}

function fromSavedGame({ title, language, players, seed, mode, commands, shown, checks }: SavedGame): Report {
  const rooms = new Map<number, string>();
  const lines = commands.map((kept, i): ReportLine => {
    const spoken = splitSpeaker(players, kept);
    const seat = Math.max(0, spoken.seat);
    const line = {
      seat,
      typed: shown?.[i] ?? spoken.command,
      as: [spoken.command],
      room: rooms.get(seat) || undefined,
    };
    // With several players, another's line may move this one before their next.
    if (checks?.[i] && players.length === 1) rooms.set(seat, checks[i].room);
    return line;
  });
  return { format: REPORT_FORMAT, title, language, games: [{ players, seed, mode, lines }] };
}

function reportIn(text: string, refuse: (why: string) => never): Report {
  let data: unknown;
  try {
    data = JSON.parse(text, (key, value) => (typeof value === 'string' ? inert(value, key === 'note') : value));
  } catch {
    if (text.trim() === '') refuse('is empty');
    if (/^\s*\{|"(games|commands)"/.test(text))
      refuse('is not valid JSON: it is cut off, or something has been added to it. Ask for it again');
  }
  if (!isMapping(data) || !('games' in data || 'commands' in data))
    refuse("is neither a tester's report nor a saved game");
  const isSaved = !('games' in data);
  const newest = isSaved ? SAVED_GAME_FORMAT : REPORT_FORMAT;
  if (typeof data.format === 'number' && data.format > newest)
    refuse(`has the newer format ${data.format}, and this Worldwright reads format ${newest}. Update Worldwright`);
  const damaged = ({ issues }: { issues: { path: PropertyKey[] }[] }): never =>
    refuse(`is damaged: it has no valid "${inert(startOf(issues[0]!.path.join('.'), LONGEST_NAME))}"`);
  const saved = isSaved ? savedGameSchema.safeParse(data) : undefined;
  if (saved?.error) damaged(saved.error);
  const read = reportSchema.safeParse(saved ? fromSavedGame(saved.data!) : data);
  return read.data ?? damaged(read.error!);
}

/** How much there is to replay. */
export function lengthOf({ games }: Report): number {
  const linesOf = (lines: ReportLine[]): number => lines.reduce((sum, { as = [] }) => sum + (as.length || 1), 0);
  return games.reduce((sum, { from = [], lines }) => sum + 1 + from.length + linesOf(lines), 0);
}

/** A tester's report or a saved game, from the text of a file of this name. Throws a `ReportError`. */
export function parseReport(file: string, text: string): NamedReport {
  const refuse = (why: string): never => {
    throw new ReportError(`${inert(file)} ${why}.`);
  };
  const report = reportIn(text, refuse);
  if (lengthOf(report) > REPORT_LIMITS.lines)
    refuse(`is over the limit of ${REPORT_LIMITS.lines.toLocaleString('en')} lines for a report`);
  const fileName = inert(file)
    .replace(/^.*[\\/]/, '')
    .replace(/\.(report|save)(?=[^.]*\.json$)|\.json$/gi, '');
  return {
    ...report,
    id: report.id || hashOf(JSON.stringify(report.games)),
    name: startOf(report.name || fileName || 'report', LONGEST_NAME),
  };
}

export function readReport(file: string, bytes: Uint8Array): NamedReport {
  checkReportSize(file, bytes.length);
  const { text, refusal } = decodeFile(file, bytes);
  if (refusal) throw new ReportError(`${inert(file)} can't be read. ${refusal.message}`);
  return parseReport(file, text);
}

/**
 * A tester's later report holds their earlier one, and takes its place. Gives the very same list where it has more of
 * that tester already.
 */
export function withReport(reports: readonly NamedReport[], report: NamedReport): readonly NamedReport[] {
  const earlier = reports.find(({ id }) => id === report.id);
  if (earlier) {
    const gain = (report.dropped ?? 0) - (earlier.dropped ?? 0) || lengthOf(report) - lengthOf(earlier);
    return gain > 0 ? reports.map((each) => (each === earlier ? { ...report, name: earlier.name } : each)) : reports;
  }
  // Every tester's browser gives the file the same name.
  const names = new Set(reports.map(({ name }) => name));
  let { name } = report;
  for (let count = 2; names.has(name); count++) name = `${report.name} ${count}`;
  return [...reports, { ...report, name }];
}
