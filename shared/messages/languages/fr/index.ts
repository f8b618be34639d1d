// The stock messages and verbs in French. They are model-translated, and no native speaker has checked them.

import { GAME } from './game.ts';
import { TYPING } from './typing.ts';

export const FRENCH = [GAME, TYPING];
