import type { Span } from '../../language/assist/span.ts';
import { locale } from '../../platform/ui/settings.ts';

/** A small control that stands just before a literal. Alt+Enter with the caret in the literal clicks it. */
export interface LiteralWidget extends Span {
  readonly element: HTMLElement;
}

export type FindWidgets = (text: string) => Promise<readonly LiteralWidget[]>;

const PAUSE_MS = 150;

/** Finds a text's widgets afresh whenever typing pauses. Until then the editor moves the old ones along. */
export class WidgetSearch {
  private timer?: ReturnType<typeof setTimeout>;
  private version = 0;
  private found: readonly LiteralWidget[] = [];
  private readonly stopFollowingLocale = locale.subscribe(() => this.restart());

  constructor(
    private readonly find: FindWidgets,
    private readonly text: () => string,
    private readonly show: (widgets: readonly LiteralWidget[]) => void,
  ) {
    this.restart(0);
  }

  restart(delayMs = PAUSE_MS): void {
    const version = this.cancel();
    const search = async (): Promise<void> => {
      const widgets = await this.find(this.text());
      if (version !== this.version) return;
      this.found = widgets;
      this.show(widgets);
    };
    // The code can be edited as text without its widgets, so a script that failed to load is no news.
    this.timer = setTimeout(() => void search().catch(console.warn), delayMs);
  }

  /** False when no widget's literal is there. */
  clickAt(offset: number): boolean {
    const widget = this.found.find(({ start, end }) => start <= offset && offset <= end);
    widget?.element.click();
    return widget !== undefined;
  }

  dispose(): void {
    this.cancel();
    this.stopFollowingLocale();
  }

  private cancel(): number {
    clearTimeout(this.timer);
    this.found = [];
    return ++this.version;
  }
}
