import { useWorkerScript } from '../platform/workers/site-worker.ts';
import workerUrl from './worker.ts?worker&url';

useWorkerScript(workerUrl);
