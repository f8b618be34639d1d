import { PART_NAMES, type PartName, type PartTypes } from '../format/parts.ts';
import { Explorer } from './explorer.ts';
import { type BotKind, partBots } from './part-bots.ts';
import { randomBot } from './random-bot.ts';

export type BotName = PartTypes[PartName]['bot'] | 'explorer' | 'random';

const FOR_ANY_WORLD: BotKind[] = [
  {
    name: 'explorer',
    title: 'Explorer',
    summary: 'Maps the world, seeks out what is new, and tries again when things have changed.',
    create: (dice) => dice.map((own) => new Explorer(own)),
  },
  {
    name: 'random',
    title: 'Random',
    summary: 'Types any sensible line, and remembers nothing.',
    create: (dice) => dice.map(randomBot),
  },
];

/** A part's bot knows nothing of scenes, so there it chooses by chance. */
function inScenesToo(kind: BotKind): BotKind {
  const create: BotKind['create'] = (dice, plan) =>
    kind.create(dice, plan).map((own, seat) => {
      const chooser = randomBot(dice[seat]!);
      return { nextLine: (view, movesIn) => (view.isInScene ? chooser : own).nextLine(view, movesIn) };
    });
  return { ...kind, create };
}

/** A later part's bot comes first: where there are cards, they decide what a turn is. */
function kindsFor(parts: readonly PartName[]): BotKind[] {
  return [
    ...partBots
      .of(parts)
      .map(({ bot }) => inScenesToo(bot))
      .reverse(),
    ...FOR_ANY_WORLD,
  ];
}

export function botKind(name: BotName): BotKind {
  return kindsFor(PART_NAMES).find((kind) => kind.name === name)!;
}

/** The bots that can play a world with these parts, its default first. */
export function botsFor(parts: readonly PartName[]): BotName[] {
  return kindsFor(parts).map(({ name }) => name);
}

/** Why a bot can't play a world with these parts, if it can't. */
export function botFault(bot: BotName, parts: readonly PartName[]): string | undefined {
  const offered = botsFor(parts);
  if (offered.includes(bot)) return undefined;
  const needed = PART_NAMES.find((part) => partBots.byPart[part].bot.name === bot);
  return `The ${bot} bot plays only worlds with ${needed}. This one can be played by: ${offered.join(', ')}.`;
}
