import { compileWorld } from '../../engine/compiler/compile.ts';
import { seatLimits } from '../../engine/roster.ts';
import type { Address } from '../../format/kinds.ts';
import { addressKey, type EntryKey, entryKey } from '../../format/kinds.ts';
import { quotedProse } from '../../format/problems.ts';
import { choicesIn } from '../../format/schemas/choices.ts';
import type { World } from '../../format/world/world.ts';
import type { Recording, Step } from './recording.ts';

/** Names an exit in a set: its room's id and its label. */
export function exitName(room: string, label: string): string {
  return `${room}\n${label}`;
}

/** Names an entry of an `on` or of `topics`: its owner's key, and its number there. */
export function answerName({ kind, id, path }: Address): string {
  return `${entryKey(kind, id)}\n${Number(path[1]) + 1}`;
}

export const COVERED = [
  'rooms',
  'exits',
  'actions',
  'answers',
  'topics',
  'scenes',
  'choices',
  'branches',
  'quests',
  'triggers',
  'endings',
] as const;

export interface CoverageOfKind {
  total: number;
  /** Ids; for what lies inside an entry, that entry's id or key, a line break, and what tells it apart there. */
  missed: string[];
}
export type Coverage = Record<(typeof COVERED)[number], CoverageOfKind>;

/** The entries and exits that some play has exercised. */
export class Exercised {
  readonly entries = new Set<EntryKey>();
  readonly exits = new Set<string>();
  readonly answers = new Set<string>();
  readonly topics = new Set<string>();
  /** Choices by `addressKey`, and branches of text by the layout's keys. */
  readonly places = new Set<string>();

  addStep({ kind, address, seat }: Step): void {
    if (!address || seat < 0) return;
    if (kind === 'response' && address.path[0] === 'on') this.answers.add(answerName(address));
    else if (kind === 'response' && address.path[0] === 'topics') this.topics.add(answerName(address));
    else if (kind === 'response' && address.kind === 'scene' && address.path.length > 0)
      this.places.add(addressKey(address));
    else if (kind === 'response' && address.path[0] === 'exits')
      this.exits.add(exitName(address.id, String(address.path[1])));
    else if (
      kind === 'arrival' ||
      kind === 'trigger' ||
      (kind === 'response' && (address.kind === 'action' || address.kind === 'scene'))
    ) {
      this.entries.add(entryKey(address.kind, address.id));
    }
  }

  /** A quest counts once it is completed, and an ending once a player gets it. */
  addRecording({ lines, branches }: Recording): this {
    for (const key of branches) this.places.add(key);
    for (const { steps, events } of lines) {
      for (const step of steps) this.addStep(step);
      for (const event of events) {
        if (event.type === 'quest' && event.change === 'completed') this.entries.add(entryKey('quest', event.id));
        if (event.type === 'finale')
          for (const { ending } of event.sections) if (ending) this.entries.add(entryKey('ending', ending));
      }
    }
    return this;
  }
}

export function coverageOf(world: World, plays: readonly Exercised[]): Coverage {
  const tally = (all: string[], done: (play: Exercised, name: string) => boolean): CoverageOfKind => ({
    total: all.length,
    missed: all.filter((name) => !plays.some((play) => done(play, name))),
  });
  const entries = (kind: 'room' | 'scene' | 'action' | 'quest' | 'trigger' | 'ending'): CoverageOfKind =>
    tally(
      world[`${kind}s`].map(({ id }) => id),
      (play, id) => play.entries.has(entryKey(kind, id)),
    );
  const exits = world.rooms.flatMap(({ id, exits = {} }) =>
    Object.entries(exits).flatMap(([label, ways]) =>
      ways.some(({ to }) => to !== undefined) ? exitName(id, label) : [],
    ),
  );
  const answers = (['room', 'item', 'npc'] as const).flatMap((kind) =>
    world[`${kind}s`].flatMap(({ id, on = [] }) => on.map((_, i) => answerName({ kind, id, path: ['on', i] }))),
  );
  const places = (all: [key: string, name: string][]): CoverageOfKind => ({
    total: all.length,
    missed: all.flatMap(([key, name]) => (plays.some((play) => play.places.has(key)) ? [] : name)),
  });
  const topics = world.npcs.flatMap(({ id, topics = [] }) =>
    topics.map((_, i) => answerName({ kind: 'npc', id, path: ['topics', i] })),
  );
  const choices = world.scenes.flatMap((scene) =>
    choicesIn(scene).map(({ choice, path }): [string, string] => [
      addressKey({ kind: 'scene', id: scene.id, path }),
      `scene:${scene.id}\n${choice.id}`,
    ]),
  );
  const { textBranches } = compileWorld(world, seatLimits(world).min, { traced: true }).layout;
  return {
    rooms: entries('room'),
    exits: tally(exits, (play, name) => play.exits.has(name)),
    actions: entries('action'),
    answers: tally(answers, (play, name) => play.answers.has(name)),
    topics: tally(topics, (play, name) => play.topics.has(name)),
    scenes: entries('scene'),
    choices: places(choices),
    branches: places(
      [...textBranches!].map(([key, { address, words }]) => [
        key,
        `${entryKey(address.kind, address.id)}\n${quotedProse(words)}`,
      ]),
    ),
    quests: entries('quest'),
    triggers: entries('trigger'),
    endings: entries('ending'),
  };
}
