import { brokenLink } from '../passages.ts';
import { type Code, call, isCall, isLiteral, junction, literal, NO, stringOf, YES } from '../read/code.ts';
import type { StoryContext } from './expand.ts';
import { ARITHMETIC } from './operations.ts';
import {
  branch,
  codeOf,
  isVisible,
  jumpsAsLinks,
  type Place,
  type Step,
  type StepOf,
  set,
  shownSteps,
  words,
} from './steps.ts';
import { type Case, isSetFlag, type Variables } from './variables.ts';
import { isBack } from './ways-back.ts';

/** Only the links of some steps, under the tests that they stand under. */
function linksAmong(steps: Step[]): Step[] {
  return steps.flatMap((step) => {
    if (step.type === 'if') return branch(step.test!, linksAmong(step.yes), linksAmong(step.no));
    return step.type === 'link' ? { ...step, isElsewhere: true } : [];
  });
}

function callsIn(code: Code | undefined): (Code & { is: 'call' })[] {
  return code?.is === 'call' ? [code, ...code.of.flatMap(callsIn)] : [];
}

/** Puts a story's steps in terms of flags, counters and scenes, and lists those that can't be. */
export class Resolver {
  constructor(
    private readonly variables: Variables,
    private readonly story: StoryContext,
    private readonly sceneOf: (passage: string) => string | undefined,
  ) {}

  steps(steps: Step[]): Step[] {
    return steps.flatMap((step) => {
      if ('place' in step && step.place) this.remarkOnNumbers(codeOf(step), step.place);
      switch (step.type) {
        case 'set':
          return this.assignment(step);
        case 'print':
          return this.printed(step);
        case 'if':
          return this.branches(step);
        case 'jump':
          return this.jump(step);
        case 'link': {
          const body = this.steps(step.body);
          const doesNothing = shownSteps(body).every(
            (each) => each.type === 'if' || (each.type === 'words' && !isVisible(each)),
          );
          return { ...step, label: this.steps(step.label), body: doesNothing ? [] : body };
        }
        default:
          return step;
      }
    });
  }

  private remarkOnNumbers(code: Code | undefined, place: Place): void {
    const { variables, story } = this;
    for (const { name, of } of callsIn(code)) {
      if (name === '/')
        story.remark(place, 'variable', 'Numbers here are whole, so this division may give another result.');
      if (name === '*' && of.every((part) => part.is !== 'value'))
        story.remark(place, 'variable', 'Numbers here stop at 2,147,483,647.');
      const isLoose =
        (name === '=' || name === '!=') &&
        /[^=!]([=!]=|\b(eq|neq)\b)(?!=)/.test(place.source) &&
        of.some((part) => /^\s*-?\d/.test(stringOf(part) ?? ''));
      if (isLoose) story.remark(place, 'condition', 'Here a number never equals a text, even one of digits.');
      const early =
        ARITHMETIC.has(name) &&
        of.find(
          (part) =>
            part.is === 'variable' && variables.kindOf(part.name) === 'counter' && variables.mayBeUnset(part.name),
        );
      if (early) story.remark(place, 'variable', 'Where this variable has no value yet, it counts as 0 here.');
    }
  }

  /** Steps for each value, under the test that tells it. */
  private byCase(cases: Case[], stepsFor: (value: Code) => Step[]): Step[] {
    const alike = new Map<string, { whens: Code[]; steps: Step[] }>();
    for (const { when, value } of cases) {
      const key = JSON.stringify(value);
      if (!alike.has(key)) alike.set(key, { whens: [], steps: stepsFor(value) });
      alike.get(key)!.whens.push(when);
    }
    const all = [...alike.values()];
    const last = all.every(({ steps }) => steps.length) ? all.pop() : undefined;
    return all
      .filter(({ steps }) => steps.length)
      .reduceRight((no, { whens, steps }) => branch(junction('or', whens), steps, no), last?.steps ?? []);
  }

  private assignment({ name, value, place }: StepOf<'set'>): Step[] {
    const { variables } = this;
    const kind = variables.kindOf(name);
    const cases = kind && value && variables.cases(value);
    if (!cases) {
      const message = `The variable "${name.replace(/ in .*/s, '')}" is left out: it holds more than true or false, whole numbers, or words that are known beforehand.`;
      if (place) this.story.remark(place, 'variable', message);
      return [];
    }
    return this.byCase(cases, (each) => {
      if (kind === 'names' && each.is === 'value') return [set(name, each)];
      if (kind !== 'counter' && each.is === 'variable' && !variables.isTest(each)) {
        // A counter that only ever holds some known numbers.
        const numbers = variables.valuesOf(each.name).filter((number) => typeof number === 'number');
        const cases = numbers.map((number) => ({ when: call('=', each, literal(number)), value: literal(number) }));
        return this.byCase(cases, (value) => this.assignment({ type: 'set', name, value }));
      }
      if (kind === 'names') return branch(each, [set(name, YES)], [set(name, NO)]);
      if (!variables.mayBeUnset(name)) return [set(name, each)];
      const isUnset = isLiteral(each, variables.unset);
      return [
        set(name, isUnset ? literal(kind === 'flag' ? false : 0) : each),
        set(isSetFlag(name), literal(!isUnset)),
      ];
    });
  }

  private printed(step: StepOf<'print'>): Step[] {
    const { value, unset, stars, place } = step;
    const { variables, story } = this;
    const cases = variables.cases(value);
    const isText = (part: Code): boolean =>
      !!variables.cases(part)?.every((each) => stringOf(each.value) !== undefined);
    if (isCall(value, '+') && (value.of.some(isText) || (!cases && isCall(value.of[0], '+'))))
      return value.of.flatMap((part) => this.printed({ ...step, value: part }));
    if (!cases) {
      story.remark(place, 'variable', "What this shows can't be worked out, and is left out.");
      return [];
    }
    const spelledOut = this.byCase(cases, (each) => {
      if (step.hidesTruth && variables.isTest(each)) return [];
      if (each.is !== 'value')
        return variables.isTest(each)
          ? branch(each, [words('true', stars)], [words('false', stars)])
          : [{ ...step, value: each }];
      const text = String(each.value ?? unset);
      const pieces = each.value === null ? [] : story.format.read(` ${text}`);
      if (pieces.some((piece) => typeof piece !== 'string'))
        story.remark(
          place,
          'styling',
          'A value that this shows has marks or macros, which are shown as they are written.',
        );
      return text ? [words(text, stars)] : [];
    });
    const isNamed =
      value.is === 'variable' &&
      variables.kindOf(value.name) === 'names' &&
      cases.every((each) => stringOf(each.value));
    return isNamed ? [{ ...step, spelledOut }] : spelledOut;
  }

  private branches(step: StepOf<'if'>): Step[] {
    const test = step.test && this.variables.test(step.test);
    const remark = (message: string): void => step.place && this.story.remark(step.place, 'condition', message);
    const [yes, no] = [this.steps(step.yes), this.steps(step.no)];
    if (!test) {
      remark(
        "This test is not carried over: its first branch is always shown, and every branch's links and jumps are choices.",
      );
      return [...jumpsAsLinks(yes), ...linksAmong(jumpsAsLinks(no))];
    }
    if (
      test.is === 'value' &&
      shownSteps(test.value ? no : yes).some((each) => each.type !== 'words' || isVisible(each))
    )
      remark('A branch that is never shown is left out.');
    return branch(test, yes, no);
  }

  private jump(step: StepOf<'jump'>): Step[] {
    if (isBack(step)) return [step];
    const cases = this.variables.cases(step.to);
    if (!cases) this.story.remark(step.place, 'macro', "Where this leads can't be worked out, so it leads nowhere.");
    const known = (cases ?? []).filter(({ value }) => {
      const name = stringOf(value);
      if (name && !this.sceneOf(name)) this.story.remark(step.place, ...brokenLink(name));
      // Twine gives an error for a variable with no value, so it may as well lead to one of the others.
      return name && this.sceneOf(name);
    });
    return this.byCase(known, (name) => [{ ...step, to: literal(this.sceneOf(stringOf(name)!)!) }]);
  }
}
