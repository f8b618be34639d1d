import { expect } from 'vitest';

/** The ending is reached, and each step that was done by then had its needs met first. So all steps or their alternatives were done. */
export function expectInOrder({ steps }, done, ending, about = '') {
  const end = done.get(`ending:${ending}`)?.line;
  const lineOf = (id) => done.get(id)?.line ?? Infinity;
  const early = steps.flatMap(({ id, needs, kind }) =>
    lineOf(id) > end || (kind === 'ending' && id !== `ending:${ending}`)
      ? []
      : needs
          .filter(({ ways, count }) => ways.filter((way) => lineOf(way) <= lineOf(id)).length < count)
          .map(({ ways }) => `${id} before ${ways}`),
  );
  expect(end, about).toBeDefined();
  expect(early, about).toEqual([]);
}
