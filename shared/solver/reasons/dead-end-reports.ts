import { openTurn } from '../../engine/turn/turn.ts';
import type { Address, Kind } from '../../format/kinds.ts';
import { lineInWords } from '../../format/world/id-lines.ts';
import type { World } from '../../format/world/world.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { choiceMadeBy } from '../../program/command.ts';
import type { DeadEnd, Trap, Walkthrough } from '../model/solution.ts';
import { isSameMove } from '../model/trap-groups.ts';
import type { TrapName } from '../model/trap-names.ts';
import { Reasons } from '../relaxation/reasons.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route, Turn } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import type { DeadEndKind } from '../verdicts/findings.ts';

const CONSEQUENCE = { unwinnable: "the game can't be won any more", stuck: 'the game can never end' };

export function drops(turns: Turn[]): boolean {
  return turns.some(({ move }) => isDropping(move));
}

/** A route's last line in words: those of its ids where the parser takes them, since they are the shortest. */
function asTyped(world: World, line: string, { space, states }: Route, { seat, move }: Turn): string {
  const words = lineInWords(world, line);
  if (move.verb === 'choice') return words;
  const [speaker] = /^[^:#]*: |/.exec(line)!;
  const short = line
    .slice(speaker.length)
    .replace(/#(item\/|npc\/)?|^\//g, '')
    .replaceAll('_', ' ');
  space.load(states.at(-2)!);
  openTurn(space.machine, seat);
  const isUnderstood = line.includes('#') && space.moves.spelling.gives(seat, short, move);
  space.machine.rollBack(0);
  return (isUnderstood ? speaker + short : words).replace(/(?<=\s)(?:an?|the)\s+(?=\S)/gi, '');
}

/** Tells the author of a dead end or a trap whose walkthrough has been replayed. */
export class DeadEndReports {
  constructor(
    private readonly playable: PlayableWorld,
    private readonly relaxedFor: (space: Space) => RelaxedWorld | undefined,
    private readonly hasChance: boolean,
  ) {}

  trapOf(
    { address, isTimer }: TrapName,
    route: Route,
    turns: Turn[],
    found: Walkthrough,
  ): { deadEnd: DeadEnd; trap: Trap } {
    const { world } = this.playable.loaded;
    const deadEnd = this.deadEndOf('unwinnable', route, turns, found);
    const move = asTyped(world, deadEnd.move!, route, turns.at(-1)!);
    const meant = !!world.game.meantTraps?.some((each) => isSameMove(each, move));
    const isAnswer = address?.kind !== 'room' && !!address?.path.length;
    const leavesBehind = deadEnd.byDropping && !isTimer && !(isAnswer && !drops(turns.slice(0, -1)));
    return {
      deadEnd,
      trap: { ...deadEnd, move, address: address ?? deadEnd.address, leavesBehind, byTimer: isTimer, meant },
    };
  }

  deadEndOf(kind: DeadEndKind, { space, states }: Route, turns: Turn[], found: Walkthrough): DeadEnd {
    const { playable } = this;
    const relaxed = this.relaxedFor(space);
    const byDropping = drops(turns);
    const { walkthrough } = found;
    const said = (i: number): string => lineInWords(playable.loaded.world, walkthrough[i]!);
    const placeOf = (i: number): Address =>
      space.world.program.scenes?.choices[choiceMadeBy(turns[i]!.move)]?.address ?? {
        kind: 'room',
        id: space.world.rooms[turns[i]!.room]!.id,
        path: [],
      };
    const named = (i: number): string => `\`${said(i)}\` in ${playable.nameOf(placeOf(i).kind as Kind, placeOf(i).id)}`;
    const drop = turns.findLastIndex(({ move }) => isDropping(move));
    const last = turns.length - 1;
    const after =
      last < 0
        ? `from the start${this.hasChance ? ' with this seed' : ''}`
        : `after ${drop >= 0 && drop < last ? `${named(drop)} and \`${said(last)}\`` : named(last)}`;
    space.load(states[0]!);
    relaxed?.evaluate(space.machine);
    const atStart = relaxed?.graph.distance.slice();
    const wasPossible = (node: number): boolean => last < 0 || atStart![node]! < UNREACHED;
    space.load(states.at(-1)!);
    relaxed?.evaluate(space.machine);
    const wayOut = relaxed?.graph.find(kind === 'stuck' ? 'over' : 'win');
    const why =
      relaxed && !relaxed.graph.isReached(wayOut)
        ? new Reasons(playable, relaxed, space.machine, wasPossible).why(wayOut!, null, false)
        : undefined;
    const reason = `${after}, ${CONSEQUENCE[kind]}${why ? `: ${why.reason.replace(/^needs/, `${kind === 'stuck' ? 'an ending' : 'winning'} needs`)}` : ''}`;
    return {
      ...found,
      move: walkthrough[last] ?? null,
      byDropping,
      reason,
      address: why?.address ?? (last < 0 ? undefined : placeOf(last)),
    };
  }
}
