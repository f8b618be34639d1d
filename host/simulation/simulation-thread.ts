import { parentPort, workerData } from 'node:worker_threads';
import { Simulator } from '../../shared/bots/simulator.ts';
import type { BatchOrder, ThreadData } from './threads.ts';

const { world, plan } = workerData as ThreadData;
const simulator = new Simulator(world, plan);
parentPort!.on('message', ({ first, count }: BatchOrder) => parentPort!.postMessage(simulator.playBatch(first, count)));
