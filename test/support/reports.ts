import { Game } from '../../shared/engine/game.ts';
import { digestOf } from '../../shared/reports/digest.ts';
import { observe, whoAndWhere } from '../../shared/reports/observe.ts';
import { noteIn, reportText } from '../../shared/reports/report.ts';
import { worldIn } from '../../shared/translation/translate.ts';
import { playable } from './worlds.ts';

/** The report of a tester who typed these games' lines. */
export function reportOfPlay(loaded, games, cover = {}) {
  const world = playable(loaded);
  const translated = worldIn(loaded, cover.language);
  const played = games.map((typedLines) => {
    const game = new Game(translated, { seed: 7 });
    const lines = typedLines.map((typed) =>
      noteIn(typed)
        ? { note: noteIn(typed), ...whoAndWhere(game, 0) }
        : { ...observe(game, 0, typed, () => game.playAs(0, typed))[0], seconds: 20 },
    );
    return { players: game.players, seed: 7, lines };
  });
  return reportText({
    format: 1,
    title: world.game.title,
    version: 'v1',
    digest: digestOf(world),
    ...cover,
    games: played,
  });
}
