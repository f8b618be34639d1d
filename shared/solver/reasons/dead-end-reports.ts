import { addressKey } from '../../format/kinds.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { choiceMadeBy } from '../../program/command.ts';
import { lineInWords } from '../../rules/grammar/id-lines.ts';
import type { DeadEnd, DeadEndKind, Trap, Walkthrough } from '../model/solution.ts';
import { namesTrap } from '../model/trap-groups.ts';
import type { TrapName } from '../model/trap-names.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route, Turn } from '../state-space/route.ts';
import { asTyped, type DeadEndReasons } from './dead-end-reasons.ts';

export function drops(turns: Turn[]): boolean {
  return turns.some(({ move }) => isDropping(move));
}

/** Makes a dead end or a trap of a route whose walkthrough has been replayed. */
export class DeadEndReports {
  constructor(
    private readonly playable: PlayableWorld,
    private readonly reasons: DeadEndReasons,
  ) {}

  deadEndOf(kind: DeadEndKind, route: Route, turns: Turn[], found: Walkthrough): DeadEnd {
    const { reason, address, rule } = this.reasons.tell(kind, route, turns, found);
    return {
      ...found,
      move: turns.length ? lineInWords(this.playable.loaded.world, found.walkthrough.at(-1)!) : null,
      byDropping: drops(turns),
      reason,
      address: rule ?? address,
    };
  }

  trapOf(name: TrapName, route: Route, turns: Turn[], found: Walkthrough): { deadEnd: DeadEnd; trap: Trap } {
    const { world } = this.playable.loaded;
    const { reason, rule, isWaste, isMislaid, ...told } = this.reasons.tell('unwinnable', route, turns, found, name);
    const own = name.address;
    const isItsOwn =
      !rule ||
      (!!own?.path.length && addressKey({ ...rule, path: rule.path.slice(0, own.path.length) }) === addressKey(own));
    const address = (isWaste ? told.address : isItsOwn ? own : rule) ?? told.address;
    const line = found.walkthrough.at(-1)!;
    const deadEnd = { ...found, move: lineInWords(world, line), byDropping: drops(turns), reason, address };
    const move = asTyped(world, line, route, turns.at(-1)!);
    const { layout, scenes } = route.space.world.program;
    const { move: made, room } = turns.at(-1)!;
    const place = scenes?.choices[choiceMadeBy(made)]?.address.id ?? layout.world.rooms[room]?.id ?? '';
    const meant = !!world.game.meantTraps?.some((each) => namesTrap(each, { move, place }));
    const byTimer = name.isTimer || !!isWaste;
    const isAnswer = !!rule || (own?.kind !== 'room' && !!own?.path.length);
    const leavesBehind = deadEnd.byDropping && !byTimer && (isMislaid ?? !isAnswer);
    return { deadEnd, trap: { ...deadEnd, move, place, leavesBehind, byTimer, meant } };
  }
}
