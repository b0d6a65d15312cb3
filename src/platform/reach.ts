/** From where an address can be opened. A name that is `public` may still be served only inside a school. */
export type Reach = 'computer' | 'network' | 'public';

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]{2}|fe[89ab][\da-f]):/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|localdomain|lan|home|home\.arpa|internal|intranet|corp|test)$/;

export function reachOf(address: string): Reach {
  const host = new URL(address).hostname.replace(/\.$/, '');
  if (THIS_COMPUTER.test(host)) return 'computer';
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((kind) => kind.test(host)) ? 'network' : 'public';
}
