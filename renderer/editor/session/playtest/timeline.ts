import type { Input } from '../../../../shared/engine/game.ts';
import { variantOf } from '../../../../shared/format/variant.ts';
import type { Cursor, Script, Setup } from '../../../../shared/playtest/recording/protocol.ts';
import type { Remark } from '../../../../shared/reports/findings.ts';

/** One way through the world. Branches that part from one another share the input objects up to there. */
export interface Branch {
  id: number;
  name: string;
  /** The saved playtest that it was opened from. Two of those may have one name. */
  path?: string;
  setup: Setup;
  inputs: readonly Input[];
  /** For the replay of a tester's report. */
  remarks?: Remark[];
}

/** Every way that the author has tried, and the moment in view. Nothing played is ever overwritten. */
export interface Timeline {
  branches: readonly Branch[];
  current: Branch;
  cursor: Cursor;
}

const FIRST: Branch = { id: 1, name: 'Line 1', setup: { players: null, seed: 1 }, inputs: [] };
export const NEW_TIMELINE: Timeline = { branches: [FIRST], current: FIRST, cursor: { line: 0, step: null } };

export function endOf({ inputs }: Branch): Cursor {
  return { line: inputs.length, step: null };
}

/** How many inputs two lists have in common from their start. */
export function sharedLength(a: readonly Input[], b: readonly Input[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function scriptOf({ setup, inputs }: Branch, lines = inputs.length): Script {
  return { ...setup, inputs: inputs.slice(0, lines) };
}

export function setupKey(setup: Setup): string {
  return JSON.stringify([setup.players, setup.seed, variantOf(setup), setup.language]);
}

/** Whether a branch has anything that the other doesn't begin with. */
function goesBeyond(branch: Branch, setup: Setup, inputs: readonly Input[]): boolean {
  return (
    setupKey(branch.setup) !== setupKey(setup) || branch.inputs.some((input, line) => !isSame(inputs[line], input))
  );
}

/**
 * Adds a branch and goes to its end. An empty current branch has nothing to keep, and makes way. So does one of the
 * same name, unless it has moves of its own: then it only gives up the name.
 */
export function withBranch(
  { branches, current }: Timeline,
  setup: Setup,
  inputs: readonly Input[],
  name?: string,
  path?: string,
): Timeline {
  const kept = branches
    .filter((branch) => branch !== current || current.inputs.length > 0)
    .filter((branch) => branch.name !== name || goesBeyond(branch, setup, inputs))
    .map((branch) => (branch.name === name ? { ...branch, name: `Line ${branch.id}` } : branch));
  const id = Math.max(0, ...kept.map((branch) => branch.id)) + 1;
  const branch = { id, name: name ?? `Line ${id}`, setup, inputs, ...(path && { path }) };
  return { branches: [...kept, branch], current: branch, cursor: endOf(branch) };
}

function isSame(a: Input | undefined, b: Input): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Plays on from the cursor: at the end of the branch, along a way already taken from here, or on a new branch. */
export function withInput(timeline: Timeline, input: Input): Timeline {
  const { branches, current } = timeline;
  const { line } = timeline.cursor;
  const next = { line: line + 1, step: null };
  if (line === current.inputs.length) {
    const longer = { ...current, inputs: [...current.inputs, input] };
    return {
      branches: branches.map((branch) => (branch === current ? longer : branch)),
      current: longer,
      cursor: next,
    };
  }
  const taken = [current, ...branches].find(
    ({ setup, inputs }) =>
      setup === current.setup && isSame(inputs[line], input) && sharedLength(inputs, current.inputs) >= line,
  );
  return taken
    ? { branches, current: taken, cursor: next }
    : withBranch(timeline, current.setup, [...current.inputs.slice(0, line), input]);
}

export function withoutBranch(timeline: Timeline, gone: Branch): Timeline {
  const branches = timeline.branches.filter((branch) => branch !== gone);
  const last = branches.at(-1);
  if (!last) return timeline;
  return gone === timeline.current ? { branches, current: last, cursor: endOf(last) } : { ...timeline, branches };
}
