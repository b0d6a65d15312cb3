import { diffArrays } from 'diff';
import { html, render } from 'lit';
import { highlight } from '../../../platform/ui/highlight.ts';
import { division } from '../editor-frame.ts';
import type { Diff, DiffOptions } from '../editor.ts';
import './plain-diff.css';

/** Beyond this many changed lines, matching them up takes long and tells little. */
const MOST_CHANGES = 2000;

interface Pair {
  readonly left: readonly string[];
  readonly right: readonly string[];
  readonly differs: boolean;
}

function pairsOf(original: string, modified: string): Pair[] {
  const [left, right] = [original.trimEnd().split('\n'), modified.trimEnd().split('\n')];
  const parts = diffArrays(left, right, { maxEditLength: MOST_CHANGES });
  if (!parts) return [{ left, right, differs: true }];
  const pairs: Pair[] = [];
  for (const { value, added, removed } of parts) {
    const differs = added || removed;
    const open = differs && pairs.at(-1)?.differs ? pairs.pop() : undefined;
    pairs.push({
      left: added ? (open?.left ?? []) : value,
      right: removed ? (open?.right ?? []) : value,
      differs,
    });
  }
  return pairs;
}

/** The two texts as a table, in which lines that differ stand side by side. */
export function showDiff(container: HTMLElement, options: DiffOptions): Diff {
  const code = (lines: readonly string[]): unknown =>
    lines.map((line) => html`<div>${highlight(line)}</div>`);
  const row = ({ left, right, differs }: Pair): unknown =>
    html`<tr>
      <td>${differs ? html`<del>${code(left)}</del>` : code(left)}</td>
      <td>${differs ? html`<ins>${code(right)}</ins>` : code(right)}</td>
    </tr>`;
  const frame = container.appendChild(division('plain-diff'));
  frame.tabIndex = 0;
  render(
    html`<table>
      <thead>
        <tr>
          <th scope="col">${options.originalLabel}</th>
          <th scope="col">${options.modifiedLabel}</th>
        </tr>
      </thead>
      <tbody>
        ${pairsOf(options.original, options.modified).map(row)}
      </tbody>
    </table>`,
    frame,
  );
  frame.querySelector('del')?.scrollIntoView({ block: 'nearest' });
  return { dispose: () => frame.remove() };
}
