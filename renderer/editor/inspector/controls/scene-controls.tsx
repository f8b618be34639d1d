import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { idFault } from '../../../../shared/edits/fresh-id.ts';
import type { Rule } from '../../../../shared/format/fields.ts';
import { choiceKey, choicesIn, promptByKey, promptOf } from '../../../../shared/format/schemas/choices.ts';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { TextInput } from '../../../ui/inputs.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import { toast } from '../../../ui/toast.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import type { ControlProps } from '../form/form.ts';
import { setting, useForm, write } from '../form/form.ts';
import { useTyping } from '../form/use-typing.ts';
import { commonProps } from './scalar-controls.tsx';

/** The id of a choice or of a line. Leaving the field, or Enter, renames. */
export function InnerIdControl(props: ControlProps): ReactElement {
  const form = useForm();
  const value = String(valueAt(form.data, props.path) ?? '');
  const typing = useTyping({
    value,
    oneLine: true,
    commit(text) {
      const to = text.trim().normalize('NFC');
      const fault = to === '' && !props.field?.required ? undefined : idFault('scene', to, () => false);
      if (fault) toast(`${fault} It stays ${value || 'empty'}.`, { tone: 'error' });
      else if (to !== value) write(form, props, to || undefined);
    },
  });
  return (
    <TextInput {...commonProps(form, props)} {...typing} placeholder={props.field?.absent} className={styles.id} />
  );
}

/** The `chose` of a condition. Picking one sets its scene too. */
export function ChoiceNameControl({ path, label, fresh }: ControlProps): ReactElement {
  const form = useForm();
  const owner = path.slice(0, -1);
  const { chose, in: named } = (valueAt(form.data, owner) ?? {}) as Rule;
  const prompt = session.world.use(({ entries }) =>
    promptByKey(choiceKey(String(named), String(chose)), (scene) => entries.get(`scene:${scene}`)?.data),
  );
  const picksFor = (search: string): Pick[] => {
    const scenes = [...session.world.state.entries.values()].filter(({ kind }) => kind === 'scene');
    const near = named ?? (form.kind === 'scene' ? form.id : undefined);
    const choices = scenes
      .sort((a, b) => Number(b.id === near) - Number(a.id === near))
      .flatMap(({ id, data }) =>
        choicesIn(data).map(({ choice }) => ({ scene: id, id: choice.id ?? '', prompt: promptOf(choice) })),
      );
    return bestMatches(choices, search, ({ scene, id, prompt }) => [id, prompt, scene]).map(
      ({ scene, id, prompt }) => ({
        label: prompt || id,
        hint: scene,
        run: () => void form.change('Change choice', [setting(form, path, id), setting(form, [...owner, 'in'], scene)]),
      }),
    );
  };
  return (
    <span className={styles.ref}>
      <Picker label="Find a choice" picksFor={picksFor} startsOpen={fresh}>
        <button type="button" className={styles.token} aria-label={`${label}: ${chose || 'none'}`} data-empty={!chose}>
          <span>{prompt ?? String(chose || 'a choice…')}</span>
          <ChevronDown size={12} />
        </button>
      </Picker>
    </span>
  );
}
