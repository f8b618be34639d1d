import { expect, test } from 'vitest';
import { createEnginePipe } from '../../../host/editor/engine-pipe.ts';
import { sources, textsOf } from '../../support/worlds.ts';

test('a message that makes no sense is answered with an error, and the engine goes on', async () => {
  let answered = (_json: string) => {};
  const receive = createEnginePipe((json) => answered(json));
  const answer = (message: unknown) =>
    new Promise<string>((resolve) => {
      answered = resolve;
      receive(JSON.stringify(message));
    }).then(JSON.parse);
  for (const message of [null, { id: 1, name: 'constructor', input: null }, { id: 2, name: 'look', input: {} }])
    expect((await answer(message)).reply).toEqual({ ok: false, message: expect.stringContaining('request') });
  expect(await answer({ id: 3, name: 'files', input: { changed: sources(textsOf({})), removed: [] } })).toMatchObject({
    id: 3,
    reply: { ok: true, value: { playable: true } },
  });
});
