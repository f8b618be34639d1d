import { createEnginePipe } from '../engine-pipe.ts';

const answer = createEnginePipe();
process.on('message', (json: string) => process.send?.(answer(json)));
