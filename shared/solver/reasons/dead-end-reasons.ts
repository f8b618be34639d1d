import type { Input } from '../../engine/game.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { openTurn } from '../../engine/turn/turn.ts';
import type { Address } from '../../format/kinds.ts';
import type { World } from '../../format/world/world.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { isAuthorsOwn } from '../../playtest/recording/value-words.ts';
import { choiceMadeBy } from '../../program/command.ts';
import type {} from '../../program/layout.ts';
import type { Variable, VariableKind } from '../../program/variable.ts';
import { NOWHERE } from '../../program/variable.ts';
import { choiceAsTyped, lineInWords } from '../../rules/grammar/id-lines.ts';
import { operatorOf } from '../../rules/operators.ts';
import type { Slice } from '../model/slice.ts';
import { exactSliceOf } from '../model/slice.ts';
import type { DeadEndKind, Reason, Walkthrough } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import type { TrapName } from '../model/trap-names.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Route, Turn } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import { Clock, deadlinesOf } from './clock.ts';
import { deedOf, lossIn } from './losses.ts';
import type { Change, PlayedTurn } from './played-turn.ts';
import { TurnTracer } from './played-turn.ts';
import { NO_ENTRY, Reasons } from './reasons.ts';
import { Words } from './words.ts';

const NO_WAY = { unwinnable: 'no way to win is left', stuck: 'no way to end the game is left' };
const MOST_DEEDS = 2;
const MOST_TIMERS_TOLD = 3;
/** The kinds of value whose change is a deed that a reason may tell of. */
const TOLD = new Set<VariableKind>(['flag', 'counter', 'item', 'npc', 'switch', 'property', 'quest']);

/** Why a route's last state is a dead end. */
interface Telling extends Reason {
  /** The author's effect or answer that does the harm. */
  rule?: Address;
  /** Its last move costs nothing but time. */
  isWaste?: boolean;
  /** What is lost is a thing that lies where it can't be fetched. Undefined where only a search shows that anything is. */
  isMislaid?: boolean;
}

/** A route's last line in words: those of its ids where the parser takes them, since they are the shortest. */
export function asTyped(world: World, line: string, { space, states }: Route, { seat, move }: Turn): string {
  const words = lineInWords(world, line);
  const [speaker] = /^[^:#]*: |/.exec(line)!;
  const choice = space.world.program.scenes?.choices[choiceMadeBy(move)];
  if (choice) return speaker + choiceAsTyped(world, choice.address.id, choice.id);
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

/** Tells what the last move of a route did, and what needed that. */
export class DeadEndReasons {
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

  /** @param name For a trap. */
  tell(kind: DeadEndKind, route: Route, turns: Turn[], found: Walkthrough, name?: TrapName): Telling {
    const { space, states } = route;
    const relaxed = this.relaxedFor(space);
    const goal = relaxed?.graph.find(kind === 'stuck' ? 'over' : 'win') ?? -1;
    const isOpenIn = (state: Int32Array): boolean => {
      space.load(state);
      relaxed?.evaluate(space.machine);
      return relaxed?.graph.isReached(goal) ?? true;
    };
    const why = (wasPossible?: (node: number) => boolean): Reason =>
      new Reasons(this.playable, relaxed!, space.machine, { wasPossible }).why(goal, NO_ENTRY) ?? {
        reason: NO_WAY[kind],
      };
    const last = turns.at(-1);
    if (!last) {
      const { reason, address }: Reason = isOpenIn(states[0]!) ? { reason: NO_WAY[kind] } : why();
      return { reason: `from the start${this.hasChance ? ' with this seed' : ''}, ${reason}`, address };
    }

    const move = this.moveOf(route, last, found);
    const { address } = operatorOf(space.slice.program, last.move, last.room);
    const wasOpen = isOpenIn(states.at(-2)!);
    if (!wasOpen) isOpenIn(states[0]!);
    const before = relaxed?.graph.distance.slice();
    const isOpen = isOpenIn(states.at(-1)!);
    // The game was lost some moves ago.
    if (!isOpen && !wasOpen) {
      const told = why((node) => before![node]! < UNREACHED);
      return { reason: `after ${move}, ${told.reason}`, address: told.address ?? address };
    }

    const turn = this.tracer.lastTurnOf(found);
    const loss = isOpen ? undefined : lossIn(this.words, relaxed!, goal, before!, turn);
    if (loss && loss.change.variable !== turn.machine.layout.turns) {
      const { effect, variable, to } = loss.change;
      const isGivenAway = variable.kind === 'item' && to === NOWHERE;
      const reason = this.doing(move, loss.deed, effect) + loss.need;
      return { reason, address, rule: effect ?? (isGivenAway ? turn.answer : undefined), isMislaid: loss.isMislaid };
    }

    const clock = new Clock(space, states.at(-2)!, last.seat);
    const changes = turn.changes.filter(({ variable }) => this.matters(variable, space));
    const isWaste = !name?.isTimer && clock.isAllThatIsLostIn(states.at(-1)!);
    if (!name?.isTimer && !isWaste) {
      const own = changes.filter(({ variable }) => !clock.ticks(variable));
      return { address, ...this.byDeeds(kind, move, turn, own) };
    }
    const ticking = isWaste
      ? changes.find(({ variable, effect }) => effect && clock.ticks(variable))?.effect
      : name?.address;
    const timers = ticking ? [ticking] : deadlinesOf(space.slice);
    const rules =
      timers.length > MOST_TIMERS_TOLD
        ? ''
        : listInWords(
            timers.map((each) => this.words.rule(each)),
            'or',
          );
    const reason = `${move} takes a turn too many${rules && ` for ${rules}`}`;
    const [timer] = timers;
    return { reason, address: timer && timer.kind !== 'npc' ? { ...timer, path: [] } : (timer ?? address), isWaste };
  }

  /** "`eat cake` in Kitchen" */
  private moveOf(route: Route, last: Turn, { walkthrough }: Walkthrough): string {
    const { program } = route.space.world;
    const choice = program.scenes?.choices[choiceMadeBy(last.move)];
    const line = asTyped(this.playable.loaded.world, walkthrough.at(-1)!, route, last);
    return `\`${line}\` in ${choice ? `scene ${choice.address.id}` : this.words.room(last.room)}`;
  }

  private doing(move: string, deeds: string, effect: Address | undefined): string {
    const isIndirect = effect && (effect.kind === 'trigger' || effect.kind === 'quest' || effect.path[0] === 'onEnter');
    return isIndirect ? `after ${move}, ${this.words.rule(effect)} ${deeds}` : `${move} ${deeds}`;
  }

  /** Where only a search shows the dead end, it isn't known which change does the harm. The first rule's are told. */
  private byDeeds(kind: DeadEndKind, move: string, turn: PlayedTurn, changes: Change[]): Telling {
    const rule = changes.find(({ effect }) => effect)?.effect;
    const deeds = changes
      .filter(({ effect }) => effect?.kind === rule?.kind && effect?.id === rule?.id)
      .slice(0, MOST_DEEDS)
      .map((change) => deedOf(this.words, turn, change));
    const lead = deeds.length ? `${this.doing(move, listInWords(deeds), rule)}, and then` : `after ${move},`;
    return { reason: `${lead} ${NO_WAY[kind]}`, rule };
  }

  /** Whether it is a value of the author's that has a say in some ending. */
  private matters({ kind, id }: Variable, { slice }: Space): boolean {
    this.exact ??= slice.tracked ? slice : exactSliceOf(this.subject);
    const own = TOLD.has(kind) ? this.subject.program.layout.find(kind, id) : undefined;
    return !!own && isAuthorsOwn(own) && (this.exact.tracked?.has(own) ?? true);
  }
}
