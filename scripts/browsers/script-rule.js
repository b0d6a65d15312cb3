import { readFileSync } from 'node:fs';
import { browsersLacking, features } from './support.js';

const POLYFILLS = 'src/platform/polyfills.ts';
const polyfillsText = readFileSync(new URL(`../../${POLYFILLS}`, import.meta.url), 'utf8');

/** What is too new in the text of a template or a selector, where types cannot show it. */
const IN_TEXT = [
  { name: ':has()', pattern: /:has\(/, feature: features.css.selectors.has },
  { name: 'color-mix()', pattern: /color-mix\(/, feature: features.css.types.color['color-mix'] },
  { name: 'popover', pattern: /\spopover(target)?[\s=>]/, feature: features.html.global_attributes.popover },
];

/** core-js names the module of `Array.prototype.toSorted` `es.array.to-sorted`. */
function isPolyfilled(owner, member) {
  const dashed = (name) => name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase();
  return polyfillsText.includes(`.${dashed(owner)}.${dashed(member)}.js'`);
}

/** TypeScript's name for a built-in type, as the table has it. */
function tableName(typeName) {
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(typeName)) return 'TypedArray';
  if (typeName === 'IteratorObject') return 'Iterator';
  return typeName.replace(/^Readonly|Constructor$/g, '');
}

function globalFeature(name) {
  return features.javascript.builtins[name] ?? features.api[name] ?? features.api.Window[name];
}

function memberFeature(owner, member) {
  if (owner === 'Window') return globalFeature(member);
  const members = globalFeature(owner);
  const event = `${member.replace(/^on/, '')}_event`;
  return [member, `${member}_static`, event].map((key) => members?.[key]).find((entry) => entry?.__compat);
}

/** A type's name and those of its bases: the table lists a mixin's members under the types that take it in. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name, ...bases.flatMap(namesOf)];
}

/** An ESLint rule: every built-in function, class and property that a script uses is in every browser of the floor. */
export const scriptRule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { tooNew: `{{name}} is not in {{browsers}}. Do without it, or add it to ${POLYFILLS}.` },
  },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const builtInDeclarations = (node) =>
      (getSymbolAtLocation(node)?.declarations ?? []).filter((declaration) =>
        program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      );
    const check = (node, name, feature) => {
      const browsers = browsersLacking(feature).join(', ');
      if (browsers) context.report({ node, messageId: 'tooNew', data: { name, browsers } });
    };
    const checkText = (node, text) => {
      for (const { name, pattern, feature } of IN_TEXT) if (pattern.test(text)) check(node, name, feature);
    };
    return {
      'MemberExpression[computed=false]'({ object, property }) {
        const declarations = builtInDeclarations(property);
        if (declarations.length === 0) return;
        const declaredIn = declarations.map(({ parent }) => (parent.name ?? parent.parent?.name)?.text);
        const owner = [...declaredIn, ...namesOf(getTypeAtLocation(object))]
          .filter(Boolean)
          .map(tableName)
          .find((name) => memberFeature(name, property.name));
        if (owner && !isPolyfilled(owner, property.name))
          check(property, `${owner}.${property.name}`, memberFeature(owner, property.name));
      },
      'Program:exit'() {
        const { globalScope } = context.sourceCode.scopeManager;
        const known = globalScope.variables.flatMap(({ references }) => references);
        for (const { identifier, isValueReference } of [...known, ...globalScope.through])
          if (isValueReference) check(identifier, identifier.name, globalFeature(identifier.name));
      },
      Literal: (node) => typeof node.value === 'string' && checkText(node, node.value),
      TemplateElement: (node) => checkText(node, node.value.raw),
    };
  },
};
