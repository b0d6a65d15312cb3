import { LoadError } from '../load-error.ts';
import { InternalError } from './internal-error.ts';
import type { SpawnWorker } from './job-protocol.ts';

export function spawner<Request, Reply>(
  create: () => Worker,
  onLoadFailure?: () => unknown,
): SpawnWorker<Request, Reply> {
  return (onReply, onCrash) => {
    const worker = create();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    worker.onerror = (event) => {
      if (event instanceof ErrorEvent) return onCrash(new InternalError(event.message));
      // A script that could not be fetched gives a plain event.
      onLoadFailure?.();
      onCrash(new LoadError('The Worker did not load'));
    };
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  };
}
