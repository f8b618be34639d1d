import { escaped } from '../../../../format/marks.ts';
import { tidied } from '../../draft/draft.ts';
import { negation } from '../read/code.ts';
import type { Names } from './names.ts';
import type { Stars, Step, StepOf } from './steps.ts';

interface Stretch {
  text: string;
  stars: Stars;
}

const IS_LETTER = /[\p{L}\p{N}]/u;

/** Stars mark emphasis only where they touch their words, and beside a letter only where they touch a letter. */
function emphasised({ text, stars }: Stretch, before = '', after = ''): string {
  if (!stars) return text;
  const lead = IS_LETTER.test(before.slice(-1)) ? '[^\\p{L}\\p{N}{]*' : '\\s*';
  const tail = IS_LETTER.test(after.slice(0, 1)) ? '[^\\p{L}\\p{N}}]*' : '\\s*';
  const marks = '*'.repeat(stars);
  return text.replace(/[^\n]+/g, (line) => {
    const [, head, inner, foot] = new RegExp(`^(${lead})(.*?)(${tail})$`, 'su').exec(line)!;
    return inner ? `${head}${marks}${inner}${marks}${foot}` : line;
  });
}

function branchingText(step: StepOf<'if'>, names: Names): string {
  const [yes, no] = [step.yes, step.no].map((steps) => markedText(steps, names)) as [string, string];
  if (!(yes + no).trim()) return yes && no ? yes : yes || no ? ' ' : '';
  if (!yes) return `{if ${names.expression(negation(step.test!))}}${no}{end}`;
  const [only, ...others] = step.no.filter(({ type }) => type === 'if' || type === 'words' || type === 'print');
  const rest =
    only?.type === 'if' && others.length === 0 && no.startsWith('{if ')
      ? `{else ${no.slice(1)}`
      : `${no && `{else}${no}`}{end}`;
  return `{if ${names.expression(step.test!)}}${yes}${rest}`;
}

function markedText(steps: Step[], names: Names): string {
  const stretches: Stretch[] = [];
  const add = (text: string, stars: Stars): void => {
    const last = stretches.at(-1);
    if (last?.stars === stars) last.text += text;
    else if (text) stretches.push({ text, stars });
  };
  for (const step of steps) {
    if (step.type === 'words') add(escaped(step.text), step.stars);
    else if (step.type === 'print') add(`{counter:${names.expression(step.value)}}`, step.stars);
    else if (step.type === 'if') add(branchingText(step, names), 0);
  }
  return stretches.map((stretch, i) => emphasised(stretch, stretches[i - 1]?.text, stretches[i + 1]?.text)).join('');
}

/** What some steps show, with its marks. */
export function textOf(steps: Step[], names: Names): string {
  return tidied(markedText(steps, names).replace(/^ *• *$/gm, ''));
}
