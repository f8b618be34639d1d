import { expect, onTestFinished, test, vi } from 'vitest';
import { Link, LinkLost } from '../../../../renderer/editor/workers/link.ts';
import type { PipeListeners } from '../../../../shared/protocol/host.ts';

function linked() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [send, kill, onLost, onEvent] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
  let far: PipeListeners;
  const start = (listeners) => {
    far = listeners;
    return { send, kill };
  };
  const link = new Link(start, { patience: () => 1000, onLost, onEvent });
  const reply = (nth, reply) => far.onMessage({ type: 'reply', id: send.mock.calls[nth][0].id, reply });
  return { link, far, reply, send, kill, onLost, onEvent };
}

test('each reply finds its request, in any order, and a failure keeps its message', async () => {
  const { link, far, reply, onEvent } = linked();
  const [first, second] = [link.ask('a', 1), link.ask('b', 2)];
  far.onMessage({ type: 'event', event: 'half way' });
  reply(1, { ok: false, message: 'No such thing.' });
  reply(0, { ok: true, value: 7 });
  await expect(second).rejects.toThrow('No such thing.');
  expect(await first).toBe(7);
  expect(onEvent.mock.calls).toEqual([['half way']]);
});

test('a death fails what waits and what comes later, and is told once', async () => {
  const { link, far, onLost } = linked();
  const waiting = link.ask('a', null);
  far.onExit('code 1');
  far.onExit('code 1');
  await expect(waiting).rejects.toThrow(LinkLost);
  await expect(link.ask('b', null)).rejects.toThrow(LinkLost);
  expect(onLost.mock.calls).toEqual([['code 1']]);
});

test('only silence while a request waits counts as hanging', async () => {
  const { link, reply, kill, onLost } = linked();
  vi.advanceTimersByTime(5000);
  const [, second] = [link.ask('a', null), link.ask('b', null)];
  vi.advanceTimersByTime(900);
  reply(0, { ok: true, value: null });
  vi.advanceTimersByTime(900);
  expect(kill).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  await expect(second).rejects.toThrow(LinkLost);
  expect([kill.mock.calls.length, onLost.mock.calls]).toEqual([1, [[null]]]);
});

test("a request that can't be sent fails alone", async () => {
  const { link, send, onLost } = linked();
  send.mockImplementationOnce(() => {
    throw new Error('It could not be cloned.');
  });
  await expect(link.ask('a', null)).rejects.toThrow('cloned');
  vi.advanceTimersByTime(5000);
  expect(onLost).not.toHaveBeenCalled();
});
