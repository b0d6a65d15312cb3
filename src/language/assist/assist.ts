import type { Locale } from '../../platform/i18n/locale.ts';
import { colourMentions } from './colour-mentions.ts';
import { complete } from './complete.ts';
import { hover, pseudoHover } from './hover.ts';
import { parameterHint } from './parameter-hint.ts';

const SERVICES = { colourMentions, complete, hover, parameterHint, pseudoHover };

export type Services = typeof SERVICES;

export interface AssistRequest {
  readonly service: keyof Services;
  readonly source: string;
  readonly offset: number;
  readonly locale: Locale;
}

export function assist({ service, source, offset, locale }: AssistRequest): unknown {
  return SERVICES[service](source, offset, locale);
}
