import { editor, KeyCode, type IDisposable } from 'monaco-editor/editor';
import { WidgetSearch, type FindWidgets, type LiteralWidget } from '../literal-widgets.ts';
import { rangeOf } from './ranges.ts';

/** Monaco puts only text into a line. So spaces make the room, and the widget floats over them. */
const ROOM: editor.IModelDecorationOptions = {
  before: { content: '\u00a0'.repeat(3), cursorStops: editor.InjectedTextCursorStops.Left },
  stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
};

export function showLiteralWidgets(view: editor.ICodeEditor, find: FindWidgets): IDisposable {
  const rooms = view.createDecorationsCollection();
  let shown: editor.IContentWidget[] = [];

  function floating({ element }: LiteralWidget, index: number): editor.IContentWidget {
    const holder = document.createElement('div');
    holder.append(element);
    return {
      getId: () => `aprinde.literal.${index}`,
      getDomNode: () => holder,
      getPosition: () => ({
        position: rooms.getRange(index)?.getStartPosition() ?? null,
        preference: [editor.ContentWidgetPositionPreference.EXACT],
        positionAffinity: editor.PositionAffinity.Left,
      }),
    };
  }

  function show(widgets: readonly LiteralWidget[]): void {
    const model = view.getModel();
    for (const widget of shown) view.removeContentWidget(widget);
    rooms.set(model ? widgets.map((widget) => ({ range: rangeOf(model, widget), options: ROOM })) : []);
    shown = widgets.map(floating);
    for (const widget of shown) view.addContentWidget(widget);
  }

  const search = new WidgetSearch(find, () => view.getValue(), show);
  const parts = [
    search,
    view.onDidChangeModel(() => {
      show([]);
      search.restart(0);
    }),
    view.onDidChangeModelContent(() => {
      for (const widget of shown) view.layoutContentWidget(widget);
      search.restart();
    }),
    view.onKeyDown((event) => {
      const caret = event.altKey && event.keyCode === KeyCode.Enter && view.getPosition();
      if (!caret || !search.clickAt(view.getModel()?.getOffsetAt(caret) ?? -1)) return;
      event.preventDefault();
      event.stopPropagation();
    }),
  ];
  return {
    dispose() {
      for (const part of parts) part.dispose();
    },
  };
}
