import type { Address } from '../../format/kinds.ts';
import { sourceInWords } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { isAction } from '../../program/command.ts';
import type { Written } from '../../program/nodes.ts';
import type { Operator, Program } from '../../program/program.ts';
import { go } from '../../rules/verbs/going.ts';
import { verbOf } from '../../rules/verbs/table.ts';
import { describeRule } from '../../shapes/describe-rule.ts';

/** Rules, commands and conditions as a reason names them. */
export class Words {
  constructor(
    readonly playable: PlayableWorld,
    private readonly program: Program,
  ) {}

  thing(thing: number): string {
    const { kind, id } = this.program.things[thing]!;
    return this.playable.nameOf(kind, id);
  }

  room(room: number): string {
    return this.playable.nameOf('room', this.program.rooms[room]!.id);
  }

  entryOf(thing: number): Address {
    const { kind, id } = this.program.things[thing]!;
    return { kind, id, path: [] };
  }

  condition({ rule }: Written): string {
    return `"${describeRule('condition', rule, { nameOf: this.playable.nameOf })}"`;
  }

  /** "`give Fish to Cat`", "`go north` from Hall". */
  command({ command, address, room }: Pick<Operator, 'command' | 'address' | 'room'>): string {
    const { verb: name, subject, target, words } = command;
    if (name === go.name) return `\`go ${address.path[1] ?? words}\` from ${this.room(room)}`;
    const verb = isAction(command) || name === 'choice' ? undefined : verbOf(this.program, command);
    if (!verb || verb.own) return this.rule(address);
    const second = target >= 0 ? this.thing(target) : verb.second?.is === 'topic' && words;
    const parts = [
      verb.written ?? name,
      subject >= 0 && this.thing(subject),
      second && verb.second!.joiners[0],
      second,
    ];
    return `\`${parts.filter(Boolean).join(' ')}\``;
  }

  rule(address: Address): string {
    const { kind, id, path } = address;
    if (kind === 'room' && path[0] === 'dark') return `seeing in ${this.playable.nameOf(kind, id)}, which is dark,`;
    if (kind === 'item' && path[0] === 'openWhen') return `opening ${this.playable.nameOf(kind, id)}`;
    if (kind === 'item' && path[0] === 'light') return `the light of ${this.playable.nameOf(kind, id)}`;
    const source = sourceInWords(this.playable, address);
    if (kind === 'action') return `\`${source.slice(1, -1)}\``;
    if (kind === 'room' && path[0] === 'exits') return `\`go ${path[1]}\` from ${this.playable.nameOf(kind, id)}`;
    if (kind === 'scene') return source.replace(/^choose/, 'the choice');
    const isCommand = path[0] === 'on' || kind === 'item' || (kind === 'npc' && path[0] !== 'moves');
    return isCommand ? `\`${source}\`` : source;
  }

  /** One of a list that the author wrote: "`dialogue` entry 1 of Dog". */
  listed({ kind, id, path }: Address): string {
    const [key, position] = path.slice(-2);
    if (path[0] === 'exits') return `way ${Number(position) + 1} of the exit`;
    const name = kind === 'game' ? 'the game' : this.playable.nameOf(kind, id);
    return `\`${key}\` entry ${Number(position) + 1} of ${name}`;
  }
}
