import { counted, shortened } from '../../shared/common/wording.ts';
import {
  byPlace,
  type Findings,
  likeliestMend,
  type Moment,
  stallInWords,
  type Where,
  type Wording,
} from '../../shared/reports/findings.ts';
import { colours, plain } from './output.ts';

const LONGEST_WORDING = 60;

function section(title: string, rows: string[]): string[] {
  return rows.length > 0 ? [`${colours.bold(title)}\n${rows.map((row) => `  ${plain(row)}`).join('\n')}`] : [];
}

function grouped<Each extends { where: Where | null; count?: number }>(
  list: Each[],
  row: (each: Each) => string,
): string[] {
  return byPlace(list).flatMap(([where, group]) => [
    where?.name ?? 'Somewhere',
    ...group.map((each) => `  ${row(each)}`),
  ]);
}

function adviceOn(wording: Wording): string {
  if (wording.status === 'unchecked') return '(not checked against this version)';
  const likeliest = likeliestMend(wording);
  return likeliest ? `→ ${likeliest.words}` : wording.isElsewhere ? '(it was out of reach)' : '';
}

function wordingRow(wording: Wording): string {
  const { count, typed, language } = wording;
  const words = `${shortened(typed, LONGEST_WORDING)}${language ? ` [${language}]` : ''}`;
  return `${String(count).padStart(3)}× ${words.padEnd(24)} ${adviceOn(wording)}`.trimEnd();
}

export function describeFindings({ reports, wordings, stalls, stops, endings, notes }: Findings): string {
  const who = ({ report }: Moment): string => reports[report]!.name;
  const having = (...statuses: Wording['status'][]): string[] =>
    grouped(
      wordings.filter(({ status }) => statuses.includes(status)),
      wordingRow,
    );
  const missed = having('missed', 'unchecked');
  return [
    ...section(
      counted(reports.length, 'report'),
      reports.flatMap(({ name, warnings, games }) => [
        `${name}: ${counted(
          games.reduce((sum, { lines }) => sum + lines, 0),
          'line',
        )} in ${counted(games.length, 'game')}`,
        ...warnings.map((warning) => `  ${warning}`),
        ...games.flatMap(({ stopped }, i) =>
          stopped ? `  ${games.length > 1 ? `Game ${i + 1}: ` : ''}${stopped}` : [],
        ),
      ]),
    ),
    ...section('Not understood', missed.length > 0 ? missed : ['Nothing.']),
    ...section('Understood now', having('mended')),
    ...section('Only a stock reply', having('stock')),
    ...section(
      'Stalled',
      grouped(stalls, (stall) => `${who(stall.from)}: ${stallInWords(stall)}`),
    ),
    ...section(
      'Stopped before an ending',
      grouped(
        stops,
        ({ moment, startedAgain, last }) =>
          `${who(moment)}: ${startedAgain ? 'started again' : `gave up after "${shortened(last, LONGEST_WORDING)}"`}`,
      ),
    ),
    ...section(
      'Endings',
      endings.map(({ title, testers }) => `${title}: ${testers === 0 ? 'not reached' : counted(testers, 'report')}`),
    ),
    ...section(
      'Notes',
      grouped(notes, ({ moment, text }) => `${who(moment)}: ${text.replaceAll('\n', '\n      ')}`),
    ),
  ].join('\n\n');
}
