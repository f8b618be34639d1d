import type { RefusalCode } from '../../shared/protocol/table.ts';
import { Refusal } from '../failures.ts';

/** A request that is turned down. It goes to the one who made it, and disturbs nobody else. */
export class TableRefusal extends Refusal {
  constructor(
    message: string,
    readonly code: RefusalCode = 'refused',
  ) {
    super(message);
  }
}

export function refuseIf(why: string | null | undefined | false, code?: RefusalCode): void {
  if (why) throw new TableRefusal(why, code);
}
