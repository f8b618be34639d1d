// Twine runs a passage from top to bottom. A line's text is shown before its effects, and choices are tested after all lines.
// So where a passage tests a variable and then changes it, a spare flag keeps what the test gave.
import { oneLine } from '../../../../common/wording.ts';
import { PREVIOUS_SCENE } from '../../../../format/nouns.ts';
import { type DraftChoice, type DraftLine, type DraftScene, type Effect, Ids } from '../../draft/draft.ts';
import { type Code, isLiteral, junction, NO, negation, stringOf, variable, variablesIn, YES } from '../read/code.ts';
import { OURS } from './expand.ts';
import type { Names } from './names.ts';
import { everyStep, isVisible, jumpsWhen, replaced, type Step, type StepOf, set, shownSteps, words } from './steps.ts';
import { effectsOf } from './write-effects.ts';
import { textOf } from './write-text.ts';

type Changed = ReadonlySet<string>;

/** How a scene can run out of choices: never, on some visits, or on every one, by then or at once. */
export type DeadEnd = 'never' | 'sometimes' | 'after its choices' | 'at once';

function leaves({ body }: StepOf<'link'>): boolean {
  return isLiteral(jumpsWhen(body), true);
}

function setNames(steps: Step[]): string[] {
  return shownSteps(steps).flatMap((step) => (step.type === 'set' ? step.name : []));
}

function alwaysLeadsOn(steps: Step[]): boolean {
  return steps.some((step) => {
    if (step.type === 'if') return alwaysLeadsOn(step.yes) && alwaysLeadsOn(step.no);
    return step.type === 'jump' || (step.type === 'link' && (!!step.repeats || alwaysLeadsOn(step.body)));
  });
}

function paragraphsOf(steps: Step[]): Step[][] {
  const paragraphs: Step[][] = [[]];
  for (const step of steps) {
    const [first, ...others] =
      step.type === 'words' ? step.text.split(/\n\s*\n/).map((text) => words(text, step.stars)) : [step];
    paragraphs.at(-1)!.push(first!);
    paragraphs.push(...others.map((other) => [other]));
  }
  return paragraphs;
}

/** Whether the text reads a variable that an earlier one of these steps sets. */
function readsOwnSets(steps: Step[], changed = new Set<string>()): boolean {
  return steps.some((step) => {
    const reads = (code: Code | undefined): boolean => variablesIn(code).some((name) => changed.has(name));
    if (step.type === 'set') changed.add(step.name);
    if (step.type !== 'if') return step.type === 'print' && reads(step.value);
    if (reads(step.test) && shownSteps([step]).some(isVisible)) return true;
    const inNo = new Set(changed);
    const found = readsOwnSets(step.yes, changed) || readsOwnSets(step.no, inNo);
    for (const name of inNo) changed.add(name);
    return found;
  });
}

export class SceneWriter {
  private readonly spares = { was: 0, kept: 0, opened: 0 };
  private readonly choiceIds = new Ids('choice');

  constructor(
    private readonly names: Names,
    private readonly stopsAtJump: boolean,
  ) {}

  /** Gives the scene its lines and choices. `whenAtEnd` holds where it has not jumped. */
  write(scene: DraftScene, passage: Step[]): { deadEnd: DeadEnd; whenAtEnd: Code } {
    const spelled = (step: Step): Step[] => {
      if (step.type === 'link') return [{ ...step, label: replaced(step.label, spelled) }];
      return step.type === 'print' && step.spelledOut && !this.names.showsAsItIs(variablesIn(step.value)[0]!)
        ? step.spelledOut
        : [step];
    };
    const links = everyStep(passage).filter((step) => step.type === 'link');
    const byClicks = new Set(links.flatMap((link) => (leaves(link) ? [] : setNames(link.body))));
    const steps = this.withChoicesKept(replaced(passage, spelled), byClicks);
    const jumps = jumpsWhen(steps);
    scene.choices = isLiteral(jumps, true) ? [] : this.choicesOf(steps, []);
    const closed = Array.from({ length: this.spares.opened }, (_, i) => set(`${OURS}opened ${i + 1}`, NO));
    Object.assign(scene, this.linesOf([...closed, ...steps]));
    const hasWayOn = links.some(({ body }) => !isLiteral(jumpsWhen(body), false));
    const deadEnd = alwaysLeadsOn(steps)
      ? 'never'
      : hasWayOn
        ? 'sometimes'
        : links.length
          ? 'after its choices'
          : 'at once';
    return { deadEnd, whenAtEnd: negation(jumps) };
  }

  private spare(use: keyof SceneWriter['spares']): string {
    return this.names.spare(`${OURS}${use} ${++this.spares[use]}`, use === 'kept' ? 'counter' : 'flag');
  }

  /**
   * Keeps in a spare each test and value that `matters`, where what it reads is changed afterwards.
   * @param later What is changed after all of these steps. It gets what they change themselves.
   */
  private kept(steps: Step[], later: Set<string>, matters: (step: Step) => boolean): Step[] {
    const isStale = (code: Code | undefined): boolean => variablesIn(code).some((name) => later.has(name));
    const keep = (step: Step): Step[] => {
      if (step.type === 'set') later.add(step.name);
      if (step.type === 'link' && matters(step) && !step.isLive) {
        const label = this.kept(step.label, new Set(later), isVisible);
        return [...label.filter(({ type }) => type === 'set'), { ...step, label }];
      }
      if (step.type === 'print' && matters(step) && isStale(step.value)) {
        if (step.spelledOut) return this.kept(step.spelledOut, later, isVisible);
        const name = this.spare('kept');
        return [set(name, step.value), { ...step, value: variable(name) }];
      }
      if (step.type !== 'if') return [step];
      const inNo = new Set(later);
      const inner = { ...step, yes: this.kept(step.yes, later, matters), no: this.kept(step.no, inNo, matters) };
      for (const name of inNo) later.add(name);
      if (!isStale(step.test) || !shownSteps([step]).some(matters)) return [inner];
      const name = this.spare('was');
      return [set(name, step.test!), { ...inner, test: variable(name) }];
    };
    return steps.toReversed().map(keep).reverse().flat();
  }

  /** @param byClicks What the links that stay in the scene change. */
  private withChoicesKept(steps: Step[], byClicks: Changed): Step[] {
    const inBodies = (some: Step[]): Step[] =>
      some.map((step) => {
        if (step.type === 'if') return { ...step, yes: inBodies(step.yes), no: inBodies(step.no) };
        return step.type === 'link' ? { ...step, body: this.withChoicesKept(step.body, byClicks) } : step;
      });
    const forLinks = this.kept(inBodies(steps), new Set(byClicks), ({ type }) => type === 'link');
    const jumpers = forLinks.filter((step) => !isLiteral(jumpsWhen([step]), false));
    const isDecidedAtOnce = isLiteral(jumpsWhen(steps), true) && (jumpers.length === 1 || !this.stopsAtJump);
    return isDecidedAtOnce ? forLinks : this.kept(forLinks, new Set(), ({ type }) => type === 'jump');
  }

  private choicesOf(steps: Step[], guards: Code[]): DraftChoice[] {
    return steps.flatMap((step) => {
      if (step.type === 'if')
        return [
          ...this.choicesOf(step.yes, [...guards, step.test!]),
          ...this.choicesOf(step.no, [...guards, negation(step.test!)]),
        ];
      if (step.type !== 'link') return [];
      const reveals = !leaves(step) && shownSteps(step.body).some(({ type }) => type === 'link');
      const opened = reveals || !(leaves(step) || step.repeats) ? this.spare('opened') : undefined;
      const when = this.names.conditions(
        junction('and', [...guards, opened && !step.repeats ? negation(variable(opened)) : YES]),
      );
      const { lines, goto } = this.linesOf([...step.body, ...(opened ? [set(opened, YES)] : [])]);
      const last = lines.at(-1);
      const effects = last?.when ? undefined : last?.effects;
      if (effects) lines.splice(-1, 1, ...(last!.text ? [{ text: last!.text }] : []));
      const label = shownSteps(step.label).flatMap((each) => (each.type === 'words' ? each.text : []));
      const prompt = oneLine(textOf(step.label, this.names)) || 'Continue';
      const choice = { id: this.choiceIds.take(label.join(' ')), prompt, when, lines, effects, goto };
      return [choice, ...(reveals ? this.choicesOf(step.body, [variable(opened!)]) : [])];
    });
  }

  /** The lines of a passage or of a link's body, and the scene that surely follows. */
  linesOf(steps: Step[]): { lines: DraftLine[]; goto?: string } {
    const { names, stopsAtJump } = this;
    const lines: DraftLine[] = [];
    const add = (shown: Step[], changes: Step[], holds: Code = YES): void => {
      const [text, effects]: [string, Effect[]] = [textOf(shown, names), effectsOf(changes, names, stopsAtJump)];
      const [when, last] = [names.conditions(holds), lines.at(-1)];
      if (!text && !when.length && last && !last.when && effects.length)
        last.effects = [...(last.effects ?? []), ...effects];
      else if (text || effects.length)
        lines.push({
          when: when.length ? when : undefined,
          text: text || undefined,
          effects: effects.length ? effects : undefined,
        });
    };
    const jumps = jumpsWhen(steps);
    if (isLiteral(jumps, true)) {
      const [only, ...others] = shownSteps(steps).filter((step) => step.type === 'jump');
      const at = others.length ? -1 : steps.indexOf(only!);
      add([], at < 0 ? steps : [...steps.slice(0, at), ...(stopsAtJump ? [] : steps.slice(at + 1))]);
      return { lines, goto: at < 0 ? undefined : (stringOf(only!.to) ?? PREVIOUS_SCENE) };
    }
    if (!isLiteral(jumps, false)) {
      // Nobody reads a passage that jumps away.
      const whole = this.kept(steps, new Set(), isVisible);
      add([], whole);
      for (const paragraph of paragraphsOf(whole)) add(paragraph, [], negation(jumps));
      return { lines };
    }
    for (const paragraph of paragraphsOf(steps)) {
      const start = paragraph.findIndex((step) => shownSteps([step]).some(isVisible));
      const rest = start < 0 ? [] : paragraph.slice(start);
      add([], start < 0 ? paragraph : paragraph.slice(0, start));
      const [first, ...others] = rest.filter(
        (step) => step.type !== 'link' && (step.type !== 'words' || isVisible(step)),
      );
      if (readsOwnSets(rest)) {
        const whole = this.kept(rest, new Set(), isVisible);
        add([], whole);
        add(whole, []);
      } else if (first?.type === 'if' && first.no.length + others.length === 0) add(first.yes, first.yes, first.test);
      else add(rest, rest);
    }
    return { lines };
  }
}
