// Links back, and the variables that stand in for Twine's history.
import { type Code, call, isCall, literal, stringOf, variable, variablesIn } from '../read/code.ts';
import type { Passage } from '../story.ts';
import { OURS, PREVIOUS, type StoryContext, TURNS } from './expand.ts';
import {
  branch,
  codeOf,
  everyStep,
  replaced,
  type Step,
  type StepOf,
  set,
  shownSteps,
  variablesRead,
} from './steps.ts';

export type StorySteps = Map<Passage, Step[]>;
type Jump = StepOf<'jump'>;

export function isBack(step: Step): boolean {
  return step.type === 'jump' && isCall(step.to, 'previous');
}

function stringsIn(code: Code | undefined): string[] {
  return code?.is === 'call' ? code.of.flatMap(stringsIn) : stringOf(code) === undefined ? [] : [stringOf(code)!];
}

function readsVisits(code: Code | undefined): boolean {
  return code?.is === 'call' && (code.name === 'visits' || code.of.some(readsVisits));
}

/** Gives the passages that a jump forwards may lead to. */
export function targetFinder(story: Iterable<Step[]>, { passages }: StoryContext): (jump: Jump) => Passage[] {
  const named = (names: string[]): Passage[] => [...new Set(names.flatMap((name) => passages.find(name) ?? []))];
  const kept = [...story].flatMap(everyStep).flatMap((step) => (step.type === 'set' ? stringsIn(step.value) : []));
  const inVariables = named(kept);
  const isNamedByVariable = (code: Code): boolean =>
    isCall(code, 'if') ? code.of.slice(1).some(isNamedByVariable) : variablesIn(code).length > 0;
  return ({ to }) => (isNamedByVariable(to) ? [...named(stringsIn(to)), ...inVariables] : named(stringsIn(to)));
}

/**
 * `$previous` is for a choice's or a scene's `goto`, so a way back that hangs on a test needs the variable.
 * @param repeats The passage may be its own previous one, which `$previous` never is.
 */
function withPlainWaysBack(steps: Step[], repeats: boolean): Step[] {
  const isAlone = !repeats && shownSteps(steps).filter(({ type }) => type === 'jump').length === 1;
  const inner = (some: Step[], isPlain: boolean): Step[] =>
    some.map((step) => {
      if (step.type === 'link') return { ...step, body: withPlainWaysBack(step.body, repeats) };
      if (step.type === 'if') return { ...step, yes: inner(step.yes, false), no: inner(step.no, false) };
      return step.type === 'jump' && isBack(step) && !isPlain ? { ...step, to: variable(PREVIOUS) } : step;
    });
  return inner(steps, isAlone);
}

/** Changes the story in place, and gives what must run before it starts. */
export function addWaysBack(story: StorySteps, context: StoryContext): Step[] {
  const { passages, format, remark } = context;
  const targetsOf = targetFinder(story.values(), context);
  const jumpsOf = (passage: Passage): Jump[] => everyStep(story.get(passage)!).filter((step) => step.type === 'jump');
  const sources = new Map([...story.keys()].map((passage) => [passage, new Set<Passage>()]));
  for (const passage of story.keys())
    for (const target of jumpsOf(passage).flatMap(targetsOf)) if (target !== passage) sources.get(target)!.add(passage);

  const undoing = [...story.keys()].filter((passage) => jumpsOf(passage).some(({ undoes }) => undoes));
  // After an undo into one of these, its own undo leads further back, and not to the passage just left.
  const stacked = new Set(
    undoing.flatMap((passage) => [...sources.get(passage)!]).filter((source) => undoing.includes(source)),
  );
  const cameFrom = ({ name }: Passage): string => `${OURS}${name} came from`;
  const countsVisits = [...story.values()].flatMap(everyStep).some((step) => readsVisits(codeOf(step)));
  for (const passage of undoing) {
    const near = [passage, ...sources.get(passage)!].flatMap((each) => everyStep(story.get(each)!));
    if (!(countsVisits || stacked.has(passage) || near.some(({ type }) => type === 'set'))) continue;
    for (const { undoes, place } of jumpsOf(passage))
      if (undoes)
        remark(place, 'macro', 'This leads back to the passage before, and shows it afresh. Nothing is undone.');
  }

  // On the first turn there is no way back.
  const isPast = call('>', variable(TURNS), literal(1));
  const { start } = passages;
  story.set(
    start,
    replaced(story.get(start)!, (step) =>
      step.type === 'link' && step.body.some(isBack) ? branch(isPast, [step]) : [step],
    ),
  );
  for (const [passage, steps] of story)
    story.set(
      passage,
      withPlainWaysBack(steps, format.countsRepeats && jumpsOf(passage).flatMap(targetsOf).includes(passage)),
    );

  const asking = new Set([...story.keys()].filter((passage) => variablesRead(story.get(passage)!).includes(PREVIOUS)));
  const countsTurns = [...story.values()].some((steps) => variablesRead(steps).includes(TURNS));
  for (const [passage, steps] of story) {
    const here = literal(passage.name);
    const withHistory = (step: Step): Step[] => {
      if (step.type !== 'jump') return [step];
      const goesBack = isBack(step) || variablesIn(step.to).includes(PREVIOUS);
      const targets = goesBack
        ? [...sources.get(passage)!, ...(asking.has(passage) && format.countsRepeats ? [passage] : [])]
        : targetsOf(step).filter((each) => each !== passage || format.countsRepeats);
      const jump = step.undoes && stacked.has(passage) ? { ...step, to: variable(cameFrom(passage)) } : step;
      const marks = step.undoes ? [] : targets.filter((each) => each !== passage && stacked.has(each)).map(cameFrom);
      const sets = [...marks, ...(targets.some((each) => asking.has(each)) ? [PREVIOUS] : [])].map((name) =>
        set(name, here),
      );
      // The jump reads the variable before it is changed.
      const kept = `${OURS}way back`;
      return sets.length && variablesIn(jump.to).includes(PREVIOUS)
        ? [set(kept, jump.to), ...sets, { ...jump, to: variable(kept) }]
        : [...sets, jump];
    };
    story.set(passage, [
      ...(countsTurns ? [set(TURNS, call('+', variable(TURNS), literal(1)))] : []),
      ...replaced(steps, withHistory),
    ]);
  }
  return [...(countsTurns ? [set(TURNS, literal(0))] : []), ...(asking.size ? [set(PREVIOUS, literal(''))] : [])];
}
