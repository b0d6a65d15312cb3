import { expect, test } from 'vitest';
import { reachOf } from '../../../src/platform/reach.ts';

test.each([
  ['computer', 'localhost LOCALHOST. a.localhost 127.0.0.1 127.1 0.0.0.0 [::1] [::]'],
  [
    'network',
    '10.1.2.3 192.168.0.9 172.16.0.1 172.31.9.9 100.64.0.1 [fd12::1] [fe80::1] PC-PROF pc.local a.lan',
  ],
  [
    'public',
    '172.32.0.1 192.0.2.1 100.128.0.1 [2001:db8::1] [fd::1] example.org 10.0.0.1.example.org local.example',
  ],
])('an address can be opened from: %s', (reach, list) => {
  const hosts = list.split(' ');
  expect(hosts.map((host) => [host, reachOf(`http://${host}:8080/#/share/1`)])).toEqual(
    hosts.map((host) => [host, reach]),
  );
});
