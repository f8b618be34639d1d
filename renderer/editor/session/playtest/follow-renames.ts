import type { Rename } from '../../../../shared/edits/edit.ts';
import { entryKey } from '../../../../shared/format/kinds.ts';
import type { Breakpoint } from '../../../../shared/playtest/recording/protocol.ts';
import type { CheckedWorld } from '../../document/world.ts';
import type { Debugger } from './debugger.ts';
import type { Playtest } from './playtest.ts';
import type { Branch } from './timeline.ts';

/** Gives the new value for an old one, and the very same object where nothing changed: branches share theirs. */
function replacing<T>(before: readonly T[], after: readonly T[]): (old: T) => T {
  const changed = new Map(
    before.flatMap((old, i) => (JSON.stringify(old) === JSON.stringify(after[i]) ? [] : [[old, after[i]!] as const])),
  );
  return (old) => changed.get(old) ?? old;
}

/** Takes a rename into the author's timeline, breakpoints and watches. To be called before the texts change. */
export async function followRename(
  rename: Rename,
  world: CheckedWorld,
  playtest: Playtest,
  debug: Debugger,
): Promise<void> {
  const { watches, breakpoints, comparedWith } = debug.state;
  const branches = [...playtest.ownTimeline.branches, ...(comparedWith ? [comparedWith.branch] : [])];
  const before = {
    setups: [...new Set(branches.map(({ setup }) => setup))],
    inputs: [...new Set(branches.flatMap(({ inputs }) => inputs))],
    conditions: [...watches, ...breakpoints.flatMap((point) => (point.on === 'condition' ? point.text : []))],
  };
  const after = await world.ask('followRename', rename, before);
  // Sooner, the new ids would be played in the old world.
  await world.caughtUp();

  const setupAfter = replacing(before.setups, after.setups);
  const inputAfter = replacing(before.inputs, after.inputs);
  const conditionAfter = replacing(before.conditions, after.conditions);
  const branchAfter = (branch: Branch): Branch => {
    const [setup, inputs] = [setupAfter(branch.setup), branch.inputs.map(inputAfter)];
    const isSame = setup === branch.setup && inputs.every((input, line) => input === branch.inputs[line]);
    return isSame ? branch : { ...branch, setup, inputs };
  };
  const pointAfter = (point: Breakpoint): Breakpoint => {
    if (point.on === 'condition') return { ...point, text: conditionAfter(point.text) };
    return point.key === entryKey(rename.kind, rename.id) ? { ...point, key: entryKey(rename.kind, rename.to) } : point;
  };
  playtest.rewriteBranches(branchAfter);
  debug.set((state) => ({
    watches: state.watches.map(conditionAfter),
    breakpoints: state.breakpoints.map(pointAfter),
    comparedWith: state.comparedWith && { ...state.comparedWith, branch: branchAfter(state.comparedWith.branch) },
  }));
}
