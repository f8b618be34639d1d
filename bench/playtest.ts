import { parse } from 'yaml';
import { Game } from '../shared/engine/game.ts';
import { renderEvents } from '../shared/engine/text/transcript.ts';
import type { SourceFile } from '../shared/format/source-file.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { EngineService } from '../shared/playtest/engine-service.ts';
import { PlayableWorld } from '../shared/playtest/recording/playable-world.ts';
import type { EngineInput } from '../shared/playtest/recording/protocol.ts';
import { compare, figure, type Result, type Section } from './measure.ts';
import { gridWorld, type WorldTexts } from './worlds.ts';

const SETUP = { players: null, seed: 1 };
/** Walks about, and moves an item that a trigger reads. */
const ROUND = ['take key', 'east', 'south', 'west', 'north', 'drop key', 'look', 'wait'];

export function walk(turns: number): string[] {
  return Array.from({ length: turns }, (_, turn) => ROUND[turn % ROUND.length]!);
}

function sources(texts: WorldTexts): SourceFile[] {
  return Object.entries(texts).map(([path, text]) => ({ path, text, encoding: 'utf-8' }));
}

/** From the edited file reaching the engine process to its answer as JSON: load, compile, replay, compare, explain. */
function replayAfterEdit(): Result {
  const texts = gridWorld(500);
  const service = new EngineService();
  const append = walk(1000).map((command) => ({ seat: 0, command }));
  const look: EngineInput<'look'> = {
    setup: SETUP,
    keep: append.length,
    append: [],
    cursor: { line: append.length, step: null },
    interest: { seat: 0, focus: null, marked: ['room:room_0'], watches: [], steps: false, stateFilter: null },
    stopAt: null,
    acceptDifferences: false,
  };
  service.files({ changed: sources(texts), removed: [] });
  service.look({ ...look, keep: 0, append });
  let edits = 0;
  const [parsing, replaying] = compare(
    15,
    () => parse(texts['rooms.yaml']!),
    () => {
      service.files({
        changed: sources({ 'rooms.yaml': texts['rooms.yaml']!.replace('Dust lies', `Dust ${++edits} lies`) }),
        removed: [],
      });
      const seen = service.look(look);
      if ('fault' in seen || seen.moment.turns !== 1000 || !JSON.stringify(seen).includes(`Dust ${edits} lies`))
        throw new Error('The edit was not replayed.');
    },
  );
  const detail = `${figure(replaying)} ms against ${figure(parsing)} ms, both on 500 rooms`;
  return {
    name: 'replaying 1,000 turns after an edit, against a plain parse',
    detail,
    value: replaying / parsing,
    unit: '×',
    target: { atMost: 1 },
  };
}

/** Three triggers read what the walk changes. Each of the others waits in a room of its own, far away. */
function worldWithTriggers(rooms: number, triggers: number): PlayableWorld {
  const near = ['hasItem: key_0', 'inRoom: room_1', 'entered: room_0'];
  const rules = Array.from({ length: triggers }, (_, i) => {
    const when = near[i] ?? `inRoom: room_${rooms - 1 - i} }, { notFlag: far_${i}`;
    return `- { id: t${i}, recurring: true, when: [{ ${when} }], effects: [{ addCounter: steps }] }\n`;
  });
  const game = 'title: Triggers\ncounters: [{ id: found }, { id: steps }]\n';
  return new PlayableWorld(
    loadWorld(sources({ ...gridWorld(rooms), 'game.yaml': game, 'triggers.yaml': rules.join('') })),
  );
}

function turnCost(name: string, start: (playable: PlayableWorld) => (command: string) => void): Result {
  const lines = walk(20_000);
  const [large, small] = [worldWithTriggers(5000, 1000), worldWithTriggers(50, 10)].map((playable) => {
    const play = start(playable);
    return (): void => {
      for (const line of lines) play(line);
    };
  });
  const [inLarge, inSmall] = compare(7, large!, small!);
  const detail = `${figure((inLarge / lines.length) * 1000)} µs against ${figure((inSmall / lines.length) * 1000)} µs`;
  return {
    name: `a turn among 5,000 rooms and 1,000 triggers against 50 and 10, ${name}`,
    detail,
    value: inLarge / inSmall,
    unit: '×',
    target: { atMost: 5 },
  };
}

function takeAll(): Result {
  const [many, few] = [5000, 500].map((count) => {
    const ids = Array.from({ length: count }, (_, i) => `pebble_${i}`);
    const { world } = loadWorld(
      sources({
        'game.yaml': 'title: Pebbles\n',
        'rooms.yaml': JSON.stringify([{ id: 'beach', items: ids }]),
        'items.yaml': JSON.stringify(ids.map((id) => ({ id }))),
      }),
    );
    // Both move as many things.
    return (): void => {
      for (let moved = 0; moved < 5000; moved += count) {
        const game = new Game(world);
        for (const line of ['take all', 'drop all']) game.play(line);
        if (game.machine.turns !== count * 2) throw new Error('Not every thing was moved.');
      }
    };
  });
  const [inMany, inFew] = compare(7, many!, few!);
  return {
    name: '"take all" and "drop all" with 5,000 things, against ten times with 500',
    detail: `${figure(inMany)} ms against ${figure(inFew)} ms`,
    value: inMany / inFew,
    unit: '×',
    target: { atMost: 3 },
  };
}

export const playtest: Section = {
  name: 'playtest',
  run: () => [
    replayAfterEdit(),
    takeAll(),
    turnCost('with text', ({ loaded }) => {
      const game = new Game(loaded.world);
      return (line) => renderEvents(game.play(line).events, game);
    }),
    turnCost('recorded for the debugger', (playable) => {
      const recording = playable.record({ ...SETUP, inputs: [] });
      return (command) => recording.play({ seat: 0, command });
    }),
  ],
};
