import type { Game } from '../shared/engine/game.ts';
import type { GameEvent } from '../shared/engine/machine/events.ts';
import { reportOf } from '../shared/engine/text/report.ts';
import { renderEvent, renderEvents } from '../shared/engine/text/transcript.ts';
import type * as Api from './types/index.js';

/** Without the keys that have no value. */
function copied<Fields extends object>(fields: Fields): Partial<Fields> {
  return JSON.parse(JSON.stringify(fields));
}

/** Copied field by field, so that nothing of the engine's own becomes public by accident. */
function publicEvent(event: GameEvent, players: readonly string[]): Api.GameEvent {
  const shown = { to: players.filter((_, seat) => (event.audience >>> seat) & 1), text: renderEvent(event, players) };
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

export function publicGame(game: Game): Api.Game {
  const replyOf = (events: GameEvent[], speaker?: number, quit = false): Api.Reply => ({
    text: renderEvents(events, game.players, speaker),
    events: events.map((event) => publicEvent(event, game.players)),
    quit,
  });
  return {
    players: [...game.players],
    opening: replyOf(game.opening),
    get over() {
      return game.isOver;
    },
    play(line) {
      const { events, seat, quit } = game.play(line);
      return replyOf(events, seat, quit);
    },
    state() {
      const { transcript: _transcript, finale: _finale, ...state } = reportOf(game.machine, game.finales, '');
      return state;
    },
  };
}
