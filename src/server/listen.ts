import { once } from 'node:events';
import { isIP, isIPv6, type AddressInfo, type Server } from 'node:net';
import { serverText } from './words/server.ts';
import { refusal, type UserError } from '../platform/i18n/user-error.ts';

const HOST_NAME = /^\w[\w.-]*$/;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Opens the port and gives the server's URL, or throws a UserError that says what to change. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  // As text, a port is never given a thousands separator.
  const values = { host, port: String(port) };
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw refusal(serverText.badPort, values);
  // Node would take an empty host to mean every address.
  if (!isIP(host) && !HOST_NAME.test(host)) throw refusal(serverText.badHost, values);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, values);
  }
  const written = isIPv6(host) ? `[${host}]` : host;
  const name = EVERY_ADDRESS.includes(host) ? 'localhost' : written;
  return `http://${name}:${(server.address() as AddressInfo).port}/`;
}

function explain(error: NodeJS.ErrnoException, values: { host: string; port: string }): UserError {
  if (error.code === 'EADDRINUSE') return refusal(serverText.busyPort, values);
  if (error.code === 'EACCES') return refusal(serverText.forbiddenPort, values);
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
    return refusal(serverText.badHost, values);
  }
  return refusal(serverText.cannotListen, { reason: error.message });
}
