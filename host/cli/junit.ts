import type { PlaytestResult } from '../../shared/playtest/saved/run-playtest.ts';
import { changeLines, failureLines } from './playtest-details.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '&#10;' };

/** XML can't hold most control characters, even escaped. */
function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"\n]/g, (character) => ENTITIES[character]!);
}

export function junitReport(title: string, results: (PlaytestResult & { seconds: number })[]): string {
  const counts = `tests="${results.length}" failures="${results.filter(({ passed }) => !passed).length}" errors="0"`;
  const cases = results.map((result) => {
    const { path, name, failures, transcript, seconds } = result;
    const opening = `    <testcase name="${escaped(name)}" classname="${escaped(title)}" file="${escaped(path)}" time="${seconds.toFixed(3)}"`;
    if (failures.length === 0) return `${opening}/>`;
    const details = [...failureLines(result, path), ...changeLines(transcript?.changes ?? [])];
    return `${opening}>\n      <failure message="${escaped(failures[0]!.message)}">${escaped(details.join('\n'))}</failure>\n    </testcase>`;
  });
  const lines = [
    `<testsuites ${counts}>`,
    `  <testsuite name="${escaped(title)}" ${counts}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}
