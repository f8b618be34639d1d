import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { callNarrator } from '../../../host/narrator/call.ts';
import { TEST_PROMPT } from '../../../shared/narrator/prompt.ts';
import { LONGEST_REPLY } from '../../../shared/narrator/reply.ts';
import { startNarratorServer } from '../../support/narrator-server.ts';

const KEY = 'sk-Zq81mwXr55tLp0';

async function serve(answer) {
  const server = await startNarratorServer(answer);
  onTestFinished(server.close);
  return server;
}

function ask({ address }, { stop = new AbortController(), onText = () => {}, ...changes } = {}) {
  const connection = { address, model: 'teller', key: KEY, timeoutSeconds: 30, ...changes };
  return callNarrator(connection, TEST_PROMPT, stop.signal, onText);
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a reply streams as it comes', async () => {
  const server = await serve((call) => call.say('The tide'));
  const texts = [];
  const onText = (text) => texts.push(text) === 1 && server.calls[0].tell(' turned.');
  expect(await ask(server, { onText })).toEqual({ result: 'told', text: 'The tide turned.', cut: false });
  expect(texts).toEqual(['The tide', 'The tide turned.']);
  const [{ url, headers, body }] = server.calls;
  expect([url, headers.authorization]).toEqual(['/v1/chat/completions', `Bearer ${KEY}`]);
  expect(body).toEqual({ model: 'teller', messages: TEST_PROMPT, stream: true });
});

test.each([KEY, null])('nothing is taken from the environment, and nothing is logged (key: %s)', async (key) => {
  const [server, other] = [await serve(), await serve()];
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'ambient');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer ambient\nX-Extra: ambient');
  vi.stubEnv('OPENAI_BASE_URL', other.address);
  vi.stubEnv('OPENAI_LOG', 'debug');
  const logs = ['log', 'debug', 'info', 'warn', 'error'].map((level) => vi.spyOn(console, level));
  expect((await ask(server, { key })).result).toBe('told');
  server.answer = (call) => call.send(`not JSON ${KEY}`);
  expect((await ask(server, { key })).result).toBe('failed');
  expect(server.calls[0].headers.authorization).toBe(key ? `Bearer ${key}` : undefined);
  expect(JSON.stringify(server.calls[0].headers)).not.toContain('ambient');
  expect([other.calls, logs.flatMap(({ mock }) => mock.calls)]).toEqual([[], []]);
  expect(process.env.OPENAI_CUSTOM_HEADERS).toContain('ambient');
});

const page = (status, type, body) => (call) => call.response.writeHead(status, { 'content-type': type }).end(body);
const midway = (then) => (call) => {
  call.say('The tide');
  call.response.write('\n', () => then(call));
};

test.each([
  ['a refused key', (call) => call.refuse(401, `Incorrect key ${btoa(KEY)}`), /^The server refused the key \(401\)\.$/],
  [
    'a forbidden call',
    (call) => call.refuse(403, `Not for ${btoa(KEY)}`),
    /^The server forbids this call \(403\).*region\.$/,
  ],
  [
    "the model's refusal",
    (call) => {
      for (const refusal of ["I can't ", 'tell that.']) call.send({ choices: [{ delta: { refusal } }] });
      call.finish();
    },
    /^The model refused: “I can't tell that\.”$/,
  ],
  ['an unknown reason to stop', midway((call) => call.finish('abort')), /stopped the reply early.*“abort”/],
  [
    'thinking up to the limit',
    (call) => {
      call.say('<think>Hm');
      call.finish('length');
    },
    /length limit before/,
  ],
  ['a missing model', (call) => call.refuse(404, 'no model teller'), /\(404\): “no model teller”/],
  ['a busy server', (call) => call.refuse(429, 'Slow down'), /\(429\): “Slow down”/],
  [
    'an error that quotes the key',
    (call) => call.refuse(500, `Bearer ${KEY} broke`),
    /\(500\): “Bearer \[key\] broke”/,
  ],
  ['a long error', (call) => call.refuse(500, 'word '.repeat(9999)), /^.{200,300}…”\.$/],
  ["a proxy's page", page(502, 'text/html', '<html>Bad</html>'), /error \(502\)\.$/],
  ['a web page', page(200, 'text/html', '<html>Hello</html>'), /not with a chat stream/],
  ['an error midway', midway((call) => call.send({ error: { message: `${KEY} ran dry` } })), /“\[key\] ran dry”/],
  ['a stream of something else', (call) => call.send(KEY), /not in the OpenAI chat format/],
  ['a dropped connection', midway((call) => call.response.destroy()), /broke off/],
  ['a stream that just ends', midway((call) => call.response.end()), /broke off/],
  ['an empty reply', (call) => call.tell(' ', '\n'), /empty/],
  ['only thinking', (call) => call.tell('<think>Hm.'), /empty/],
  ['a filtered reply', midway((call) => call.finish('content_filter')), /content filter/],
  ['a flood without text', (call) => call.say(...Array(90).fill(' '.repeat(100_000))), /without end/],
])('%s fails by name, without the key or a second try', async (_name, answer, cause) => {
  const server = await serve(answer);
  const ending = await ask(server);
  expect(ending).toEqual({ result: 'failed', cause: expect.stringMatching(cause) });
  expect(ending.cause).not.toContain(KEY.slice(0, 7));
  expect(server.calls).toHaveLength(1);
});

test.each([
  ['eos', false],
  ['STOP', false],
  ['model_length', true],
])("another server's word for the end of a reply is understood: %s", async (reason, cut) => {
  const server = await serve(midway((call) => call.finish(reason)));
  expect(await ask(server)).toEqual({ result: 'told', text: 'The tide', cut });
});

test('a server that is not running is named', async () => {
  const server = await serve();
  await server.close();
  expect((await ask(server)).cause).toContain(`Nothing is listening at ${new URL(server.address).host}`);
});

test('a redirect is not followed', async () => {
  const other = await serve();
  const location = `${other.address}/chat/completions`;
  const server = await serve((call) => call.response.writeHead(307, { location }).end());
  expect((await ask(server)).cause).toMatch(/another address \(307\)/);
  expect(other.calls).toEqual([]);
});

test.each([
  ['before the first word', () => {}, /timed out after 1 second\./],
  ['midway', (call) => call.say('The tide'), /stalled for 1 second\./],
  [
    'behind signs of life',
    (call) => {
      const beat = setInterval(() => call.say(''), 50);
      call.closed.then(() => clearInterval(beat));
    },
    /timed out/,
  ],
])('silence %s times out, and hangs up', async (_name, answer, cause) => {
  const server = await serve(answer);
  expect((await ask(server, { timeoutSeconds: 1 })).cause).toMatch(cause);
  await server.calls[0].closed;
});

test('stopping hangs up, and is no failure', async () => {
  const server = await serve((call) => call.say('The tide'));
  const stop = new AbortController();
  expect(await ask(server, { stop, onText: () => stop.abort() })).toEqual({ result: 'stopped' });
  await server.calls[0].closed;
});

test('a reply is cut at the limit, and hung up on', async () => {
  const server = await serve((call) => call.say(...Array(100).fill('a'.repeat(100))));
  expect(await ask(server)).toEqual({ result: 'told', text: 'a'.repeat(LONGEST_REPLY), cut: true });
  await server.calls[0].closed;
});

test('chunks without text, and a close without a reason, are ordinary', async () => {
  const server = await serve((call) => {
    for (const odd of [null, {}, { choices: [] }, { choices: [{ delta: { content: null, reasoning: 'Hm' } }] }])
      call.send(odd);
    call.say('The end.');
    call.send('[DONE]');
    call.response.end();
  });
  expect(await ask(server)).toEqual({ result: 'told', text: 'The end.', cut: false });
});
