import { word } from '../../shared/messages/word.ts';
import type { RefusalCode } from '../../shared/table/protocol.ts';
import { causeOf, Refusal } from '../failures.ts';

/** A request that is turned down. It goes to the one who made it, and disturbs nobody else. */
export class TableRefusal extends Refusal {
  /** @param fault What the host should hear of it. It may quote the world's source, so no page gets it. */
  constructor(
    message: string,
    readonly code: RefusalCode = 'refused',
    readonly fault?: Error,
  ) {
    super(message);
  }
}

export function refuseIf(why: string | null | undefined | false, code?: RefusalCode): void {
  if (why) throw new TableRefusal(why, code);
}

/** Runs a write to the store, and refuses the request if that fails. */
export function storing<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw new TableRefusal(
      word('table.refusal.notStored', { cause: causeOf(error) }),
      'not-stored',
      new Refusal(`A request was refused, because it could not be stored: ${causeOf(error)}.`),
    );
  }
}
