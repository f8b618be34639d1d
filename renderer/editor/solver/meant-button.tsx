import type { ReactElement } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import type { Address } from '../../../shared/format/kinds.ts';
import type { Trap } from '../../../shared/solver/model/solution.ts';
import { namesTrap } from '../../../shared/solver/model/trap-groups.ts';
import { Button } from '../../ui/button.tsx';
import { session } from '../session/session.ts';

type Named = Pick<Trap, 'move' | 'place'>;

const LIST: Address = { kind: 'game', id: 'game', path: ['meantTraps'] };

function withdrawing(trap: Named): Edit {
  const listed = session.world.state.entries.get('game:game')?.data.meantTraps as string[];
  const rest = listed.filter((each) => !namesTrap(each, trap));
  return rest.length > 0 ? { do: 'set', at: LIST, value: rest } : { do: 'remove', at: LIST };
}

/** Lists a trap in `game.yaml` as part of the game, or takes it off that list. Format 1 has no such list. */
export function MeantButton({
  trap,
  meant,
  disabled,
}: {
  trap: Named;
  meant: boolean;
  disabled: boolean;
}): ReactElement | null {
  const hasList = session.world.use(({ features }) => features.includes('format2'));
  const label = meant ? 'Not Meant' : 'Mark as Meant';
  const toggle = (): void =>
    void session.document.applyEdits(label, [
      meant ? withdrawing(trap) : { do: 'insert', at: LIST, value: `${trap.move} in ${trap.place}` },
    ]);
  return hasList ? (
    <Button size="small" disabled={disabled} onClick={toggle}>
      {label}
    </Button>
  ) : null;
}
