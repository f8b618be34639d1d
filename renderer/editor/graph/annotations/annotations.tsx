// biome-ignore-all lint/a11y/useSemanticElements: A note is a group, but no fieldset.

import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { type Annotation, annotationKind } from '../../../../shared/edits/annotation.ts';
import { classes } from '../../../ui/classes.ts';
import { session } from '../../session/session.ts';
import { boxStyle } from '../drawing/region-grounds.tsx';
import { Unzoomed } from '../drawing/unzoomed.tsx';
import { beginMoving, beginResizing, chooseAnnotation, type Gesture, stopTyping, typeIn } from './annotating.ts';
import { openAnnotationMenu } from './annotation-menu.ts';
import styles from './annotations.module.css';

const CORNERS = { nw: { x: -1, y: -1 }, ne: { x: 1, y: -1 }, sw: { x: -1, y: 1 }, se: { x: 1, y: 1 } };
/** In pixels. A press that moves less is a click. */
const LEAST_DRAG = 3;

/** Follows the pointer until it is let go. */
function drag(press: PointerEvent<HTMLElement>, begin: () => Gesture): void {
  const element = press.currentTarget;
  const from = session.camera.toBoard({ x: press.clientX, y: press.clientY });
  let gesture: Gesture | undefined;
  const move = ({ clientX, clientY }: globalThis.PointerEvent): void => {
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) >= LEAST_DRAG) gesture ??= begin();
    const { x, y } = session.camera.toBoard({ x: clientX, y: clientY });
    gesture?.update({ x: Math.round(x - from.x), y: Math.round(y - from.y) });
  };
  const end = (): void => {
    element.removeEventListener('pointermove', move);
    void gesture?.end();
  };
  element.setPointerCapture(press.pointerId);
  element.addEventListener('pointermove', move);
  element.addEventListener('lostpointercapture', end, { once: true });
}

/** Each key is in the world at once, so that saving or closing loses nothing. */
function TextBox({ id, text }: { id: string; text: string }): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const isNote = annotationKind(id) === 'note';
  useLayoutEffect(() => {
    const take = (): void => box.current?.focus({ preventScroll: true });
    take();
    box.current!.setSelectionRange(isNote ? box.current!.value.length : 0, box.current!.value.length);
    // A menu that has just closed hands the focus back first.
    const timer = setTimeout(take);
    return () => clearTimeout(timer);
  }, [isNote]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && (!isNote || event.ctrlKey || event.metaKey));
    if (!isDone || event.nativeEvent.isComposing) return;
    event.preventDefault();
    session.camera.focusCanvas();
  };
  return (
    <textarea
      ref={box}
      className={styles.text}
      aria-label={isNote ? 'Text of the note' : 'Title of the frame'}
      placeholder={isNote ? 'Write a note' : 'Name this frame'}
      rows={1}
      defaultValue={text}
      onChange={({ target }) => typeIn(id, target.value)}
      onKeyDown={onKeyDown}
      onBlur={() => document.hasFocus() && stopTyping(id)}
    />
  );
}

function Card({
  id,
  annotation,
  isChosen,
  typing,
}: {
  id: string;
  annotation: Annotation;
  isChosen: boolean;
  typing: boolean;
}): ReactElement {
  const kind = annotationKind(id)!;
  const grab = (press: PointerEvent<HTMLElement>): void => {
    if (press.button !== 0 || press.target instanceof HTMLTextAreaElement) return;
    const corner = CORNERS[(press.target as HTMLElement).dataset.corner as keyof typeof CORNERS];
    chooseAnnotation(id);
    drag(press, () => (corner ? beginResizing(id, corner) : beginMoving(id)));
  };
  return (
    <div
      role="group"
      aria-label={`${kind} ${annotation.text}`.trim()}
      className={classes(styles[kind], 'nodrag nopan')}
      style={boxStyle(annotation)}
      data-annotation={id}
      data-chosen={isChosen}
      onPointerDown={grab}
      onDoubleClick={() => typing || chooseAnnotation(id, true)}
      onContextMenu={(event) => {
        if (typing) return;
        event.preventDefault();
        chooseAnnotation(id);
        openAnnotationMenu(id, { x: event.clientX, y: event.clientY });
      }}
    >
      {typing ? (
        <TextBox id={id} text={annotation.text} />
      ) : (
        <div className={styles.text}>{annotation.text || (kind === 'frame' && 'Frame')}</div>
      )}
      {kind === 'frame' && (
        <svg aria-hidden>
          <rect width="100%" height="100%" />
        </svg>
      )}
      {isChosen &&
        Object.keys(CORNERS).map((corner) => (
          <span key={corner} className={styles.grip} data-corner={corner} title="Drag to resize" />
        ))}
    </div>
  );
}

/** The board's frames, under its nodes, and its notes, over them. */
export function Annotations(): ReactNode {
  const { shown, drafts, chosen, typing } = session.graphView.annotations.use((state) => state);
  const all = new Map([...shown, ...drafts]);
  if (all.size === 0) return null;
  return (
    <Unzoomed>
      {/* By key, since an element that changes its place among the others loses the pointer and the focus. */}
      {[...all.keys()].sort().map((id) => (
        <Card key={id} id={id} annotation={all.get(id)!} isChosen={id === chosen} typing={typing && id === chosen} />
      ))}
      <p className="visually-hidden" aria-live="polite">
        {chosen && !typing && `${annotationKind(chosen)}: ${all.get(chosen)?.text}`}
      </p>
    </Unzoomed>
  );
}
