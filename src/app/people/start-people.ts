import { listPeople } from '../../platform/storage/people-list.ts';
import { resumeOnline } from '../../features/online/resume.ts';
import './ap-copy-reminder.ts';
import { findClassServer } from './find-class-server.ts';

void findClassServer();
resumeOnline().catch(console.error);

if (listPeople().some(({ members }) => members))
  void import('../../features/classroom/join/keep-sending.ts').then(
    ({ keepSendingLeftWork }) => keepSendingLeftWork(),
    console.error,
  );
