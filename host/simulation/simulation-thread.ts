import { parentPort, workerData } from 'node:worker_threads';
import { Simulator } from '../../shared/bots/simulation/simulator.ts';
import { installForBots } from '../../shared/parts.ts';
import { type ReplyMessage, type Request, replyOf } from '../../shared/protocol/requests.ts';
import type { ThreadData } from './threads.ts';

installForBots();

const { world, plan } = workerData as ThreadData;
const simulator = new Simulator(world, plan);
parentPort!.on('message', async ({ id, input }: Request) => {
  const reply = await replyOf(() => simulator.playBatch(...(input as [first: number, count: number])));
  parentPort!.postMessage({ type: 'reply', id, reply } satisfies ReplyMessage);
});
