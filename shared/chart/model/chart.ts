import type { Outcome, Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';

/** What a chart leads to. An ending's id is as `solve` gives it. */
export type ChartGoal = { kind: 'game' } | { kind: 'ending' | 'quest'; id: string };

/**
 * `deed`: a player does it. `event`: a rule does, once its needs are met. `state`: it only joins its needs.
 * `missing`: nothing can bring it about. The others are what the chart leads to.
 */
export type StepKind = 'deed' | 'event' | 'state' | 'missing' | 'ending' | 'quest';

/** One thing that a step needs first. */
export interface Need {
  /** The ids of the steps that can give it. */
  ways: string[];
  /** How many of them it takes, at least. */
  count: number;
  /** The thing or fact, in words. */
  carries: string;
}

/** Where the rules of a step are written, for those who edit it. */
export interface StepRules {
  /** What has the `when` that decides whether it happens. */
  gate?: Address;
  /** The list of effects that it runs. */
  effects?: Address;
  /** For one that the author hasn't written: the verb, which is done to the thing at the step's address. */
  verb?: string;
  /** The id of the command's second thing. */
  second?: string;
  /** Conditions that hold once it is done, with no further rule. */
  results: Rule[];
  /** For one that is missing: the effect that would bring it about. */
  remedy?: Rule;
}

export interface Step {
  /** `step:…`, or the key of an ending or a quest. */
  id: string;
  kind: StepKind;
  /** In the player's words. */
  text: string;
  /** The id of the room that it is done in, or may be. */
  room: string | null;
  /** That room or scene, in words. */
  place: string;
  address: Address;
  needs: Need[];
  /** 1 for what can be done from the start, and one more than its latest need for the rest. */
  stage: number;
  /** It is the only puzzle that is open at its stage. */
  isBottleneck: boolean;
  /** It ends the game, and so waits for all else that the chart's ending needs. */
  isLast?: boolean;
  /** The moves that make it impossible, as `solve` names them. */
  traps: { move: string; reason: string; address?: Address }[];
  /** Why no way is known past here. */
  fault?: { reason: string; isProved: boolean };
  outcome?: Outcome;
  /** For an ending: its conditions that hold at first, and that play can spoil for good. */
  keeps?: string[];
  rules: StepRules;
}

/** What must be done before what. Each step comes after all that it needs. */
export interface Chart {
  title: string;
  steps: Step[];
  /** For each stage, how many puzzles are open. Ways to one end count as one. */
  stages: number[];
}

export function isGoal({ kind }: Pick<Step, 'kind'>): boolean {
  return kind === 'ending' || kind === 'quest';
}

export function isMet({ ways, count }: Need, done: { has(id: string): boolean }): boolean {
  return ways.filter((way) => done.has(way)).length >= count;
}

/** The same for needs that the same steps meet. */
export function needKey({ ways, count }: Need): string {
  return `${count} ${ways.toSorted().join(' ')}`;
}

/** The steps that lead to one by any way. */
export function stepsBefore({ steps }: Chart, id: string): Set<string> {
  const before = new Set([id]);
  for (const step of steps.toReversed())
    if (before.has(step.id)) for (const { ways } of step.needs) for (const way of ways) before.add(way);
  before.delete(id);
  return before;
}

/** The steps that one leads to by any way. */
export function stepsAfter({ steps }: Chart, id: string): Set<string> {
  const after = new Set([id]);
  for (const step of steps) if (step.needs.some(({ ways }) => ways.some((way) => after.has(way)))) after.add(step.id);
  after.delete(id);
  return after;
}

/** What can be done next, and still leads somewhere: not another way to what has been got already. */
export function stepsOpen({ steps }: Chart, done: { has(id: string): boolean }): Set<string> {
  const wanted = new Set(steps.filter(isGoal).map(({ id }) => id));
  const open = new Set<string>();
  for (const { id, kind, needs } of steps.toReversed()) {
    if (!wanted.has(id) || done.has(id)) continue;
    const lacking = needs.filter((need) => !isMet(need, done));
    if (lacking.length === 0 && kind !== 'missing') open.add(id);
    for (const { ways } of lacking) for (const way of ways) wanted.add(way);
  }
  return open;
}

/** A step's words, within a sentence. A choice's are in quotes already. */
export function inQuotes(text: string): string {
  return text.startsWith('“') ? text : `“${text}”`;
}
