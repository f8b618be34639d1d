import { block, first, say } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import type { Statement, Stock } from '../../program/nodes.ts';
import type { Answer, Program } from '../../program/program.ts';
import { ruleKinds } from '../kinds/catalogue.ts';
import { Lowering } from '../lowering/lowering.ts';

/** Shows the text and runs the effects. The game's own answer stands in only when the author's gave none at all. */
export function respond(answer: Pick<Answer, 'text' | 'effects'> | undefined, otherwise: Stock): Statement[] {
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

/** An answer as it is for one command's nouns. */
export function bound(
  { layout, things }: Program,
  answer: Answer,
  { subject, target, words }: Omit<Command, 'verb'>,
): Answer {
  const { template, address } = answer;
  if (!template) return answer;
  const firstCopy = (thing: number): number => (things[thing]?.kind === 'item' ? things[thing].original : thing);
  const l = new Lowering(ruleKinds, layout);
  l.binding = { $noun: firstCopy(subject), $second: firstCopy(target), number: Number(words) || 0 };
  return l.within(address, () => l.answer(template, 'text', 'effects'));
}
