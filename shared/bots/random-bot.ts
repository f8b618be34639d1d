import type { Bot, Dice } from './bot.ts';
import type { MoveKind } from './moves.ts';

/** Remembers nothing. It picks a kind of move first, so that full pockets don't keep it from walking. */
export function randomBot(dice: Dice): Bot {
  return {
    nextLine(view, movesIn) {
      const moves = movesIn(view);
      const kinds: MoveKind[] = [];
      for (const { kind } of moves) if (!kinds.includes(kind)) kinds.push(kind);
      let left = dice() * kinds.reduce((sum, { weight }) => sum + weight, 0);
      const picked = kinds.find(({ weight }) => {
        left -= weight;
        return left < 0;
      });
      const ofKind = moves.filter(({ kind }) => kind === (picked ?? kinds[0]));
      return ofKind[Math.floor(dice() * ofKind.length)]!.line;
    },
  };
}
