import { browsersLacking, features } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = features.css;

/** The table lists a function either by itself or under the type of its value, and a unit under its type. */
function valueFeature(name) {
  return [types, types.color, types.image, types.gradient, types['easing-function'], types['basic-shape']]
    .map((group) => group[name])
    .find(Boolean);
}

/** An ESLint rule: all that a style sheet uses outside `@supports` is in every browser of the floor. */
export const styleRule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { tooNew: '{{name}} is not in {{browsers}}. Do without it, or put it under @supports.' },
  },
  create(context) {
    const ancestors = (node) => context.sourceCode.getAncestors(node);
    const check = (node, name, feature) => {
      // The build adds prefixes.
      const browsers = browsersLacking(feature, { acceptsPrefix: true }).join(', ');
      if (!browsers || ancestors(node).some((outer) => outer.name === 'supports')) return;
      context.report({ loc: node.loc, messageId: 'tooNew', data: { name, browsers } });
    };
    return {
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      'Rule Rule': (node) => check(node, 'Nesting', selectors.nesting),
      // A name with a prefix is meant for one browser.
      ':matches(PseudoClassSelector, PseudoElementSelector)[name=/^[^-]/]': (node) =>
        check(node, `:${node.name}`, selectors[node.name]),
      'Rule Declaration': (node) => check(node, node.property, properties[node.property]),
      'Declaration > Value > Identifier'(node) {
        const { property } = ancestors(node).at(-2);
        check(node, `${property}: ${node.name}`, properties[property]?.[node.name]);
      },
      Function: (node) => check(node, `${node.name}()`, valueFeature(node.name)),
      Dimension: (node) => check(node, `The unit ${node.unit}`, types.length[node.unit]),
      // The parser leaves the value of a custom property as text.
      'Declaration > Raw'(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g))
          check(node, `${name}()`, valueFeature(name));
      },
    };
  },
};
