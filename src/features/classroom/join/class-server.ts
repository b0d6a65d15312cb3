import { Signal } from '../../../platform/ui/signal.ts';

/** Whether a server that keeps classes has answered this page. */
export const hasClassServer = new Signal(false);
