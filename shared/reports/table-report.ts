import { compiledFor } from '../engine/compiled-worlds.ts';
import { Game } from '../engine/game.ts';
import { Machine } from '../engine/machine/machine.ts';
import { hasVariants } from '../engine/variant.ts';
import { DEFAULT_TITLE } from '../format/schemas/game.ts';
import type { Mode } from '../format/variant.ts';
import type { World } from '../format/world/world.ts';
import type { PlayEvent } from '../table/events.ts';
import { digestOf } from './digest.ts';
import { endingsIn, observe, whoAndWhere } from './observe.ts';
import { noteIn, REPORT_FORMAT, type Report, type ReportLine } from './report.ts';

export interface TableGame {
  handle: string;
  name: string;
  players: string[];
  seed: number;
  mode: Mode;
  events: PlayEvent[];
}

/** A table's log holds lines as they were typed. It is played on the world that it began with, to see what became of each. */
export function tableReport(world: World, { handle, name, players, seed, mode, events }: TableGame): Report {
  const machine = new Machine(compiledFor(world, players.length, mode), players);
  const game = new Game(machine.world.source, { seed, machine, forwardOnly: true });
  const lines = events.map((event): ReportLine => {
    if (event.type === 'change') {
      const { seat, change } = event;
      const where = whoAndWhere(game, seat);
      return { change, ...where, endings: endingsIn(game.change(seat, change).events) };
    }
    const { seat, command } =
      event.type === 'line' ? event : { seat: game.defaultSeat, command: `clock ${event.minutes}` };
    const where = whoAndWhere(game, seat);
    const [line] = observe(game, seat, event.type === 'line' ? command : undefined, () => game.playAs(seat, command));
    const note = line.as ? undefined : noteIn(command);
    return note === undefined ? line : { note, ...where };
  });
  const source = world.game.translated?.source ?? world;
  const { title, version } = source.game;
  return {
    format: REPORT_FORMAT,
    id: `table ${handle} ${seed}`,
    name,
    title: title || DEFAULT_TITLE,
    version,
    digest: digestOf(source),
    language: world.game.language,
    games: [{ players, seed, ...(hasVariants(world) && { mode }), lines }],
  };
}
