import type { Game } from '../shared/engine/game.ts';
import type { GameEvent } from '../shared/engine/machine/events.ts';
import { mayMove } from '../shared/engine/moves.ts';
import { splitSpeaker } from '../shared/engine/roster.ts';
import { reportOf } from '../shared/engine/text/report.ts';
import { renderEvent, renderEvents } from '../shared/engine/text/transcript.ts';
import { DEFAULT_TITLE } from '../shared/format/schemas/game.ts';
import { sourceOf, type World } from '../shared/format/world/world.ts';
import { WorldwrightError } from './error.ts';
import { offersTo } from './offers.ts';
import type * as Api from './types/index.js';

export function titleOf(world: World): string {
  return sourceOf(world).game.title || DEFAULT_TITLE;
}

/** Without the keys that have no value. */
function copied<Fields extends object>(fields: Fields): Partial<Fields> {
  return JSON.parse(JSON.stringify(fields));
}

/** Copied field by field, so that nothing of the engine's own becomes public by accident. */
function publicEvent(event: GameEvent, { players, language }: Game): Api.GameEvent {
  const shown = {
    to: players.filter((_, seat) => (event.audience >>> seat) & 1),
    text: renderEvent(event, players, language),
  };
  switch (event.type) {
    case 'room': {
      const { type, id, name, dark, description } = event;
      const [items = [], npcs = []] = [event.items, event.npcs].map((things) =>
        things.map(({ id, name }) => ({ id, name })),
      );
      return {
        type,
        ...shown,
        id,
        name,
        dark,
        description,
        ...copied({ emphasis: event.emphasis }),
        items,
        npcs,
        players: [...event.players],
        exits: [...event.exits],
      };
    }
    case 'quest': {
      const { type, id, title, change, objective } = event;
      return { type, ...shown, id, title, change, objective };
    }
    case 'finale': {
      const screens = event.sections.map(({ outcome, ending, subjects, title, text, emphasis }) => ({
        outcome,
        ending,
        players: subjects.map((seat) => players[seat]!),
        title,
        text,
        ...copied({ emphasis }),
      }));
      return { type: event.type, ...shown, screens };
    }
    case 'choices':
      return { type: event.type, ...shown, scene: event.scene, choices: structuredClone(event.choices) };
    case 'story': {
      const { type, text, emphasis, line, speaker, tags } = event;
      return { type, ...shown, text, ...copied({ emphasis, line, speaker, tags }) };
    }
    default:
      return { type: event.type, ...shown };
  }
}

/** @param opening For a game that was restored, what to show in place of its first turn. */
export function publicGame(game: Game, opening = game.opening): Api.Game {
  let lastSpeaker = game.defaultSeat;
  const seatOf = (player: string): number => {
    const { seat } = splitSpeaker(game.players, `${player}:`);
    if (seat >= 0) return seat;
    throw new WorldwrightError('no-such-player', `Nobody in this game is called ${JSON.stringify(player)}.`);
  };
  const replyOf = (events: GameEvent[], speaker?: number, quit = false): Api.Reply => ({
    text: renderEvents(events, game, speaker),
    events: events.map((event) => publicEvent(event, game)),
    quit,
  });
  return {
    players: [...game.players],
    opening: replyOf(opening),
    get over() {
      return game.isOver;
    },
    play(line) {
      const { events, seat, quit, replaced } = game.play(line);
      lastSpeaker = seat;
      return { ...replyOf(events, seat, quit), ...(replaced && { replaced }) };
    },
    offers(player) {
      if (player !== undefined) return offersTo(game.machine, seatOf(player));
      return offersTo(game.machine, mayMove(game.machine, lastSpeaker) ? lastSpeaker : game.defaultSeat);
    },
    save: () => JSON.parse(JSON.stringify({ ...game.saved(), title: titleOf(game.machine.world.source) })),
    state() {
      const { transcript: _transcript, finale: _finale, ...state } = reportOf(game.machine, game.finales, '');
      return state;
    },
  };
}
