import type { Address } from '../../format/kinds.ts';
import { ALWAYS, statementsOf } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import { commandKey } from '../../program/command.ts';
import { forEachStatement } from '../../program/footprint.ts';
import { operatorOf } from '../../rules/operators.ts';
import type { TrapName, TrapNames } from '../model/trap-names.ts';
import type { Wanted } from '../state-space/moves.ts';
import type { Turn } from '../state-space/route.ts';
import { Space } from '../state-space/space.ts';

/** Takes turns in a twin of a space that tells which rules they run, which the space itself is spared. */
export class Namer {
  readonly space: Space;
  private readonly answered = new Map<string, boolean>();
  private answer: Address | undefined;
  private trigger: Address | undefined;
  private event: Address | undefined;

  constructor(
    { subject, slice, start }: Space,
    readonly names: TrapNames,
  ) {
    this.space = new Space(subject, slice, start, names);
    this.space.machine.observer = {
      turn: () => {
        this.answer = this.trigger = this.event = undefined;
      },
      step: (kind, address, seat) => {
        if (kind === 'response') this.answer ??= address ?? undefined;
        else if ((kind === 'trigger' || kind === 'quest') && seat >= 0 && names.matters(address!))
          this.trigger = address!;
        if (kind === 'trigger' && seat >= 0 && names.isEvent(address!)) this.event = address!;
      },
    };
  }

  /** Whether one of the author's answers to a command matters. */
  isAnswered(move: Command): boolean {
    const key = commandKey(move);
    if (!this.answered.has(key)) {
      const { program, prune } = this.space.slice;
      let isAnswered = false;
      forEachStatement(prune(statementsOf(operatorOf(program, move, 0)), this.names.isNamed), ({ op }) => {
        isAnswered ||= op === 'block';
      });
      this.answered.set(key, isAnswered);
    }
    return this.answered.get(key)!;
  }

  /** Whether every exit straight back has a condition or a door, or there is none. */
  hasGuardedWayBack({ verb, words }: Command, room: number): boolean {
    const { rooms } = this.space.slice.program;
    const isFree = (from: number): boolean =>
      [...rooms[from]!.exits.values()].some(({ ways }) =>
        ways.some(({ to, when, door }) => to === room && when === ALWAYS && door < 0),
      );
    return verb === 'go' && !!rooms[room]!.exits.get(words)?.ways.some(({ to }) => to >= 0 && !isFree(to));
  }

  nameOf(state: Int32Array, { seat, move }: Turn): TrapName | undefined {
    const names: TrapName[] = [];
    const key = commandKey(move);
    this.expand(
      state,
      (_, __, name) => names.push(name()),
      (each, whose) => whose === seat && commandKey(each) === key,
    );
    return names[0];
  }

  /** Visits the turns from a state. Each is named only on asking. */
  expand(state: Int32Array, visit: (seat: number, move: Command, name: () => TrapName) => void, wanted?: Wanted): void {
    const { space, names } = this;
    space.load(state);
    const rooms = space.machine.players.map((_, seat) => space.machine.roomOf(seat));
    space.expand((seat, move) => {
      visit(seat, move, () => {
        const isReplaced = this.answer?.kind === 'room' && this.answer.path[0] === 'instead';
        const isIdle = !isReplaced && names.isIdle(move, rooms[seat]!);
        return names.nameOf(move, rooms[seat]!, isIdle, isIdle ? this.trigger : this.answer, this.event);
      });
      return false;
    }, wanted);
  }
}
