import { variablesIn } from '../read/code.ts';
import type { Passage } from '../story.ts';
import { isTemporary, type StoryContext } from './expand.ts';
import { codeOf, type Step } from './steps.ts';
import { type StorySteps, targetFinder } from './ways-back.ts';

type Names = Set<string>;

function common(one: Names, other: Names): Names {
  return new Set([...one].filter((name) => other.has(name)));
}

/** The variables that some way through the story may read before it has set them. */
export function readBeforeSet(startup: Step[], story: StorySteps, context: StoryContext): Names {
  const targetsOf = targetFinder([startup, ...story.values()], context);
  const early: Names = new Set();
  /** What every way into a passage has set. */
  const onArrival = new Map<Passage, Names>();
  const due = new Set<Passage>();

  function arrive(passage: Passage, known: Names): void {
    const before = onArrival.get(passage);
    const now = before ? common(before, known) : new Set([...known].filter((name) => !isTemporary(name)));
    if (before?.size === now.size) return;
    onArrival.set(passage, now);
    due.add(passage);
  }

  /** @param clicks Gets the links, which are followed once all else has run, with what their own branch has set. */
  function run(steps: Step[], given: Names, clicks: [Step[], Names][]): Names {
    let known = given;
    for (const step of steps) {
      for (const name of variablesIn(codeOf(step))) if (!known.has(name)) early.add(name);
      if (step.type === 'set' && !known.has(step.name)) known = new Set(known).add(step.name);
      else if (step.type === 'jump') for (const target of targetsOf(step)) arrive(target, known);
      else if (step.type === 'link') clicks.push([step.body, run(step.label, known, clicks)]);
      else if (step.type === 'if') {
        const [yes, no] = [run(step.yes, known, clicks), run(step.no, known, clicks)];
        if (yes !== known && no !== known) known = common(yes, no);
      }
    }
    return known;
  }

  function show(steps: Step[], given: Names): Names {
    const clicks: [Step[], Names][] = [];
    const known = run(steps, given, clicks);
    for (const [body, own] of clicks) show(body, own === known ? known : new Set([...known, ...own]));
    return known;
  }

  arrive(context.passages.start, show(startup, new Set()));
  for (const passage of due) {
    due.delete(passage);
    show(story.get(passage)!, onArrival.get(passage)!);
  }
  return early;
}
