import { Game, GameStartError } from '../shared/engine/game.ts';
import type { GameEvent } from '../shared/engine/machine/events.ts';
import { type SavedGame, type SaveSlot, savedGameIn } from '../shared/engine/saved-game.ts';
import { reply, roomView } from '../shared/engine/text/narration.ts';
import { variantFault, withVariant } from '../shared/engine/variant.ts';
import type { World } from '../shared/format/world/world.ts';
import { word } from '../shared/messages/word.ts';
import { WorldwrightError } from './error.ts';
import { publicGame, titleOf } from './game.ts';
import type * as Api from './types/index.js';

/** @param world A world with no errors. */
export function newGame(world: World, { players, seed = 1, mode }: Api.StartOptions, saveSlot?: SaveSlot): Game {
  if (!Number.isSafeInteger(seed))
    throw new WorldwrightError('invalid-seed', `The seed must be a whole number, not ${seed}.`);
  const misfit = variantFault(world, { mode });
  if (misfit) throw new WorldwrightError('invalid-mode', misfit.message);
  try {
    return new Game(withVariant(world, { mode }), { players: players && [...players], seed, saveSlot });
  } catch (refusal) {
    if (!(refusal instanceof GameStartError)) throw refusal;
    throw new WorldwrightError(refusal.fault === 'roster' ? 'invalid-players' : 'cannot-start', refusal.message);
  }
}

function readSaved(given: unknown): SavedGame {
  const saved = savedGameIn(given);
  if (typeof saved === 'object') return saved;
  const what = word('page.savedGame');
  throw saved === 'newer'
    ? new WorldwrightError('newer-save', word('page.saveTooNew', { what }))
    : new WorldwrightError('damaged-save', word('page.saveDamaged', { what }));
}

/** Where a restored game stands: its end screens, or each player's room and choices. */
function whereItStands(game: Game, stopped: string | undefined): GameEvent[] {
  const { machine } = game;
  const events: GameEvent[] = [];
  const turn = machine.turns;
  machine.events = events;
  if (stopped) reply(machine, game.defaultSeat, 'load.partly', { turn, why: stopped });
  else reply(machine, game.defaultSeat, 'load.done', { turn });
  events[0]!.audience = machine.everySeat;
  if (game.isOver) return [...events, ...game.finales.slice(-1)];
  const playing = [...game.players.keys()].filter((seat) => machine.isPlaying(seat));
  if (machine.layout.hasRooms) events.push(...playing.map((seat) => roomView(machine, seat)));
  // An empty line takes no turn, and is answered with the choices on offer.
  const choices = playing.flatMap((seat) =>
    game.playAs(seat, '').events.filter(({ audience }) => audience === 1 << seat),
  );
  return [...events, ...choices];
}

export function restoreGame(world: World, given: unknown, saveSlot?: SaveSlot): Api.RestoredGame {
  const saved = readSaved(given);
  const game = newGame(world, saved, saveSlot);
  const stopped = game.restore(saved);
  if (stopped && saved.title !== undefined && saved.title !== titleOf(world))
    throw new WorldwrightError('other-world', word('page.otherWorld', { title: saved.title }));
  return Object.assign(publicGame(game, whereItStands(game, stopped)), { stopped: stopped ?? null });
}
