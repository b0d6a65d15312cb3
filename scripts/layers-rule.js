import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LAYERS } from './layers.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Every way in which a file can name another: imports of values and of types, re-exports, and a Worker's script. */
const PATHS = [
  ':matches(ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression, TSImportType) > .source',
  'NewExpression[callee.name="URL"][arguments.1.object.type="MetaProperty"] > Literal',
].join();

function rowOf(entry) {
  return LAYERS.findIndex((row) => row.includes(entry));
}

/** The nearest listed folder that holds a path, and its row. */
function layerOf(path) {
  for (let folder = posix.dirname(path); folder !== '.' && folder !== '/'; folder = posix.dirname(folder)) {
    const row = [folder, `${posix.dirname(folder)}/*`].map(rowOf).find((index) => index >= 0);
    if (row !== undefined) return { folder, row };
  }
  return undefined;
}

/** An ESLint rule: a file lies in a folder of `LAYERS`, and imports only from that folder and from lower rows. */
export const layersRule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      unlisted: '{{path}} is in no folder of scripts/layers.js.',
      notBelow: '{{from}} may not import from {{to}}, which is not below it in scripts/layers.js.',
      computed: 'Write the path as a plain string, so that its direction can be checked.',
    },
  },
  create(context) {
    const path = relative(ROOT, context.filename).replaceAll(sep, '/');
    const own = layerOf(path);
    if (!own) return { Program: (node) => context.report({ node, messageId: 'unlisted', data: { path } }) };
    return {
      [PATHS](node) {
        if (typeof node.value !== 'string') return context.report({ node, messageId: 'computed' });
        // Anything else is a package.
        if (!/^[./]/.test(node.value)) return;
        const target = posix.join(node.value.startsWith('/') ? '.' : posix.dirname(path), node.value);
        const other = layerOf(target);
        if (!other) context.report({ node, messageId: 'unlisted', data: { path: target } });
        else if (other.folder !== own.folder && other.row <= own.row)
          context.report({ node, messageId: 'notBelow', data: { from: own.folder, to: other.folder } });
      },
    };
  },
};
