import type { MarkdownNode } from '../../../packs/markdown.ts';

/** `[Then press **Check**.](on-screen)` is plain text in a lesson, and is left off a worksheet. */
const ON_SCREEN = 'on-screen';

function isOnScreen(node: MarkdownNode | undefined): boolean {
  return typeof node === 'object' && 'tag' in node && node.href === ON_SCREEN;
}

function isBlank(node: MarkdownNode): boolean {
  return typeof node === 'string' && node.trim() === '';
}

/** Without the words for the screen, and without a paragraph, item or list that had no others. */
export function forPaper(nodes: readonly MarkdownNode[]): MarkdownNode[] {
  const kept = nodes.flatMap((node): MarkdownNode[] => {
    if (typeof node === 'string' || 'code' in node) return [node];
    if (isOnScreen(node)) return [];
    const children = forPaper(node.children);
    return children.length < node.children.length && children.every(isBlank) ? [] : [{ ...node, children }];
  });
  const start = kept.findIndex((node) => !isBlank(node));
  const first = kept[start];
  if (isOnScreen(nodes.find((node) => !isBlank(node))) && typeof first === 'string')
    kept[start] = first.trimStart().replace(/^./u, (letter) => letter.toUpperCase());
  return kept;
}
