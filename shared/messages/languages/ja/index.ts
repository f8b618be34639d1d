// The stock messages and verbs in Japanese. They are model-translated, and no native speaker has checked them.

import { CARDS } from './cards.ts';
import { COMBAT } from './combat.ts';
import { GAME } from './game.ts';
import { PLAYER } from './player.ts';
import { TABLE } from './table.ts';
import { TERMINAL } from './terminal.ts';
import { TYPING } from './typing.ts';

export const JAPANESE = [GAME, TYPING, PLAYER, TABLE, TERMINAL, COMBAT, CARDS];
