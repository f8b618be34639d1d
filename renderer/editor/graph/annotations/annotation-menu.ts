import { Frame, Pencil, StickyNote, Trash2 } from 'lucide-react';
import { capitalised } from '../../../../shared/common/wording.ts';
import { annotationKind } from '../../../../shared/edits/annotation.ts';
import type { Point } from '../../../../shared/edits/edit.ts';
import { nodesIn } from '../../../../shared/graph/drawing/annotations.ts';
import { type MenuItem, openMenu } from '../../../ui/menu.tsx';
import type { Command } from '../../commands/commands.ts';
import { session } from '../../session/session.ts';
import { chooseNodes } from '../editing/choosing.ts';
import {
  addAnnotation,
  annotationAt,
  chooseAnnotation,
  deleteAnnotation,
  stepThroughAnnotations,
} from './annotating.ts';

export function addAnnotationItems(spot?: Point): MenuItem[] {
  return [
    { label: 'Free note', icon: StickyNote, run: () => addAnnotation('note', spot) },
    { label: 'Frame', icon: Frame, run: () => addAnnotation('frame', spot) },
  ];
}

export function openAnnotationMenu(key: string, at: Point): void {
  const kind = annotationKind(key)!;
  const selectInside = (): void => chooseNodes(nodesIn(session.graphView.state.board!, annotationAt(key)!));
  const items: MenuItem[] = [
    {
      label: kind === 'note' ? 'Edit Text' : 'Edit Title',
      icon: Pencil,
      hint: 'Enter',
      run: () => chooseAnnotation(key, true),
    },
    ...(kind === 'frame' ? [{ label: 'Select What Is in It', run: selectInside }] : []),
    'separator',
    {
      label: `Delete ${capitalised(kind)}`,
      icon: Trash2,
      hint: 'Delete',
      danger: true,
      run: () => deleteAnnotation(key),
    },
  ];
  void openMenu(at, items, `${capitalised(kind)} actions`);
}

const hasAny = (): boolean => session.graphView.annotations.state.shown.size > 0;

export const ANNOTATING: Command[] = [
  { id: 'add-note', label: 'Add Free Note', keys: 'Shift+N', icon: StickyNote, run: () => addAnnotation('note') },
  { id: 'add-frame', label: 'Add Frame', keys: 'Shift+F', icon: Frame, run: () => addAnnotation('frame') },
  {
    id: 'next-annotation',
    label: 'Select Next Note or Frame',
    keys: 'O',
    enabled: hasAny,
    run: () => stepThroughAnnotations(1),
  },
  {
    id: 'previous-annotation',
    label: 'Select Previous Note or Frame',
    keys: 'Shift+O',
    enabled: hasAny,
    run: () => stepThroughAnnotations(-1),
  },
];
