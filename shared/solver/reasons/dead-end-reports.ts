import type { Input } from '../../engine/game.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { openTurn } from '../../engine/turn/turn.ts';
import type { Address, Kind } from '../../format/kinds.ts';
import { addressKey } from '../../format/kinds.ts';
import { lineInWords } from '../../format/world/id-lines.ts';
import type { World } from '../../format/world/world.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { isAuthorsOwn } from '../../playtest/recording/value-words.ts';
import { choiceMadeBy } from '../../program/command.ts';
import type { Variable } from '../../program/layout.ts';
import { NOWHERE } from '../../program/layout.ts';
import { operatorOf } from '../../rules/operators.ts';
import type { Slice } from '../model/slice.ts';
import { exactSliceOf } from '../model/slice.ts';
import type { DeadEnd, Reason, Trap, Walkthrough } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { isSameMove } from '../model/trap-groups.ts';
import type { TrapName } from '../model/trap-names.ts';
import { deadlineOf } from '../model/trap-names.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route, Turn } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import type { DeadEndKind } from '../verdicts/findings.ts';
import { Clock } from './clock.ts';
import { deedOf, lossIn } from './losses.ts';
import { TurnTracer } from './played-turn.ts';
import { NO_ENTRY, Reasons } from './reasons.ts';
import { Words } from './words.ts';

const NO_WAY = { unwinnable: 'no way to win is left', stuck: 'no way to end the game is left' };
const MOST_DEEDS = 2;

/** Why a route's last state is a dead end. */
interface Telling extends Reason {
  /** The author's effect or answer that does the harm. */
  rule?: Address;
  /** Its last move costs nothing but time. */
  isWaste?: boolean;
}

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
  private readonly words: Words;
  private readonly tracer: TurnTracer;
  private exact: Slice | undefined;

  /** @param before What has been played before every route. */
  constructor(
    private readonly playable: PlayableWorld,
    private readonly subject: Subject,
    private readonly relaxedFor: (space: Space) => RelaxedWorld | undefined,
    private readonly hasChance: boolean,
    before?: readonly (Input | string)[],
  ) {
    this.words = new Words(playable, subject.program);
    this.tracer = new TurnTracer(playable, subject, before);
  }

  deadEndOf(kind: DeadEndKind, route: Route, turns: Turn[], found: Walkthrough): DeadEnd {
    const { reason, address, rule } = this.tell(kind, route, turns, found);
    return {
      ...found,
      move: found.walkthrough.at(-1) ?? null,
      byDropping: drops(turns),
      reason,
      address: rule ?? address,
    };
  }

  trapOf(name: TrapName, route: Route, turns: Turn[], found: Walkthrough): { deadEnd: DeadEnd; trap: Trap } {
    const { world } = this.playable.loaded;
    const { reason, rule, isWaste, ...told } = this.tell('unwinnable', route, turns, found, name);
    const own = name.address;
    const isItsOwn =
      !rule ||
      (!!own?.path.length && addressKey({ ...rule, path: rule.path.slice(0, own.path.length) }) === addressKey(own));
    const address = (isWaste ? told.address : isItsOwn ? own : rule) ?? told.address;
    const deadEnd = { ...found, move: found.walkthrough.at(-1)!, byDropping: drops(turns), reason, address };
    const move = asTyped(world, deadEnd.move, route, turns.at(-1)!);
    const meant = !!world.game.meantTraps?.some((each) => isSameMove(each, move));
    const byTimer = name.isTimer || !!isWaste;
    const isAnswer = !!rule || (own?.kind !== 'room' && !!own?.path.length);
    const leavesBehind = deadEnd.byDropping && !byTimer && !(isAnswer && !drops(turns.slice(0, -1)));
    return { deadEnd, trap: { ...deadEnd, move, leavesBehind, byTimer, meant } };
  }

  private tell(kind: DeadEndKind, route: Route, turns: Turn[], found: Walkthrough, name?: TrapName): Telling {
    const { words } = this;
    const { space, states } = route;
    const relaxed = this.relaxedFor(space);
    const goal = relaxed?.graph.find(kind === 'stuck' ? 'over' : 'win') ?? -1;
    const reaches = (state: Int32Array): boolean => {
      space.load(state);
      relaxed?.evaluate(space.machine);
      return relaxed?.graph.isReached(goal) ?? true;
    };
    const last = turns.at(-1);
    if (!last) {
      const why = reaches(states[0]!)
        ? undefined
        : new Reasons(this.playable, relaxed!, space.machine).why(goal, NO_ENTRY);
      return {
        reason: `from the start${this.hasChance ? ' with this seed' : ''}, ${why?.reason ?? NO_WAY[kind]}`,
        address: why?.address,
      };
    }

    const choice = space.world.program.scenes?.choices[choiceMadeBy(last.move)]?.address;
    const place: Address = choice ?? { kind: 'room', id: space.world.rooms[last.room]!.id, path: [] };
    const line = asTyped(this.playable.loaded.world, found.walkthrough.at(-1)!, route, last);
    const move = `\`${line}\` in ${choice ? 'scene ' : ''}${this.playable.nameOf(place.kind as Kind, place.id)}`;
    const address = operatorOf(space.slice.program, last.move, last.room).address;
    const wasOpen = reaches(states.at(-2)!);
    if (!wasOpen) reaches(states[0]!);
    const before = relaxed?.graph.distance.slice();
    const isOpen = reaches(states.at(-1)!);
    if (!isOpen && !wasOpen) {
      const wasPossible = (node: number): boolean => before![node]! < UNREACHED;
      const why = new Reasons(this.playable, relaxed!, space.machine, { wasPossible }).why(goal, NO_ENTRY);
      return { reason: `after ${move}, ${why?.reason ?? NO_WAY[kind]}`, address: why?.address ?? address };
    }

    const turn = this.tracer.lastTurnOf(found);
    const doing = (deeds: string, effect: Address | undefined): string => {
      const isIndirect = effect && (['trigger', 'quest'].includes(effect.kind) || effect.path[0] === 'onEnter');
      return isIndirect ? `after ${move}, ${words.rule(effect)} ${deeds}` : `${move} ${deeds}`;
    };
    const loss = isOpen ? undefined : lossIn(words, relaxed!, goal, before!, turn);
    const isOfTheClock = loss?.change.variable.id === 'turns' && loss.change.variable.kind === 'counter';
    if (loss && !isOfTheClock) {
      const { effect, variable, to } = loss.change;
      const isGivenAway = variable.kind === 'item' && to === NOWHERE;
      return {
        reason: doing(loss.deed, effect) + loss.need,
        address,
        rule: effect ?? (isGivenAway ? turn.answer : undefined),
      };
    }

    const clock = new Clock(space, states.at(-2)!, last.seat);
    const isWaste = !name?.isTimer && clock.isAllThatIsLostIn(states.at(-1)!);
    const harms = turn.changes.filter(({ variable }) => this.matters(variable, space));
    if (name?.isTimer || isWaste) {
      const timer =
        (name?.isTimer
          ? name.address
          : harms.find(({ variable, effect }) => effect && clock.ticks(variable))?.effect) ??
        deadlineOf(space.slice.program);
      const reason = `${move} takes a turn too many${timer ? ` for ${words.rule(timer)}` : ''}`;
      return { reason, address: timer ? { ...timer, path: [] } : address, isWaste };
    }
    const own = harms.filter(({ variable }) => !clock.ticks(variable));
    const effect = own.find((change) => change.effect)?.effect;
    const told = own.filter((change) => change.effect?.kind === effect?.kind && change.effect?.id === effect?.id);
    const deeds = told.slice(0, MOST_DEEDS).map((change) => deedOf(words, turn, change));
    const reason = deeds.length
      ? `${doing(listInWords(deeds), effect)}, and then ${NO_WAY[kind]}`
      : `after ${move}, ${NO_WAY[kind]}`;
    return { reason, address, rule: effect };
  }

  /** Whether it is a value of the author's that has a say in some ending. */
  private matters(variable: Variable, { slice }: Space): boolean {
    this.exact ??= slice.tracked ? slice : exactSliceOf(this.subject);
    const { kind, id } = variable;
    const own = this.subject.program.layout.find(kind, id);
    return (
      !!own &&
      isAuthorsOwn(own) &&
      !['room', 'outcome', 'ending', 'scene', 'starts', 'chose', 'stage'].includes(kind) &&
      (this.exact.tracked?.has(own) ?? true)
    );
  }
}
