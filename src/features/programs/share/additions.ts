/** Lets a class add its shelf to the dialog for sharing. */
import type { Source } from '../../../language/source.ts';
import { Signal } from '../../../platform/ui/signal.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import type { TrialRun } from './trial-run.ts';

export interface ShareOffer {
  readonly session: WorkSession;
  readonly title: string;
  /** As one text. Absent where its files are in two languages. */
  readonly source?: Pick<Source, 'text' | 'language' | 'map'>;
  readonly trial: TrialRun;
  /** Taken unless the user has given a title. */
  readonly suggestTitle: (title: string) => void;
}

export type OfferView = (offer: ShareOffer) => unknown;

/** Loads what it adds for this work, if anything. */
export const shareAddition = new Signal<
  ((session: WorkSession) => Promise<OfferView | undefined>) | undefined
>(undefined);
