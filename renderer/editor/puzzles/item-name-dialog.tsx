import { type ReactElement, useState } from 'react';
import { oneLine } from '../../../shared/common/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Field } from './field.tsx';

export function ItemNameDialog({ close }: { close(name: string | null): void }): ReactElement {
  const [name, setName] = useState('');
  const submit = (): void => void (oneLine(name) && close(oneLine(name)));
  return (
    <Dialog
      title="A New Item"
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" disabled={!oneLine(name)} onClick={submit}>
            Add Item
          </Button>
        </>
      }
    >
      <Field label="Its name">
        <TextInput
          data-autofocus
          placeholder="brass token"
          value={name}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && submit()}
        />
      </Field>
    </Dialog>
  );
}
