// A choice is shown once, in the list. Its words stay in the text only where a sentence needs them.
import { type Step, words } from './steps.ts';

const AMID_SENTENCE = /\p{L}.*(?<=[\p{L}\p{N},(“‘—–-])\s*["']?$/u;
const GOES_ON = /^(["'”’)]*[,;:]? *[\p{Ll}\p{Lo}]|[,;] *[\p{L}\p{N}])/u;
const HAS_WORDS = /\p{L}/u;

/** Some steps as they might read, with a link as the end of the line. */
function sample(steps: Step[]): string {
  return steps
    .map((step) => {
      if (step.type === 'if') return sample(step.yes) || sample(step.no);
      return step.type === 'words' ? step.text : step.type === 'print' ? 'x' : step.type === 'link' ? '\n' : '';
    })
    .join('');
}

function lastLine(text: string): string {
  return text.slice(text.lastIndexOf('\n') + 1);
}

/**
 * Also drops the links that do nothing.
 * @param before The line so far.
 */
export function withLinkWords(steps: Step[], before = '', after = ''): Step[] {
  const done: Step[] = [];
  let line = before;
  let followsChoice = false;
  for (const [i, step] of steps.entries()) {
    const rest = (): string => sample(steps.slice(i + 1, i + 6)) + after;
    let own: Step[] = [step];
    if (step.type === 'if')
      own = [{ ...step, yes: withLinkWords(step.yes, line, rest()), no: withLinkWords(step.no, line, rest()) }];
    else if (step.type === 'words' && followsChoice)
      own = [words(step.text.replace(/^[^\p{L}\p{N}\n]*(?=\n|$)|^[.!?…]+["”’]?/u, ' '), step.stars)];
    else if (step.type === 'link') {
      const staysInText = !step.isElsewhere && (AMID_SENTENCE.test(line.slice(-200)) || GOES_ON.test(rest()));
      const previous = done.at(-1);
      // A bullet or a number goes with its link.
      if (!staysInText && previous?.type === 'words' && !HAS_WORDS.test(line))
        done[done.length - 1] = words(previous.text.replace(/[^\n]*$/, ''), previous.stars);
      own = [
        ...(staysInText ? step.label : []),
        ...(step.body.length ? [{ ...step, body: withLinkWords(step.body) }] : []),
      ];
      followsChoice = !staysInText && !step.isElsewhere;
      line += staysInText ? sample(step.label) : '';
      done.push(...own);
      continue;
    }
    followsChoice &&= step.type === 'set';
    line = lastLine(line + sample(own));
    done.push(...own);
  }
  return done;
}
