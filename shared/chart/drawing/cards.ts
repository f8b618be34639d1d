import { groupedBy } from '../../common/plain-data.ts';
import { go } from '../../rules/verbs/going.ts';
import { type Chart, type Need, needKey, type Step } from '../model/chart.ts';

/** One step, or several that need the same and are ways to the same. With no steps, it is where ways meet. */
export interface Card {
  /** Its first step's. */
  id: string;
  steps: Step[];
  /** For a meeting of ways. */
  need?: Need;
}

export interface Arrow {
  from: string;
  to: string;
  carries: string;
  /** It is one of several, and not needed itself. */
  isAlternative: boolean;
}

export interface Sketch {
  cards: Card[];
  arrows: Arrow[];
}

export function meetingInWords({ count, ways, carries }: Need): string {
  const how = count > 1 ? `any ${count} of ${ways.length}` : 'or';
  return !carries ? how : count === 1 && carries.includes(' or ') ? carries : `${how}: ${carries}`;
}

/** A chart as it is drawn. Each card comes after all that it needs. */
export function sketchOf({ steps }: Chart): Sketch {
  const uses = new Map(steps.map(({ id }) => [id, new Set<string>()]));
  for (const { needs } of steps)
    for (const need of needs) for (const way of need.ways) uses.get(way)!.add(need.count > 1 ? way : needKey(need));
  const stackOf = ({ id, kind, needs }: Step): string =>
    kind === 'deed' ? JSON.stringify([[...uses.get(id)!].sort(), needs.map(needKey).sort()]) : id;
  const stacks = [...groupedBy(steps, stackOf).values()].map((some): Card => {
    const sorted = some.toSorted((a, b) => Number(a.rules.verb === go.name) - Number(b.rules.verb === go.name));
    return { id: sorted[0]!.id, steps: sorted };
  });
  const cardOf = new Map(stacks.flatMap(({ id, steps: some }) => some.map((step) => [step.id, id] as const)));

  const [cards, arrows] = [new Map<string, Card>(), [] as Arrow[]];
  for (const card of stacks) {
    for (const need of card.steps[0]!.needs) {
      const [from, ...others] = new Set(need.ways.map((way) => cardOf.get(way)!));
      const meeting = others.length > 0 ? `or:${needKey(need).replaceAll('step:', '')}` : undefined;
      if (meeting && !cards.has(meeting)) {
        cards.set(meeting, { id: meeting, steps: [], need });
        for (const each of [from!, ...others])
          arrows.push({ from: each, to: meeting, carries: '', isAlternative: true });
      }
      arrows.push({ from: meeting ?? from!, to: card.id, carries: meeting ? '' : need.carries, isAlternative: false });
    }
    cards.set(card.id, card);
  }
  return { cards: [...cards.values()], arrows };
}
