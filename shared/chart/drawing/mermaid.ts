import { oneLine } from '../../common/wording.ts';
import { type Chart, isGoal } from '../model/chart.ts';
import { placeInWords } from './card-faces.ts';
import { type Card, meetingInWords, sketchOf } from './cards.ts';

/** Whatever Mermaid or Markdown could take for a mark is written as its number. */
function escaped(text: string): string {
  return oneLine(text).replace(/[^\p{L}\p{M}\p{N} ,.'’“”·≥≤?!-]/gu, (char) => `#${char.codePointAt(0)};`);
}

function shapeOf({ steps, need }: Card): string {
  if (need) return `(["${escaped(meetingInWords(need))}"])`;
  const lines = steps.flatMap((step, i) => [
    `${i > 0 ? 'or ' : ''}${step.text}`,
    placeInWords(step),
    ...(step.fault ? [step.fault.reason.replaceAll('`', '')] : []),
    ...step.traps.map(({ move }) => `trap: ${move}`),
  ]);
  const label = `"${lines.filter(Boolean).map(escaped).join('<br>')}"`;
  return isGoal(steps[0]!) ? `[[${label}]]` : steps[0]!.kind === 'missing' ? `{{${label}}}` : `[${label}]`;
}

export function mermaidOf(chart: Chart): string {
  const { cards, arrows } = sketchOf(chart);
  const names = new Map(cards.map(({ id }, i) => [id, `s${i + 1}`]));
  const lines = [
    ...cards.map((card) => `${names.get(card.id)}${shapeOf(card)}`),
    ...arrows.map(
      ({ from, to, carries, isAlternative }) =>
        `${names.get(from)} ${isAlternative ? '-.->' : '-->'}${carries ? `|"${escaped(carries)}"|` : ''} ${names.get(to)}`,
    ),
  ];
  return ['flowchart TD', ...lines.map((line) => `  ${line}`), ''].join('\n');
}
