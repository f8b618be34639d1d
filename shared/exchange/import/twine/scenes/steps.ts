import type { Noted } from '../../draft/draft.ts';
import { type Code, isLiteral, junction, NO, negation, variablesIn, YES } from '../read/code.ts';
import type { Clicking } from '../read/pieces.ts';

/** Where something is written: `at` is an offset in the file. */
export interface Place {
  entry: Noted;
  at: number;
  source: string;
}

/** How many stars stand round it: 1 for italics, 2 for bold and 3 for both. */
export type Stars = number;

/** All that a passage does as it is shown, in order, with what it includes. An undefined test or value is beyond us. */
export type Step =
  | { type: 'words'; text: string; stars: Stars }
  | { type: 'print'; value: Code; unset: string; hidesTruth?: boolean; stars: Stars; place: Place; spelledOut?: Step[] }
  | { type: 'set'; name: string; value: Code | undefined; place?: Place }
  | { type: 'if'; test: Code | undefined; yes: Step[]; no: Step[]; place?: Place }
  /** `to` gives a passage's name, or is the call `previous`. */
  | { type: 'jump'; to: Code; undoes?: boolean; place: Place }
  | ({ type: 'link'; label: Step[]; body: Step[] } & Clicking);

export type StepOf<Type> = Step & { type: Type };

export function words(text: string, stars: Stars = 0): Step {
  return { type: 'words', text, stars };
}

export function set(name: string, value: Code): Step {
  return { type: 'set', name, value };
}

export function branch(test: Code, yes: Step[], no: Step[] = []): Step[] {
  if (test.is === 'value') return test.value ? yes : no;
  return yes.length || no.length ? [{ type: 'if', test, yes, no }] : [];
}

/** The steps of each branch too, but not those that wait for a click. */
export function shownSteps(steps: Step[]): Step[] {
  return steps.flatMap((step) => (step.type === 'if' ? [step, ...shownSteps(step.yes), ...shownSteps(step.no)] : step));
}

export function everyStep(steps: Step[]): Step[] {
  return shownSteps(steps).flatMap((step) =>
    step.type === 'link' ? [step, ...everyStep([...step.label, ...step.body])] : step,
  );
}

export function codeOf(step: Step): Code | undefined {
  return step.type === 'if' ? step.test : step.type === 'jump' ? step.to : 'value' in step ? step.value : undefined;
}

export function variablesRead(steps: Step[]): string[] {
  return everyStep(steps).flatMap((step) => variablesIn(codeOf(step)));
}

/** Replaces each step, from the inside out. */
export function replaced(steps: Step[], change: (step: Step) => Step[]): Step[] {
  return steps.flatMap((step) => {
    if (step.type === 'if') return change({ ...step, yes: replaced(step.yes, change), no: replaced(step.no, change) });
    return change(step.type === 'link' ? { ...step, body: replaced(step.body, change) } : step);
  });
}

export function isVisible(step: Step): boolean {
  return step.type === 'print' || (step.type === 'words' && step.text.trim() !== '');
}

/** When these steps come to a jump. */
export function jumpsWhen(steps: Step[]): Code {
  return junction(
    'or',
    steps.map((step) => {
      if (step.type !== 'if') return step.type === 'jump' ? YES : NO;
      const [yes, no] = [jumpsWhen(step.yes), jumpsWhen(step.no)];
      if (isLiteral(yes, true)) return junction('or', [step.test!, no]);
      return junction('or', [junction('and', [step.test!, yes]), junction('and', [negation(step.test!), no])]);
    }),
  );
}

/** For where Twine jumps by itself, and we can't tell when. */
export function jumpsAsLinks(steps: Step[]): Step[] {
  return steps.map((step) => {
    if (step.type === 'if') return { ...step, yes: jumpsAsLinks(step.yes), no: jumpsAsLinks(step.no) };
    return step.type === 'jump' ? { type: 'link', label: [words('Continue')], body: [step], isElsewhere: true } : step;
  });
}
