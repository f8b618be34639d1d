import type { Address } from '../../format/kinds.ts';
import { NEVER } from '../../program/build.ts';
import { atomsOf, boundOf, conditionsIn, readBy } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Condition } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import type { Slice } from '../model/slice.ts';
import type { Space } from '../state-space/space.ts';
import { sameState } from '../state-space/space.ts';

/** What happens from a state on if a player only lets turns go by. */
export class Clock {
  private readonly ticking = new Set<string>();
  private readonly next: Int32Array | undefined;

  constructor(
    private readonly space: Space,
    state: Int32Array,
    private readonly seat: number,
  ) {
    this.next = this.idleFrom(state);
    if (!this.next) return;
    const { machine } = space;
    space.load(state);
    const before = machine.values.slice();
    space.load(this.next);
    for (const [slot, value] of before.entries())
      if (machine.values[slot] !== value) this.ticking.add(keyOf(machine.layout.variableAt[slot]!));
  }

  /** Whether it changes in the next turn by itself. */
  ticks(variable: Variable): boolean {
    return this.ticking.has(keyOf(variable));
  }

  /** Whether, from a state one move on, another move leads to just where two idle turns do. */
  isAllThatIsLostIn(after: Int32Array): boolean {
    const { space } = this;
    const later = this.next && this.idleFrom(this.next);
    if (!later) return false;
    let isUndone = false;
    space.load(after);
    space.expand(() => (isUndone = sameState(space.child, later)));
    return isUndone;
  }

  private idleFrom(state: Int32Array): Int32Array | undefined {
    const { space } = this;
    let next: Int32Array | undefined;
    space.load(state);
    space.expand(
      () => {
        next = space.child.slice();
        return true;
      },
      (move, seat) => move === space.moves.pass && (seat === this.seat || space.world.rotates),
    );
    return next;
  }
}

function keyOf({ kind, id }: Variable): string {
  return `${kind} ${id}`;
}

/** The rules that a turn may be one too many for, long before they run. The one that begins to act soonest comes first. */
export function deadlinesOf({ program, prune }: Slice): Address[] {
  const { triggers, endings, walks, layout } = program;
  const timesIn = (conditions: Condition[]): number[] =>
    conditions
      .flatMap((each) => atomsOf(each))
      .flatMap((atom) => (readBy(atom, layout).includes(layout.turns) ? (boundOf(atom)?.bound ?? 0) : []));
  const rules = [
    ...triggers.map(({ address, when }) => ({ address, times: timesIn([when]) })),
    ...endings.map(({ finish, when = NEVER }) => ({ address: finish.address, times: timesIn([when]) })),
    ...walks.flatMap(({ address, body }) => {
      const times = timesIn(conditionsIn(body, []));
      return prune(body).length ? { address, times: times.length ? times : [0] } : [];
    }),
  ];
  return rules
    .filter(({ times }) => times.length > 0)
    .sort((a, b) => Math.min(...a.times) - Math.min(...b.times))
    .map(({ address }) => address);
}
