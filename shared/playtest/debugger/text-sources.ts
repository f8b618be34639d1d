// Where each part of the transcript comes from.

import type { GameEvent } from '../../engine/machine/events.ts';
import { styled } from '../../format/composing.ts';
import { type Address, addressUnder, type EntryKind } from '../../format/kinds.ts';
import { displayName } from '../../format/world/world.ts';
import type { Argument, Message } from '../../messages/message.ts';
import { choiceMadeBy, isAction } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import { dataAt } from '../leads/source-words.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Makings, RecordedLine, Step } from '../recording/recording.ts';

export interface TextSource {
  address: Address;
  /** Which part of the event it made, where there are several. Without it: all the rest. */
  words?: string;
  /** The words are the game's own, and the address is only what they are about. */
  isStock?: true;
}

export interface LineSources {
  /** Of the command: the choice that it made, or the rule or the thing that answered it. */
  command: TextSource | null;
  /** For each event, the main one first. */
  events: TextSource[][];
}

const GAME: Address = { kind: 'game', id: 'game', path: [] };
const ANSWERING: readonly Step['kind'][] = ['response', 'refusal', 'effect', 'part'];
/** Messages about the game as a whole, by how their ids begin. */
const ABOUT_THE_GAME = /^(help|lines|undo|save|load|restart|quit|score|quests|game|endless)\b/;

const entryAt = (kind: EntryKind, id: string): Address => ({ kind, id, path: [] });
const bareName = (name: string): string => name.toLowerCase().replace(/^(?:the|an?|some) | \d+$/g, '');

const namesOfWorlds = new WeakMap<PlayableWorld, Map<string, Address>>();

function entriesByName(playable: PlayableWorld): Map<string, Address> {
  if (!namesOfWorlds.has(playable)) {
    const named = playable.loaded.index.entries.filter(({ kind }) => kind !== 'flag' && kind !== 'game').reverse();
    namesOfWorlds.set(
      playable,
      new Map(named.map(({ kind, id, data }) => [bareName(displayName(data)), entryAt(kind, id)])),
    );
  }
  return namesOfWorlds.get(playable)!;
}

function textsIn(argument: Argument): string[] {
  if (typeof argument !== 'object') return typeof argument === 'string' ? [argument] : [];
  return (Array.isArray(argument) ? argument : Object.values((argument as Message).args ?? {})).flatMap(textsIn);
}

class SourceFinder {
  constructor(
    private readonly playable: PlayableWorld,
    private readonly program: Program,
    private readonly line: RecordedLine,
  ) {}

  ofCommand(): TextSource | null {
    const { input, steps, makings } = this.line;
    if (!input || 'change' in input) return null;
    const [first] = makings.commands;
    const choice = first && this.program.scenes?.choices[choiceMadeBy(first.command)];
    if (choice) return { address: addressUnder(choice.address, 'prompt') };
    const answer = steps.find(({ kind, address }) => address && (kind === 'response' || kind === 'refusal'));
    // A rule's step comes before its text, or straight after it. A later one only follows from the command.
    const address = answer && answer.shown <= 1 ? answer.address : first && this.subjectOf(first);
    return { address: address ?? this.roomAt(makings.room), isStock: true };
  }

  ofEvent(event: GameEvent, index: number): TextSource[] {
    const written = (...parts: string[]): TextSource[] =>
      parts.flatMap((words) => {
        const address = words && this.textAt(index, (text) => text === words);
        return address ? { address, words } : [];
      });
    switch (event.type) {
      case 'room':
        return [...written(event.description), { address: entryAt('room', event.id) }];
      case 'quest':
        return [...written(event.description, event.objective), { address: entryAt('quest', event.id) }];
      case 'finale':
        return event.sections.flatMap(({ text, title, ending }) => [
          ...written(text, title),
          { address: ending === null ? this.finishing() : entryAt('ending', ending), isStock: true },
        ]);
      case 'choices':
        return [];
      case 'story': {
        const address = this.textAt(index, (text) => text === event.text);
        return address ? [{ address }] : [];
      }
      default:
        return [this.ofMessage(event.message, index, event.type === 'part')];
    }
  }

  /** The latest text that was put into words by then, and fits. What is said by hand is written nowhere. */
  private textAt(index: number, fits: (words: string) => boolean): Address | undefined {
    const found = this.line.makings.texts.findLast(({ words, shown }) => shown <= index && fits(styled(words).text));
    return found && typeof dataAt(this.playable, found.address) === 'string' ? found.address : undefined;
  }

  private ofMessage(message: Message | undefined, index: number, isOfPart: boolean): TextSource {
    const { steps, makings } = this.line;
    const texts = message ? textsIn(message) : [];
    for (const text of texts) {
      const address = this.textAt(index, (words) => words === text);
      if (address) return { address };
    }
    const step = steps.findLast(({ shown, seat }) => shown <= index && seat >= 0);
    const rule = step && ANSWERING.includes(step.kind) ? step.address : undefined;
    const command = makings.commands.findLast(({ shown }) => shown <= index);
    const named = (): Address | undefined =>
      texts.map((text) => entriesByName(this.playable).get(bareName(text))).find(Boolean);
    const address =
      (isOfPart ? named() : undefined) ??
      rule ??
      (command && this.subjectOf(command)) ??
      (ABOUT_THE_GAME.test(message?.id ?? 'game') ? GAME : (named() ?? this.roomAt(command?.room ?? makings.room)));
    return { address, isStock: true };
  }

  private subjectOf({ command, room }: Makings['commands'][number]): Address | undefined {
    const { actions, things, rooms } = this.program;
    if (isAction(command)) return actions[command.subject]!.address;
    if (command.verb === 'go') {
      const label = rooms[room]?.exits.get(command.words)?.label;
      return addressUnder(this.roomAt(room), 'exits', ...(label === undefined ? [] : [label]));
    }
    const thing = command.verb === 'part' ? undefined : things[command.subject];
    return thing && entryAt(thing.kind, thing.id);
  }

  private roomAt(room: number): Address {
    const id = this.playable.loaded.world.rooms[room]?.id;
    return id === undefined ? GAME : entryAt('room', id);
  }

  private finishing(): Address {
    return this.line.steps.findLast(({ kind }) => kind === 'finish')?.address ?? GAME;
  }
}

export function sourcesOf(playable: PlayableWorld, program: Program, line: RecordedLine): LineSources {
  const finder = new SourceFinder(playable, program, line);
  return { command: finder.ofCommand(), events: line.events.map((event, index) => finder.ofEvent(event, index)) };
}
