import type { Machine } from '../../engine/machine/machine.ts';
import { wordingOf } from '../../engine/machine/part-variables.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { EntryKey, NameOf } from '../../format/kinds.ts';
import { choiceAround } from '../../format/schemas/choices.ts';
import { NO_SCENE } from '../../program/scene-slots.ts';
import type { Variable, VariableKind } from '../../program/variable.ts';
import { NOWHERE, OUTCOMES, QUEST_STATES } from '../../program/variable.ts';

/** The values that an author thinks of as the state. The rest is the engine's bookkeeping. */
const AUTHORS_OWN = new Set<VariableKind>([
  'flag',
  'counter',
  'item',
  'npc',
  'switch',
  'property',
  'quest',
  'stage',
  'room',
  'outcome',
  'ending',
  'starts',
  'chose',
]);

export function isAuthorsOwn(variable: Variable): boolean {
  const { kind, id } = variable;
  if (wordingOf(variable) || kind === 'copy' || (kind === 'scene' && id === 'list')) return true;
  return AUTHORS_OWN.has(kind) && !(kind === 'counter' && (id === 'turns' || id === 'playersLeft' || id === 'seat'));
}

const MOST_PLACES = 3;
const OPPOSITES: Record<string, string> = { open: 'closed', locked: 'unlocked' };

const OWNERS = {
  flag: 'flag',
  counter: 'counter',
  item: 'item',
  switch: 'item',
  npc: 'npc',
  quest: 'quest',
  stage: 'quest',
  starts: 'scene',
} as const;

/** The entry that a value belongs to. */
export function ownerOf(variable: Variable): EntryKey | null {
  const { kind, id } = variable;
  const wording = wordingOf(variable);
  if (wording) return wording.owner ?? null;
  if (kind === 'copy' || kind === 'property') return `item:${id.split(' ')[0]}`;
  if (kind === 'chose') return `scene:${id.split('/')[0]}`;
  return kind in OWNERS ? `${OWNERS[kind as keyof typeof OWNERS]}:${id}` : null;
}

/** Puts a game's values into the author's words. */
export class ValueWords {
  constructor(
    private readonly machine: Machine,
    private readonly nameOf: NameOf,
  ) {}

  player(seat: number): string {
    return this.machine.players.length === 1 ? 'the player' : this.machine.players[seat]!;
  }

  /** What the value is of: "oil", "Lantern", "ada". */
  subject(variable: Variable, seat: number): string {
    const { kind, id, stride } = variable;
    const wording = wordingOf(variable);
    if (wording) return wording.subject(this.machine, seat);
    switch (kind) {
      case 'copy':
        return `a copy of ${this.nameOf('item', id.split(' ')[0]!)}`;
      case 'flag':
      case 'counter':
        return stride && this.machine.players.length > 1 ? `${this.player(seat)}'s ${id}` : id;
      case 'item':
      case 'switch':
        return this.nameOf('item', id);
      case 'property':
        return this.nameOf('item', id.split(' ')[0]!);
      case 'npc':
        return this.nameOf('npc', id);
      case 'quest':
      case 'stage':
        return `quest ${this.nameOf('quest', id)}`;
      case 'outcome':
      case 'ending':
        return `${stride ? this.player(seat) : 'the game'}'s ${kind}`;
      case 'actor':
        return 'the actor';
      case 'starts':
        return `the scene ${id}${this.forSeat(seat)}`;
      case 'chose':
        return `the choice ${id.split('/').reverse().join(' in ')}${this.forSeat(seat)}`;
      case 'visits':
        return `the count of ${this.player(seat)}'s visits to ${this.nameOf('room', id)}`;
      default:
        return this.player(seat);
    }
  }

  /** What follows "is": "set", "in The Jetty", "held by ada". */
  value(variable: Variable, value: number): string {
    const { kind, id, max } = variable;
    const wording = wordingOf(variable);
    const { world } = this.machine;
    if (wording?.value) return wording.value(this.machine, value);
    switch (kind) {
      case 'flag':
        return value ? 'set' : 'clear';
      case 'counter':
        return this.machine.layout.valueNames(variable)?.[value] ?? String(value);
      case 'switch':
        return value ? 'on' : 'off';
      case 'property': {
        const adjective = id.slice(id.indexOf(' ') + 1);
        return value ? adjective : (OPPOSITES[adjective] ?? `not ${adjective}`);
      }
      case 'item':
      case 'copy':
      case 'npc':
        return this.place(value);
      case 'room':
        return `in ${this.nameOf('room', world.rooms[value]!.id)}`;
      case 'quest':
        return QUEST_STATES[value]!;
      case 'stage':
        return value === max ? 'past its last stage' : `at stage ${value + 1}`;
      case 'outcome':
        return OUTCOMES[value] ?? 'open';
      case 'ending':
        return value < 0 ? 'none' : this.nameOf('ending', world.endings[value]!.id);
      case 'starts':
        return value === 0 ? 'unseen' : value === 1 ? 'seen once' : `seen ${value} times`;
      case 'chose':
        return value ? 'made' : 'not made';
      case 'scene':
        return value === NO_SCENE ? 'in no scene' : this.list(value);
      case 'actor':
        return this.player(value);
      case 'visited':
        return `${value ? 'has been' : 'has never been'} in ${this.nameOf('room', id)}`;
      case 'entered':
        return `${value ? 'entered' : 'did not enter'} ${this.nameOf('room', id)} this turn`;
      default:
        return String(value);
    }
  }

  /** "oil is 1", "ada has never been in The Crypt". */
  statement(variable: Variable, seat: number, value = this.machine.get(variable, seat)): string {
    const verb = variable.kind === 'visited' || variable.kind === 'entered' ? '' : 'is ';
    return `${this.subject(variable, seat)} ${verb}${this.value(variable, value)}`;
  }

  /** The same, after a condition that has just named the subject: "it is 1". */
  shortStatement(variable: Variable, seat: number): string {
    const value = this.value(variable, this.machine.get(variable, seat));
    if (variable.kind === 'actor') return this.statement(variable, seat);
    if (variable.kind === 'visited' || variable.kind === 'entered') return value;
    return `${variable.kind === 'room' || variable.kind === 'npc' ? 'now' : 'it is'} ${value}`;
  }

  /** "2 held by the player and 1 in The Den". Undefined for what is one of a kind. */
  copies({ kind, id }: Variable): string | undefined {
    const { machine } = this;
    const copies = kind === 'item' ? machine.layout.copiesOf(machine.layout.indexOf('item', id)) : undefined;
    if (!copies) return undefined;
    const places = copies
      .map((copy) => machine.placeOf(copy))
      .filter((place) => place !== NOWHERE)
      .sort((a, b) => a - b);
    const stacks = [...new Set(places)].map(
      (place) => `${places.filter((each) => each === place).length} ${this.place(place)}`,
    );
    const rest = stacks.length > MOST_PLACES + 1 ? stacks.splice(MOST_PLACES) : [];
    return listInWords(rest.length ? [...stacks, `more in ${rest.length} other places`] : stacks) || 'none in play';
  }

  private forSeat(seat: number): string {
    return this.machine.players.length > 1 ? `, for ${this.player(seat)},` : '';
  }

  private list(list: number): string {
    const { scene, fallback } = this.machine.world.program.scenes!.lists[list - 1]!;
    const { layout } = this.machine;
    const above = choiceAround(layout.world.scenes[layout.indexOf('scene', scene)]!, fallback.address.path);
    return `in the scene ${scene}${above ? `, after ${above.choice.id}` : ''}`;
  }

  private place(place: number): string {
    const { layout, world } = this.machine;
    const where = layout.describePlace(place);
    if (!where) return 'out of play';
    if (where.in === 'player') return `held by ${this.player(where.index)}`;
    return where.in === 'room'
      ? `in ${this.nameOf('room', world.rooms[where.index]!.id)}`
      : `${world.source.items[where.index]!.surface ? 'on' : 'inside'} ${this.nameOf('item', world.items[where.index]!.id)}`;
  }
}
