import { block, first, say } from '../../program/build.ts';
import type { Statement, Stock } from '../../program/nodes.ts';
import type { Answer } from '../../program/program.ts';

/** Shows the text and runs the effects. The game's own answer stands in only when the author's gave none at all. */
export function respond(answer: Answer | undefined, otherwise: Stock): Statement[] {
  return [block({ as: 'answer', otherwise }, answer ? [say(answer.text), ...answer.effects] : [])];
}

/** Of a list of answers, the first that holds; or none, if none does. */
export function firstOf<Each extends Answer>(
  answers: readonly Each[],
  lower: (answer: Each | undefined) => Statement[],
  because?: (answer: Each) => string | undefined,
): Statement[] {
  return first(
    answers.map((answer) => ({
      when: answer.when,
      body: lower(answer),
      address: answer.address,
      because: because?.(answer),
    })),
    lower(undefined),
  );
}
