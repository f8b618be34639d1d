import type { Condition, Draft, DraftRoom, Way } from '../../draft/draft.ts';
import { keyOf, numberedLabel, usableLabel } from '../../draft/exit-labels.ts';
import { effectsOf } from './room-text.ts';
import type { Step } from './steps.ts';
import { flagsIn, listed, negated } from './tests.ts';

export interface Offer {
  label: string;
  /** Undefined: back to where the player came from. */
  to: string | undefined;
  sets: Step[];
  /** What holds when Twine shows the link. */
  when: Condition[];
  /** What holds after `onEnter` if it did. */
  open: Condition[];
  at: number;
}

/** A test, and whether the passage changes its flags afterwards. */
interface Gate {
  test: Condition;
  isStale: boolean;
}

/**
 * The passage's links. An exit's `when` is tested after `onEnter`, so where a passage tests a flag and then changes it,
 * a flag of the link's own remembers whether it was shown. `steps` then sets that flag too.
 */
export function offersOf(passage: Step[], newFlag: (label: string) => string): { offers: Offer[]; steps: Step[] } {
  const gates: Gate[] = [];
  const found: { step: Extract<Step, { type: 'exit' | 'back' }>; within: Gate[]; slot: Step[] }[] = [];
  function copy(steps: Step[], within: Gate[]): Step[] {
    const slot: Step[] = [];
    for (const step of steps) {
      if (typeof step === 'string') slot.push(step);
      else if (step.type === 'if') {
        const [yes, no] = [step.test, negated(step.test)].map((test) => ({ test, isStale: false })) as [Gate, Gate];
        gates.push(yes, no);
        slot.push({ ...step, yes: copy(step.yes, [...within, yes]), no: copy(step.no, [...within, no]) });
      } else if (step.type === 'set') {
        for (const gate of gates) gate.isStale ||= flagsIn(gate.test).includes(step.flag);
        slot.push(step);
      } else found.push({ step, within, slot });
    }
    return slot;
  }
  const steps = copy(passage, []);
  const offers = found.map(({ step, within, slot }): Offer => {
    const when = within.map(({ test }) => test);
    let open = listed(when);
    if (within.some(({ isStale }) => isStale)) {
      const flag = newFlag(step.label);
      steps.unshift({ type: 'set', flag, value: false });
      slot.push({ type: 'set', flag, value: true });
      open = [{ flag }];
    }
    const isExit = step.type === 'exit';
    return {
      label: step.label,
      to: isExit ? step.to : undefined,
      sets: isExit ? step.sets : [],
      when,
      open,
      at: step.at,
    };
  });
  return { offers, steps };
}

function neverTogether(a: Offer, b: Offer): boolean {
  const opposites = [...a.when, ...listed(a.when)].map((condition) => JSON.stringify(negated(condition)));
  return [...b.when, ...listed(b.when)].some((condition) => opposites.includes(JSON.stringify(condition)));
}

/** Gives each link a label of its own, as the parser tells labels apart. */
export function addExits(draft: Draft, room: DraftRoom, offers: (Offer & { to: string })[]): void {
  const byKey = new Map<string, { label: string; members: Offer[]; ways: Way[] }>();
  for (const offer of offers) {
    const effects = effectsOf(offer.sets);
    const way: Way = {
      to: offer.to,
      when: offer.open.length ? offer.open : undefined,
      effects: effects.length ? effects : undefined,
    };
    let { label, key, why } = usableLabel(offer.label, offer.to);
    const twin = byKey.get(key);
    if (twin) {
      const isAlike = (other: Way): boolean =>
        other.to === way.to && JSON.stringify(other.effects) === JSON.stringify(way.effects);
      if (twin.members.every((member, i) => isAlike(twin.ways[i]!) || neverTogether(member, offer))) {
        if (twin.ways.some((other) => isAlike(other) && !other.when)) continue;
        if (!way.when) twin.members.length = twin.ways.length = 0;
        twin.members.push(offer);
        twin.ways.push(way);
        continue;
      }
      label = numberedLabel(label, (other) => byKey.has(other));
      [key, why] = [keyOf(label), `a player would type it like "${twin.label}"`];
    }
    if (why)
      draft.remark(room, offer.at, 'renamed-exit', `The link "${offer.label}" is the exit "${label}", since ${why}.`);
    const ways = [way];
    byKey.set(key, { label, members: [offer], ways });
    room.exits.set(label, ways);
  }
}
