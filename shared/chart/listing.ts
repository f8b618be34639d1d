import type { Address } from '../format/kinds.ts';
import { type Chart, type Need, needKey, type Step, type StepKind } from './model/chart.ts';

/** A step as `chart --json` prints it. */
export interface ListedStep extends Pick<Step, 'id' | 'text' | 'room' | 'address' | 'stage'> {
  kind: StepKind;
  /** All of these come first. */
  needs: string[];
  /** And one of these, or `needsCount` of them. */
  needsOneOf?: string[];
  needsCount?: number;
  bottleneck?: true;
  traps?: { move: string; reason: string; address?: Address }[];
  /** Why no way is known past here. */
  break?: string;
}

const isChoice = ({ ways }: Need): boolean => ways.length > 1;
const oneOf = ({ ways, count }: Need): Pick<ListedStep, 'needsOneOf' | 'needsCount'> => ({
  needsOneOf: ways,
  needsCount: count > 1 ? count : undefined,
});

/** A step has one `needsOneOf`, so where it has more choices of way than one, each further one is a step of its own. */
export function listedSteps({ steps }: Chart): ListedStep[] {
  const listed = new Map<string, ListedStep>();
  const states = new Map<string, string>();
  const stateFor = (need: Need): string => {
    if (!states.has(needKey(need))) {
      const { address, stage } = listed.get(need.ways[0]!)!;
      const id = `step:either~${states.size + 1}`;
      const text = need.carries || need.ways.map((way) => listed.get(way)!.text).join(' or ');
      states.set(needKey(need), id);
      listed.set(id, { id, kind: 'state', text, room: null, address, stage, needs: [], ...oneOf(need) });
    }
    return states.get(needKey(need))!;
  };
  for (const { id, kind, text, room, address, stage, needs, isBottleneck, traps, fault } of steps) {
    const own = needs.findLast(isChoice);
    const all = needs.flatMap((need) => (need === own ? [] : isChoice(need) ? stateFor(need) : need.ways));
    listed.set(id, {
      id,
      kind,
      text,
      room,
      address,
      stage,
      needs: all,
      ...(own && oneOf(own)),
      bottleneck: isBottleneck || undefined,
      traps: traps.length > 0 ? traps : undefined,
      break: fault?.reason,
    });
  }
  return [...listed.values()];
}
