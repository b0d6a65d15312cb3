import type { editor, IPosition } from 'monaco-editor/editor';
import type { Services } from '../../../language/assist/assist.ts';
import { askAssistant } from '../assistant.ts';

/** Asks the assistant about a place in a document. Gives nothing if the document was closed meanwhile. */
export async function askAbout<Name extends keyof Services>(
  service: Name,
  model: editor.ITextModel,
  position: IPosition,
): Promise<ReturnType<Services[Name]> | undefined> {
  const reply = await askAssistant(service, model.getValue(), model.getOffsetAt(position));
  return model.isDisposed() ? undefined : reply;
}
