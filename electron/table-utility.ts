import { createTableService } from '../host/hosting/table-service.ts';

const receive = createTableService(
  (message) => process.parentPort.postMessage(message),
  () => process.exit(),
);
process.parentPort.on('message', ({ data }) => receive(data));
