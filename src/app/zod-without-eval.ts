// Zod tries `new Function` unless told not to, which the content policy reports. Its own `config` would
// bring Zod into the first script.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
