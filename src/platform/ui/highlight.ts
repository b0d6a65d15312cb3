import { html } from 'lit';
import { COLOURS } from '../../../sandbox/colours.ts';
import { isLibraryName } from '../../../sandbox/library.ts';
import './highlight.css';

const TOKEN = /(\/\/.*|(?<=^|\s)# .*|->|'(?:\\.|[^'\n\\])*'|"(?:\\.|[^"\n\\])*"|[\p{L}\p{N}_$]+)/mu;
const KEYWORD =
  /^(->|let|const|var|function|return|if|else|for|while|do|of|in|break|continue|switch|case|default|true|false|null|new|class|this|self|match|CLASS|INHERITS|CONSTRUCTOR|METHOD|FUNCTION|super|and|or|not|mod|à|pass|True|False|Aucun)$/;

function kindOf(token: string): string | undefined {
  if (/^(\/\/|# )/.test(token)) return 'comment';
  if (/^['"]/.test(token)) return 'text';
  if (/^\d/.test(token)) return 'number';
  if (isLibraryName(token) || (COLOURS as readonly string[]).includes(token)) return 'library';
  return KEYWORD.test(token) ? 'keyword' : undefined;
}

/** Colours code that is only read, without fetching the editor. */
export function highlight(code: string): unknown[] {
  return code.split(TOKEN).map((part, index) => {
    const kind = index % 2 ? kindOf(part) : undefined;
    return kind ? html`<span class="code-${kind}">${part}</span>` : part;
  });
}
