import type { ReactElement } from 'react';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { session } from '../../session/session.ts';
import { columnsOf } from '../form/field-layout.ts';
import styles from '../form/fields.module.css';
import { type ControlProps, useForm } from '../form/form.ts';
import ruleStyles from '../form/rules.module.css';
import { AssetControl } from './asset-control.tsx';
import { ExitsControl } from './exits.tsx';
import { ExpressionControl } from './expression-control.tsx';
import { StoryControl, SwitchControl, WordList } from './lists.tsx';
import { MappingFields } from './mapping-fields.tsx';
import { MappingList } from './mapping-list.tsx';
import { MessagesControl } from './messages-control.tsx';
import { ChipsControl, RefControl } from './ref-controls.tsx';
import { RowTable } from './row-table.tsx';
import { RuleList } from './rules.tsx';
import { BooleanControl, ChoiceControl, IdControl, NumberControl, TextControl } from './scalar-controls.tsx';
import { ChoiceNameControl, InnerIdControl } from './scene-controls.tsx';
import { ValueList } from './value-list.tsx';

function FreeValue({ path }: ControlProps): ReactElement {
  const value = valueAt(useForm().data, path);
  return (
    <p className={styles.hint}>{value !== undefined && <code>{JSON.stringify(value)} </code>}Edit this in the YAML.</p>
  );
}

/** The control for a value of any shape. */
export function Control(props: ControlProps): ReactElement {
  const { shape } = props;
  const PartControl = useForm()
    .parts.map(({ controlFor }) => controlFor?.(shape))
    .find(Boolean);
  const hasExpressions = session.world.use(({ features }) => features.includes('format2'));
  if (PartControl) return <PartControl {...props} />;
  switch (shape.type) {
    case 'id':
      return props.path.length > 1 ? <InnerIdControl {...props} /> : <IdControl {...props} />;
    case 'ref':
      return <RefControl {...props} shape={shape} />;
    case 'test':
      return <ExpressionControl {...props} />;
    case 'number':
      return shape.orExpression && hasExpressions ? (
        <ExpressionControl {...props} />
      ) : (
        <NumberControl {...props} shape={shape} />
      );
    case 'choice':
      return <ChoiceControl {...props} shape={shape} />;
    case 'boolean':
      return <BooleanControl {...props} />;
    case 'story':
      return <StoryControl {...props} shape={shape} />;
    case 'switch':
      return <SwitchControl {...props} shape={shape} />;
    case 'record':
      return shape.of.type === 'list' && shape.of.of.type === 'mapping' ? (
        <ExitsControl {...props} shape={shape} />
      ) : (
        <FreeValue {...props} />
      );
    case 'messages':
      return <MessagesControl {...props} />;
    case 'mapping':
      return (
        <div className={ruleStyles.nested}>
          <MappingFields path={props.path} shape={shape} fresh={props.fresh} />
        </div>
      );
    case 'list': {
      const { type } = shape.of;
      if (type === 'condition' || type === 'effect') return <RuleList {...props} shape={shape} />;

      if (type === 'ref' || type === 'command' || type === 'verb') return <ChipsControl {...props} shape={shape} />;
      if (type === 'number' || type === 'choice') return <ValueList {...props} shape={shape} />;
      if (shape.of.type === 'mapping' && columnsOf(shape.of).length) return <RowTable {...props} shape={shape} />;
      return type === 'mapping' ? <MappingList {...props} shape={shape} /> : <WordList {...props} shape={shape} />;
    }
    case 'text':
      if (shape.namesChoice) return <ChoiceNameControl {...props} />;
      return shape.asset ? <AssetControl {...props} kind={shape.asset} /> : <TextControl {...props} />;
    case 'notes':
    case 'phrase':
    case 'command':
      return <TextControl {...props} />;
    default:
      return <FreeValue {...props} />;
  }
}
