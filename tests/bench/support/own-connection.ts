import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { API_PATH } from '../../../src/features/classroom/api/calls.ts';

/**
 * Makes one learner's calls on a connection of their own, as their computer would. `fetch` would share connections
 * among all learners, and take as much of the processor as the server that is being measured.
 */
export function ownConnection(url, token) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
  return async (name, input) => {
    const response = await new Promise((resolve, reject) => {
      request(url + API_PATH + name, { method: 'POST', agent, headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify(input));
    });
    const reply = await json(response);
    if ('refused' in reply) throw new Error(`${name} was refused: ${reply.refused}`);
    return reply.result;
  };
}
