import { createEnginePipe } from '../engine-pipe.ts';

const answer = createEnginePipe();
// The editor may close while an answer is on its way.
process.on('message', (json: string) => process.send?.(answer(json), (error) => error && process.exit()));
