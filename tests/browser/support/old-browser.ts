import type { BrowserContext } from '@playwright/test';
import { browsersLacking, features } from '../../../scripts/browsers/support.js';

/** The paths, such as `Array.toSorted`, of the built-ins that some browser of the floor lacks. */
function tooNewNames() {
  const globals = { ...features.api.Window, ...features.api, ...features.javascript.builtins };
  return Object.entries(globals).flatMap(([name, members]) => {
    if (browsersLacking(members).length > 0) return [[name]];
    return Object.keys(members)
      .filter((member) => browsersLacking(members[member]).length > 0)
      .map((member) => [name, member.replace(/_static$/, '')]);
  });
}

function remove(names: string[][]) {
  const owners = {
    TypedArray: Object.getPrototypeOf(Uint8Array),
    Iterator: globalThis.Iterator,
  };
  for (const [name, member] of names) {
    const owner = owners[name] ?? globalThis[name];
    if (!member) Reflect.deleteProperty(globalThis, name);
    else for (const holder of [owner, owner?.prototype]) Reflect.deleteProperty(Object(holder), member);
  }
}

/** Takes from every page and Worker what any browser of the floor lacks. */
export async function actAsOldBrowser(context: BrowserContext) {
  const script = `(${remove})(${JSON.stringify(tooNewNames())});`;
  await context.addInitScript(script);
  await context.route('**/assets/*worker-*.js', async (route) => {
    // The made-up name of the school's host is known only to the browser.
    const response = await route.fetch({ url: route.request().url().replace('classroom.test', '127.0.0.1') });
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
