import type { Locale } from '../../platform/i18n/locale.ts';
import type { Message } from '../../platform/i18n/message.ts';

export interface GalleryProgram {
  /** Part of the program's address, so it never changes. */
  readonly id: string;
  readonly title: Message;
  readonly description: Message;
  /** Ten rows of ten colour signs, top row first. */
  readonly picture: string[];
  /** The program with its comments and captions in one language. */
  source(locale: Locale): string;
}
