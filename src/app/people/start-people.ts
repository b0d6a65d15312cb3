import { listPeople } from '../../platform/storage/people-list.ts';
import './ap-copy-reminder.ts';
import { findClassServer } from './find-class-server.ts';

void findClassServer();

if (listPeople().some(({ members }) => members))
  void import('../../features/classroom/join/keep-sending.ts').then(
    ({ keepSendingLeftWork }) => keepSendingLeftWork(),
    console.error,
  );
