import { type SavedGame, savedGameIn } from '../../../shared/engine/saved-game.ts';
import { word } from '../../../shared/messages/word.ts';

/** Throws, with a sentence about `what`, for anything but a saved game that this release can read. */
export function parseSavedGame(text: string, what: string): SavedGame {
  const saved = savedGameIn(text);
  if (typeof saved === 'object') return saved;
  throw new Error(word(saved === 'newer' ? 'page.saveTooNew' : 'page.saveDamaged', { what }));
}

/** What the browser keeps for one world. Where it keeps nothing, as in some frames, things last while the page is open. */
export class Shelf {
  private readonly unkept = new Map<string, string>();

  /** @param storage May throw, as may whatever it gives. */
  constructor(
    private readonly world: string,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>,
  ) {}

  get(name: string): string | undefined {
    try {
      return this.unkept.get(name) ?? this.storage().getItem(this.keyOf(name)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** False if the browser refused it. */
  put(name: string, text: string): boolean {
    try {
      this.storage().setItem(this.keyOf(name), text);
      this.unkept.delete(name);
      return true;
    } catch {
      this.unkept.set(name, text);
      return false;
    }
  }

  private keyOf(name: string): string {
    return `worldwright:${name}:${this.world}`;
  }
}
