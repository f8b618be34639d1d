import type { KeyboardEvent } from 'react';
import { session } from '../../session/session.ts';
import {
  annotationAt,
  beginMoving,
  beginResizing,
  chooseAnnotation,
  chosenAnnotation,
  deleteAnnotation,
} from '../annotations/annotating.ts';
import { openAnnotationMenu } from '../annotations/annotation-menu.ts';
import { ARROWS, NUDGE } from './canvas-keys.ts';

/** The canvas's keys while a note or a frame is chosen. Tells whether the key is dealt with. */
export function onAnnotationKey(event: KeyboardEvent): boolean {
  if (event.target instanceof HTMLTextAreaElement) return true;
  const chosen = chosenAnnotation();
  const annotation = chosen && annotationAt(chosen);
  if (!annotation) return false;
  const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
  const way = ARROWS.get(key);
  if (way && shiftKey) {
    const gesture = altKey ? beginResizing(chosen, { x: 1, y: 1 }) : beginMoving(chosen);
    gesture.update({ x: way.x * NUDGE, y: way.y * NUDGE });
    void gesture.end(`${altKey ? 'resize' : 'nudge'} ${chosen}`);
  } else if (key === 'F2' || (key === 'Enter' && !ctrlKey && !metaKey)) chooseAnnotation(chosen, true);
  else if (key === 'Delete' || key === 'Backspace') void deleteAnnotation(chosen);
  else if (key === 'ContextMenu' || (key === 'F10' && shiftKey))
    openAnnotationMenu(chosen, session.camera.toWindow(annotation));
  else return false;
  event.preventDefault();
  return true;
}
