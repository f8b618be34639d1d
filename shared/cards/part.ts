import type { RuleCompiler } from '../engine/compiler/rule-compiler.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { NoTurn } from '../engine/machine/nouns.ts';
import type { Part } from '../engine/machine/part.ts';
import { reply } from '../engine/text/narration.ts';
import { type Message, message } from '../messages/message.ts';
import { NOT_HERE } from '../program/command.ts';
import { cardsReport } from './output/report.ts';
import { boardText, cardText, handText, tableText, tileText } from './output/table-text.ts';
import { cardsView } from './output/view.ts';
import { tellArrival } from './play/pawns.ts';
import { moveOn, setUp } from './play/turns.ts';
import { clockIn, finishTurn, parseCards } from './rules/commands.ts';
import { cardRulesOf, compileRules } from './state/templates.ts';

function answer(machine: Machine, seat: number, [verb, ...rest]: string[]): Message | undefined {
  if (verb === 'examine') return tileText(cardsView(machine, seat, false), rest) ?? cardText(machine, seat, rest);
  if (rest.length > 0) return undefined;
  const text = verb === 'rules' && machine.textFor(cardRulesOf(machine).howToPlay, seat).trim();
  if (text) return message('verbatim', { text });
  if (verb === 'hand' || verb === 'cards') return handText(cardsView(machine, seat, false));
  if (verb !== 'table' && verb !== 'board') return undefined;
  const view = cardsView(machine, seat, false);
  return verb === 'board' && view.tiles.length > 0 ? boardText(view) : tableText(view);
}

export function compileCards(compiler: RuleCompiler): Part<'cards'> {
  const rules = compileRules(compiler);
  const { minutes } = rules.slots;
  const hasBoard = compiler.world.rooms.some(({ tile }) => tile);
  return {
    name: 'cards',
    help: message('cards.help', { board: hasBoard, rules: !!rules.howToPlay }),
    movesPlayers: !rules.walking,
    rules,
    finishes: [],
    begin: setUp,
    answer,
    aside(words) {
      const now = rules.usesClock ? clockIn(words) : undefined;
      return now === undefined
        ? undefined
        : (machine) => machine.set(minutes.slot, Math.max(now, machine.get(minutes)));
    },
    minutes: (machine) => (rules.usesClock ? machine.get(minutes) : null),
    parse(machine, seat, words, nouns) {
      const text =
        words[0] === 'examine' && nouns.find(words.slice(1), 'anything') === NOT_HERE && answer(machine, seat, words);
      return text ? new NoTurn(text.id, text.args) : parseCards(machine, seat, words);
    },
    command(machine, seat, { verb }, proceed, replaced) {
      if (verb === 'go' && !rules.walking && !replaced) reply(machine, seat, 'cards.refusal.walk');
      else if (verb === 'wait' && !replaced) finishTurn(machine, seat);
      else proceed();
    },
    tellArrival,
    reviewRoom({ layout, players, world }, seat, view) {
      if (!rules.walking) view.exits = [];
      // Pawns on a tile are for the board to show, and teammates are always there, as all are in a world of one room.
      const { rooms } = world.source;
      const isTable = rooms.length === 1 || rooms[layout.indexOf('room', view.id)]!.tile !== undefined;
      const { workspaces } = layout;
      view.players = view.players.filter((name) => !isTable && workspaces[players.indexOf(name)] !== workspaces[seat]);
    },
    moveOn,
    view: cardsView,
    linesOnOffer({ players, seat, handMoves, draw, endTurn }) {
      const hand = players[seat]!.zones[0]!.cards;
      const onCards = handMoves.flatMap((moves, i) =>
        moves.map((move) => ({ ...move, label: `${hand?.[i]?.name ?? i + 1}: ${move.label}` })),
      );
      return [...onCards, draw, endTurn].filter(({ why }) => !why);
    },
    report: cardsReport,
  };
}
