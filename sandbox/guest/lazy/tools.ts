import type { FaultCause } from '../../fault.ts';

/** What a lazy script is handed. Each is bundled alone, so an import would give it a second copy of the guest's state. */
export interface Tools {
  readonly epoch: number;
  readonly readClock: () => number;
  readonly print: (line: string) => void;
  readonly show: (value: unknown, room?: number) => string;
  readonly showText: (value: unknown, room: number) => string;
  readonly refuse: (cause: FaultCause, message: string, name?: string) => never;
  /** Warns that a language or an option, written as code, has no effect here. */
  readonly ignore: (option: string) => void;
  readonly formatDate: (date: Date, form: DateForm, locales: unknown, options: unknown) => string;
}

/** The end of the method's name: `toLocaleDateString` has the form `DateString`. */
export type DateForm = 'String' | 'DateString' | 'TimeString';
