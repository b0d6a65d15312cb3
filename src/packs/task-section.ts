import type { MarkdownNode } from './markdown.ts';

function tagOf(node: MarkdownNode): string {
  return typeof node === 'object' && 'tag' in node ? node.tag : '';
}

/** A step's task is its last `##` heading, and what follows up to any other heading. A text may have none. */
export function splitTask(nodes: readonly MarkdownNode[]): Record<'task' | 'rest', readonly MarkdownNode[]> {
  const tags = nodes.map(tagOf);
  const start = tags.lastIndexOf('h2');
  if (start < 0) return { task: [], rest: nodes };
  const next = tags.findIndex((tag, index) => index > start && /^h\d$/.test(tag));
  const end = next < 0 ? nodes.length : next;
  return { task: nodes.slice(start, end), rest: [...nodes.slice(0, start), ...nodes.slice(end)] };
}
