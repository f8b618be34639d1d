import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { session } from '../../session/session.ts';

/** Gives what it holds `--unzoom`, the scale that undoes the zoom, without drawing it again. */
export function Unzoomed({ children }: { children: ReactNode }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let last = 0;
    const follow = (): void => {
      const { zoom } = session.camera.currentViewport();
      if (zoom !== last) element.current!.style.setProperty('--unzoom', String(1 / zoom));
      last = zoom;
    };
    follow();
    return session.camera.moved.listen(follow);
  }, []);
  return <div ref={element}>{children}</div>;
}
