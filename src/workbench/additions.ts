/** Lets a feature follow the workbench and add to it, without the workbench knowing that feature. */
import { Signal } from '../platform/ui/signal.ts';
import type { WorkSession } from './work-session.ts';

export interface WorkAdditions {
  /** Always in view: under the side column, or beside the tabs of a narrow window. */
  control(session: WorkSession): unknown;
  /** Under the editor. */
  notes(session: WorkSession): unknown;
}

export const shownWork = new Signal<WorkSession | undefined>(undefined);

export const workAdditions = new Signal<WorkAdditions | undefined>(undefined);
