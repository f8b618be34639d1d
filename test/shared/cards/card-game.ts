import { cardsView } from '../../../shared/cards/output/view.ts';
import { renderEvent, renderEvents } from '../../../shared/engine/text/transcript.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { withVariant } from '../../../shared/engine/variant.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { load, playable, sampleTexts, sources } from '../../support/worlds.ts';

export const NAMES = ['ada', 'bo', 'cy', 'di', 'ed', 'flo'];
export const SHIP_IT = playable(loadWorld(sources(sampleTexts('ship-it'))));

/** Three tiles in a loop, hands of two, and an unshuffled deck of ten each of ace, bee and cat, in turn. */
export function cardWorld({ game = {}, rules = {}, deck = {}, ace = {}, ...lists } = {}) {
  return {
    game: {
      title: 'T',
      players: { min: 1, max: 6 },
      counters: [{ id: 'points', scope: 'player' }],
      cards: { modes: ['competitive', 'pairs', 'ensemble'], trackers: ['points'], ...rules },
      ...game,
    },
    rooms: ['one', 'two', 'three'].map((id, i, ids) => ({
      id,
      name: `Tile ${id}`,
      tile: { column: i, row: 0 },
      exits: { on: ids[(i + 1) % 3] },
    })),
    cards: [{ id: 'ace', ...ace }, { id: 'bee', value: 2 }, { id: 'cat' }],
    decks: [{ id: 'main', shuffle: false, cards: Array(10).fill(['ace', 'bee', 'cat']).flat(), ...deck }],
    zones: [{ id: 'hand', limit: 2 }],
    ...lists,
  };
}

export class CardGame {
  constructor(world, { seats = 1, seed = 1, ...variant } = {}) {
    this.game = new TranscribedGame(withVariant(world, variant), { players: NAMES.slice(0, seats), seed });
  }

  /** Gives what a shared screen shows for the last line. */
  play(...lines) {
    const { events, seat } = lines.map((line) => this.game.play(line)).at(-1);
    return renderEvents(events, this.game, seat);
  }

  /** What one seat was sent for the last line, or at the opening. */
  toldTo(seat) {
    const events = this.game.exchanges.at(-1)?.events ?? this.game.opening;
    return events
      .filter(({ audience }) => (audience >> seat) & 1)
      .map((event) => renderEvent(event, this.game.players, this.game.language));
  }

  view(seat = 0) {
    return cardsView(this.game.machine, seat, false);
  }

  get report() {
    return this.game.report();
  }

  get cards() {
    return this.report.cards;
  }

  each(key) {
    return this.report.players.map((player) => (key in player ? player[key] : player.counters[key]));
  }
}

export function tableOf(world, options) {
  return new CardGame(playable(load(cardWorld(world))), options);
}
