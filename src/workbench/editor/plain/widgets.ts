import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, ViewPlugin, WidgetType, type DecorationSet } from '@codemirror/view';
import { WidgetSearch, type FindWidgets, type LiteralWidget } from '../literal-widgets.ts';

class ElementWidget extends WidgetType {
  constructor(private readonly element: HTMLElement) {
    super();
  }

  toDOM(): HTMLElement {
    return this.element;
  }
}

const setWidgets = StateEffect.define<readonly LiteralWidget[]>();

const shownWidgets = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { changes, effects }) {
    const widgets = effects.find((effect) => effect.is(setWidgets))?.value as LiteralWidget[] | undefined;
    const ranges = widgets?.map(({ start, element }) =>
      Decoration.widget({ widget: new ElementWidget(element), side: 1 }).range(start),
    );
    return ranges ? Decoration.set(ranges, true) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function literalWidgets(find: FindWidgets): Extension {
  const plugin = ViewPlugin.define((view) => {
    const search = new WidgetSearch(
      find,
      () => view.state.doc.toString(),
      (widgets) => {
        if (widgets.length > 0 || view.state.field(shownWidgets).size > 0)
          view.dispatch({ effects: setWidgets.of(widgets) });
      },
    );
    return {
      search,
      update({ docChanged }): void {
        if (docChanged) search.restart();
      },
      destroy: (): void => search.dispose(),
    };
  });
  const clickAtCaret = (view: EditorView): boolean =>
    view.plugin(plugin)?.search.clickAt(view.state.selection.main.head) ?? false;
  return [shownWidgets, plugin, keymap.of([{ key: 'Alt-Enter', run: clickAtCaret }])];
}
