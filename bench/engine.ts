import { Compiler } from 'inkjs/full';
import { stringify } from 'yaml';
import { Game } from '../shared/engine/game.ts';
import { renderEvents } from '../shared/engine/text/transcript.ts';
import type { World } from '../shared/format/world/world.ts';
import { loadWorld } from '../shared/load/load-world.ts';
import { compare, figure, type Result, type Section } from './measure.ts';

// The same story for both engines: a ring of rooms, each with a text that depends on its own lever, three choices,
// a counter of moves, and an ending that is tested after every turn.
const ROOMS = 200;
/** The first few are slow in both engines, while their code is being optimised. */
const ROUNDS = 11;
const TURNS = 20_000;
const CHOICES = ['north', 'south', 'pull lever'];
const rooms = Array.from({ length: ROOMS }, (_, i) => ({
  i,
  north: (i + 1) % ROOMS,
  south: (i + ROOMS - 1) % ROOMS,
  dim: `A long stone gallery, the ${i}th, with dust on every sill.`,
  lit: `A long stone gallery, the ${i}th, bright under its lamps.`,
}));
const script = Array.from({ length: TURNS }, (_, turn) => [0, 0, 2, 0, 1, 0, 0][turn % 7]!);

function inkSource(): string {
  const knots = rooms.map(
    ({ i, north, south, dim, lit }) => `=== room${i} ===
~ moves++
{moves >= 1000000: -> END}
Gallery ${i}
{lever${i}: ${lit}|${dim}}
- (choose)
+ [north] -> room${north}
+ [south] -> room${south}
+ [pull lever]
  ~ lever${i} = not lever${i}
  The lever moves with a clank.
  -> choose`,
  );
  return ['VAR moves = 0', ...rooms.map(({ i }) => `VAR lever${i} = false`), '-> room0', ...knots].join('\n');
}

function worldFiles(format: number): Record<string, unknown> {
  return {
    game: { format, title: 'Galleries', counters: [{ id: 'moves' }] },
    rooms: rooms.map(({ i, north, south, dim, lit }) => ({
      id: `room${i}`,
      name: `Gallery ${i}`,
      description: [{ when: [{ itemOn: `lever${i}` }], text: lit }, { text: dim }],
      items: [`lever${i}`],
      exits: { north: `room${north}`, south: `room${south}` },
      onEnter: [{ addCounter: 'moves' }],
    })),
    items: rooms.map(({ i }) => {
      const text = 'The lever moves with a clank.';
      return { id: `lever${i}`, name: 'Lever', type: 'switchable', portable: false, onText: text, offText: text };
    }),
    endings: [{ id: 'tired', when: [{ counter: 'moves', atLeast: 1_000_000 }] }],
  };
}

function worldOf(data: Record<string, unknown>): World {
  const files = Object.entries(data).map(([name, part]) => ({
    path: `${name}.yaml`,
    text: stringify(part),
    encoding: 'utf-8' as const,
  }));
  return loadWorld(files).world;
}

const rate = (time: number): string => figure((TURNS / time) * 1000);

function againstInk(format: number): Result {
  const story = new Compiler(inkSource()).Compile();
  const world = worldOf(worldFiles(format));
  const lines = script.map((choice) => CHOICES[choice]!.replace('pull', 'use'));
  const lit = { ink: 0, ours: 0 };
  const moves = { ink: 0, ours: 0 };

  const [ink, ours] = compare(
    ROUNDS,
    () => {
      story.ResetState();
      story.ContinueMaximally();
      for (const choice of script) {
        story.ChooseChoiceIndex(choice);
        if (story.ContinueMaximally().includes('bright')) lit.ink++;
      }
      moves.ink = Number(story.variablesState.$('moves'));
    },
    () => {
      const game = new Game(world);
      for (const line of lines) if (renderEvents(game.play(line).events, game).includes('bright')) lit.ours++;
      moves.ours = game.machine.get(game.machine.layout.counter('moves'));
    },
  );
  if (lit.ink !== lit.ours || moves.ink !== moves.ours || lit.ours === 0) {
    throw new Error(`The two stories went differently: ${JSON.stringify({ lit, moves })}`);
  }
  const detail = `${rate(ours)} against ${rate(ink)} turns a second, from typed line to rendered text`;
  return {
    name: `turns a second against inkjs, 200 rooms, format ${format}`,
    detail,
    value: ink / ours,
    unit: '×',
    target: { atLeast: 20 },
  };
}

const SCENES = 2000;

/** A ring of scenes, each with a text that depends on its own flag, and choices that count, test and lead on. */
function scenesAgainstInk(): Result {
  const all = Array.from({ length: SCENES }, (_, i) => ({ i, on: (i + 1) % SCENES, back: (i + SCENES - 1) % SCENES }));
  const knots = all.map(
    ({ i, on, back }) => `=== scene${i} ===
The road bends for the ${i}th time, {lit${i}: bright under its lamps|dark under the trees}. You have {coins} coins.
- (choose)
+ [Go on] -> scene${on}
+ [Go back] -> scene${back}
+ {coins >= 0} [Light the lamps]
  ~ lit${i} = true
  ~ coins++
  They catch one by one.
  -> choose`,
  );
  const story = new Compiler(
    ['VAR coins = 0', ...all.map(({ i }) => `VAR lit${i} = false`), '-> scene0', ...knots].join('\n'),
  ).Compile();
  const world = worldOf({
    game: { format: 2, startScene: 'scene0', counters: ['coins'] },
    scenes: all.map(({ i, on, back }) => ({
      id: `scene${i}`,
      lines: `The road bends for the ${i}th time, {if lit${i}}bright under its lamps{else}dark under the trees{end}. You have {counter:coins} coins.`,
      choices: [
        { id: 'on', prompt: 'Go on', goto: `scene${on}` },
        { id: 'back', prompt: 'Go back', goto: `scene${back}` },
        {
          id: 'light',
          prompt: 'Light the lamps',
          when: { test: 'coins >= 0' },
          lines: 'They catch one by one.',
          effects: [{ setFlag: `lit${i}` }, { addCounter: 'coins' }],
        },
      ],
    })),
  });
  const lit = { ink: 0, ours: 0 };
  const [ink, ours] = compare(
    ROUNDS,
    () => {
      story.ResetState();
      story.ContinueMaximally();
      for (const choice of script) {
        story.ChooseChoiceIndex(choice);
        if (story.ContinueMaximally().includes('bright')) lit.ink++;
      }
    },
    () => {
      const game = new Game(world);
      for (const choice of script)
        if (renderEvents(game.play(String(choice + 1)).events, game).includes('bright')) lit.ours++;
    },
  );
  if (lit.ink !== lit.ours || lit.ours === 0)
    throw new Error(`The two stories went differently: ${JSON.stringify(lit)}`);
  const detail = `${rate(ours)} against ${rate(ink)} choices a second, from a typed number to rendered text`;
  return {
    name: 'choices a second against inkjs, 2,000 scenes',
    detail,
    value: ink / ours,
    unit: '×',
    target: { atLeast: 10 },
  };
}

/** Lines whose answers are as long in either room, so `look` is not among them. */
function inACrowdedRoom(): Result {
  const lines = [
    'x brass thing3',
    'take thing2',
    'push the thing4',
    'use thing2 on thing1',
    'drop it',
    'take thing9999',
    'wait',
  ];
  const [few, many] = [5, 200].map((count) => {
    const items = Array.from({ length: count }, (_, i) => ({
      id: `t${i}`,
      name: `brass thing${i}`,
      description: 'It shines.',
    }));
    const world = worldOf({ game: { format: 2 }, rooms: [{ id: 'hall', items: items.map(({ id }) => id) }], items });
    return (): void => {
      const game = new Game(world);
      for (let turn = 0; turn < TURNS; turn++) renderEvents(game.play(lines[turn % lines.length]!).events, game);
    };
  });
  const [small, large] = compare(5, few!, many!);
  const detail = `${figure((large / TURNS) * 1000)} against ${figure((small / TURNS) * 1000)} µs a line, in format 2`;
  return {
    name: 'a line in a room of 200 things against one of 5',
    detail,
    value: large / small,
    unit: '×',
    target: { atMost: 5 },
  };
}

export const engine: Section = {
  name: 'engine',
  run: () => [againstInk(1), againstInk(2), scenesAgainstInk(), inACrowdedRoom()],
};
