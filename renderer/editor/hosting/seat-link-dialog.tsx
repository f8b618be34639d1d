import { ENGLISH } from '../../../shared/messages/language.ts';
import { type GameSummary, linkFragment } from '../../../shared/table/protocol.ts';
import { showDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import { FormDialog } from './form-dialog.tsx';
import { copyText } from './link-row.tsx';

/** For a player whose browser has lost its token, or someone who takes over from them. */
export async function showSeatLink({ handle, players }: GameSummary, seat: number, origin: string): Promise<void> {
  const { key, ticket } = await session.hosting.table().ask('ticket', { game: handle, seat });
  const url = `${origin}/${linkFragment(key, handle, ticket)}`;
  const { name } = players[seat]!;
  await showDialog<boolean>((close) => (
    <FormDialog
      title={`Hand over the seat of ${name}`}
      description={ENGLISH.word('table.seat.warning', { player: name })}
      submitLabel="Copy Link"
      submit={() => copyText('the link to the seat', url)}
      close={close}
    >
      <label htmlFor="seat-link">Link</label>
      <TextInput id="seat-link" readOnly value={url} onFocus={(event) => event.target.select()} />
    </FormDialog>
  ));
}
