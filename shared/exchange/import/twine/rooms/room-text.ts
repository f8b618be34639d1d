import type { Condition, Effect, Wording } from '../../draft/draft.ts';
import { tidied } from '../../draft/draft.ts';
import type { Step } from './steps.ts';
import { answerOf, listed, negated } from './tests.ts';

const MOST_WORDINGS = 16;
const MOST_TRIES = 256;

/** Reads the passage from the top, as Twine does. Gives a flag that must be known first, if there is one. */
function recite(steps: Step[], state: Map<string, boolean>, shown: string[]): string | undefined {
  for (const step of steps) {
    if (typeof step === 'string') shown.push(step);
    else if (step.type === 'set' || step.type === 'if') {
      const answer = answerOf(step.type === 'set' ? step.value : step.test, state);
      if (typeof answer === 'string') return answer;
      if (step.type === 'set') state.set(step.flag, answer);
      else {
        const needed = recite(answer ? step.yes : step.no, state, shown);
        if (needed !== undefined) return needed;
      }
    }
  }
  return undefined;
}

/**
 * A room's text is chosen before its `onEnter` runs, so each wording is for the flags as they are on arrival,
 * with the passage's own sets already reckoned in. Undefined where there would be too many to edit.
 */
export function wordingsOf(steps: Step[]): Wording[] | undefined {
  let tries = 0;
  function given(arrival: Map<string, boolean>): Wording[] | undefined {
    if (++tries > MOST_TRIES) return undefined;
    const shown: string[] = [];
    const flag = recite(steps, new Map(arrival), shown);
    if (flag === undefined) return [{ text: tidied(shown.join('')) }];
    const [set, clear] = [true, false].map((value) => given(new Map(arrival).set(flag, value)));
    if (!set || !clear) return undefined;
    if (JSON.stringify(set) === JSON.stringify(clear)) return set;
    // The first that holds is shown, so the later ones needn't say that the flag is clear.
    return [...set.map(({ when = [], text }) => ({ when: [{ flag }, ...when], text })), ...clear];
  }
  const wordings = given(new Map());
  return wordings && wordings.length <= MOST_WORDINGS ? wordings : undefined;
}

/** The passage's sets in order, and with `speaks` its text between them. */
export function effectsOf(steps: Step[], speaks = false): Effect[] {
  const effects: Effect[] = [];
  let pending = '';
  const flush = (): void => {
    if (speaks && pending.trim()) effects.push({ say: tidied(pending) });
    pending = '';
  };
  for (const step of steps) {
    if (typeof step === 'string') pending += step;
    else if (step.type === 'set') {
      const [set, clear] = [{ setFlag: step.flag }, { clearFlag: step.flag }];
      if (typeof step.value === 'boolean') effects.push(step.value ? set : clear);
      else effects.push(branching(listed([step.value]), [set], [clear]));
    } else if (step.type === 'if') {
      flush();
      const [yes, no] = [effectsOf(step.yes, speaks), effectsOf(step.no, speaks)];
      if (yes.length) effects.push(branching(listed([step.test]), yes, no));
      else if (no.length) effects.push(branching([negated(step.test)], no, []));
    }
  }
  flush();
  return effects;
}

function branching(when: Condition[], yes: Effect[], no: Effect[]): Effect {
  return { if: when, then: yes, else: no.length ? no : undefined };
}
