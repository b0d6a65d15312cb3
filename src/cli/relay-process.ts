import { serveRelay } from '../server/relay/serve-relay.ts';

serveRelay();
