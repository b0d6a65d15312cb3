import { html, render } from 'lit';
import MarkdownIt from 'markdown-it';
import { highlight } from '../../../platform/ui/highlight.ts';
import { division } from '../editor-frame.ts';

const parser = new MarkdownIt('zero').enable(['fence', 'backticks', 'escape', 'newline']);
type Token = ReturnType<typeof parser.parse>[number];

function show({ type, content, children }: Token): unknown {
  if (type === 'fence') return html`<pre>${highlight(content.trimEnd())}</pre>`;
  if (type === 'inline') return html`<p>${children?.map(show)}</p>`;
  if (type === 'code_inline') return html`<code>${content}</code>`;
  return type.endsWith('break') ? html`<br />` : content;
}

/** Draws the assistant's Markdown, which has only paragraphs and code. Nothing in it is read as HTML. */
export function helpText(markdown: string): HTMLElement {
  const element = division('plain-help');
  render(parser.parse(markdown, {}).map(show), element);
  return element;
}
