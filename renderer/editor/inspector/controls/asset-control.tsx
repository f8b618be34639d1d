import { ChevronDown, Image, Music, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type AssetKind, assetNames, mediaTypeOf } from '../../../../shared/format/assets.ts';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { Assets, Picture } from '../../../player/story/pictures.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import { type ControlProps, isWithin, useForm, write } from '../form/form.ts';

const KINDS = { image: { word: 'picture', Icon: Image }, sound: { word: 'sound', Icon: Music } };

/** A file picked from those in `assets/`, or the name of one that is still to come. */
export function AssetControl({ kind, ...props }: ControlProps & { kind: AssetKind }): ReactElement {
  const form = useForm();
  const { paths, source } = session.assets.use();
  const { path, label, field } = props;
  const { word, Icon } = KINDS[kind];
  const name = (valueAt(form.data, path) as string | undefined) || undefined;
  const naming = (chosen: string): Pick => ({ label: chosen, icon: Icon, run: () => write(form, props, chosen) });
  const picksFor = (search: string): Pick[] => {
    const picks = bestMatches(assetNames(paths, kind), search, (each) => [each]).map(naming);
    if (picks.length === 0) {
      picks.push(
        mediaTypeOf(search, kind)
          ? { ...naming(search), hint: 'not in assets/ yet' }
          : { label: `Put a ${word} in the world's assets folder`, disabled: true, run() {} },
      );
    }
    if (name && !search) picks.push({ label: `No ${word}`, icon: X, run: () => write(form, props, undefined) });
    return picks;
  };
  return (
    <div>
      <span className={styles.ref}>
        <Picker label={`Find a ${word}`} picksFor={picksFor} startsOpen={props.fresh}>
          <button
            type="button"
            className={styles.token}
            aria-label={`${label}: ${name ?? `no ${word}`}`}
            aria-description={field?.description}
            data-empty={!name}
            data-faulty={form.problems.some((problem) => isWithin(problem.path, path))}
          >
            <Icon size={13} />
            <span>{name ?? `no ${word}`}</span>
            <ChevronDown size={12} />
          </button>
        </Picker>
      </span>
      {kind === 'image' && name && (
        <Assets value={source}>
          <Picture media={{ of: `Preview of ${name}`, image: name }} />
        </Assets>
      )}
    </div>
  );
}
