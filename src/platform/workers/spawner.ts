import type { SpawnWorker } from './job-protocol.ts';

export function spawner<Request, Reply>(
  create: () => Worker,
  onLoadFailure?: () => unknown,
): SpawnWorker<Request, Reply> {
  return (onReply, onCrash) => {
    const worker = create();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    worker.onerror = (event) => {
      // A script that could not be fetched gives a plain event.
      if (!(event instanceof ErrorEvent)) onLoadFailure?.();
      onCrash(new Error(event.message));
    };
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  };
}
