import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** One call, and the ways to answer it. */
function callOf(request, body, response) {
  const send = (data) => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`);
  };
  const say = (...pieces) => {
    for (const content of pieces) send({ choices: [{ index: 0, delta: { content }, finish_reason: null }] });
  };
  const finish = (reason = 'stop') => {
    send({ choices: [{ index: 0, delta: {}, finish_reason: reason }] });
    send('[DONE]');
    response.end();
  };
  const tell = (...pieces) => {
    say(...pieces);
    finish();
  };
  const refuse = (status, message) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
  const closed = once(response, 'close');
  return { url: request.url, headers: request.headers, body, response, closed, send, say, finish, tell, refuse };
}

/** A stand-in for an OpenAI-compatible server, on loopback. `answer` is given each call, and may be replaced. */
export async function startNarratorServer(answer = (call) => call.tell('The ', 'end.')) {
  const http = createServer(async (request, response) => {
    const call = callOf(request, await json(request), response);
    server.calls.push(call);
    server.answer(call);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const server = {
    address: `http://127.0.0.1:${http.address().port}/v1`,
    calls: [],
    answer,
    close: () => new Promise((resolve) => http.close(resolve).closeAllConnections()),
  };
  return server;
}
