import { openCode } from '../../features/programs/open-program.ts';
import type { Page } from '../../platform/ui/page.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { demoSource } from './demo.ts';
import { demoText } from './words/demo.ts';

export function openDemo(): Promise<Page> {
  return openCode({ name: t(demoText.title), content: { source: demoSource(locale.value) } });
}
