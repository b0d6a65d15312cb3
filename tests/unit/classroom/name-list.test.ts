import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { entriesOf, type Correction } from '../../../src/features/classroom/teacher/names/entries.ts';
import { guessLayout } from '../../../src/features/classroom/teacher/names/layout.ts';
import { decodeListFile } from '../../../src/features/classroom/teacher/names/read-file.ts';
import { readTable } from '../../../src/features/classroom/teacher/names/read-table.ts';

function entries(text: string, inClass: string[] = [], corrections: [number, Correction][] = []) {
  const table = readTable(text);
  return entriesOf(table, guessLayout(table), inClass, new Map(corrections));
}

function names(...given: Parameters<typeof entries>) {
  return entries(...given)
    .filter(({ isChosen }) => isChosen)
    .map(({ addedAs }) => addedAs);
}

const THREE = ['Pop Ana', 'Țurcanu Ștefan', 'Le Gall Anne-Marie'];

describe('gives the same three learners for', () => {
  test.each(
    Object.entries({
      'one name a line': 'Pop Ana\nȚurcanu Ștefan\nLe Gall Anne-Marie',
      'one line': 'Pop Ana, Țurcanu Ștefan, Le Gall Anne-Marie',
      'empty rows and odd spaces':
        '\uFEFF\r\n Pop\u00A0 Ana \r\n\t\r\nȚurcanu\u200B Ștefan\rLe Gall Anne-Marie\r\n\r\n',
      'capitals and small letters': 'POP ANA\nțurcanu ștefan\nLE GALL Anne-Marie',
      'typed numbers and bullets': '1. Pop Ana\n2)Țurcanu Ștefan\n• Le Gall Anne-Marie',
      'quotes, one never closed': '"Pop Ana\n„Țurcanu Ștefan”\n« Le Gall Anne-Marie »',
      'a comma inside the name': 'Pop, Ana\nȚurcanu, Ștefan\nLe Gall, Anne-Marie',
      'a comma in one name only': 'Pop Ana\nȚurcanu, Ștefan\nLe Gall Anne-Marie',
      'a title above one column': 'Clasa a VI-a B\nPop Ana\nȚurcanu Ștefan\nLe Gall Anne-Marie\nTotal: 3',
      'columns with no header':
        '6 B, semestrul I\n1\tPop\tAna\tF\t6B\n2\tȚurcanu\tȘtefan\tM\t6B\n3\tLe Gall\tAnne-Marie\tF\t6B',
      'a column of roles': 'Pop Ana;Student\nȚurcanu Ștefan;Student\nLe Gall Anne-Marie;Student',
      'whole names beside towns': 'Pop Ana;Cluj\nȚurcanu Ștefan;Iași\nLe Gall Anne-Marie;Brest',
      'private words in the name’s cell':
        'Pop Ana <ana@example.org>\nȚurcanu Ștefan 03.04.2013 Iași\n6130101123456 Le Gall Anne-Marie',
      'a date in words': 'Pop Ana 3 mai 2013\nȚurcanu Ștefan 0722 123 456\nLe Gall Anne-Marie 12 juin 2013',
      'a Romanian register': `Școala Gimnazială nr. 3;;;;;
Elevi;;;;;
;;;;;
Nr. crt.;CNP;Nume;Inițiala tatălui;Prenume1;Nume părinte
1;6130101123456;POP;I.;ANA;Pop Ion
2;5130101123456;ȚURCANU;GH.;ȘTEFAN;Țurcanu Gheorghe
Nr. crt.;CNP;Nume;Inițiala tatălui;Prenume1;Nume părinte
3;6130101123457;LE GALL;P.;ANNE-MARIE;Le Gall Paul
;;Diriginte: Ionescu Dan;;;`,
      'one Romanian column':
        'Nr.\tNumele şi prenumele elevului\tNota\n1\tPop Ana\t9,50\n2\tȚurcanu Ștefan\t8,25\n3\tLe Gall Anne-Marie\t10',
      'a French register': `sep=;
"Élève";"Nom de famille";"Prénom";"Né(e) le";"Classe";"NOM";"PRENOM"
"POP Ana";"POP";"Ana";"01/02/2013";"5e2";"POP";"Ion"
"ȚURCANU Ștefan";"ȚURCANU";"Ștefan";"03/04/2013";"5e2";"ȚURCANU";"Maria"
"LE GALL Anne-Marie";"LE GALL";"Anne-Marie";"05/06/2013";"5e2";"LE GALL";"Paul"`,
      'an English export':
        'Username,Student name,Email\napop,"Pop, Ana",a@example.org\nst,"Țurcanu, Ștefan",s@example.org\nam,"Le Gall, Anne-Marie",m@example.org',
    }),
  )('%s', (_, text) => {
    expect(names(text)).toEqual(THREE);
  });
});

test('leaves names that are written with care as they are', () => {
  const written = ['Ana de la Tour', 'Sean McDonald', 'Pop I.C. Dan', 'Lou D’Arc', 'Ana 2', 'Li Na', '李明'];
  expect(names(written.join('\n'))).toEqual(written);
});

test('shows a row that it leaves out, and adds it when it is ticked', () => {
  const text = 'Pop Ana\nLista Maria';
  expect(entries(text)[1]).toMatchObject({ name: 'Lista Maria', isChosen: false, remark: 'not-a-name' });
  expect(names(text, [], [[1, { isChosen: true }]])).toEqual(['Pop Ana', 'Lista Maria']);
});

test('finds nobody under a header that stands alone', () => {
  expect(names('Nr,Nom,Prénom,Né le')).toEqual([]);
});

describe('namesakes', () => {
  const twins = 'Pop Ștefan\nPOP STEFAN\nPop Ana';

  test('are told apart by a number, until the teacher does better', () => {
    expect(names(twins)).toEqual(['Pop Ștefan', 'Pop Stefan (2)', 'Pop Ana']);
    expect(entries(twins)[1].remark).toBe('namesake');
    expect(names(twins, [], [[1, { name: 'Pop Ștefan M.' }]])).toEqual([
      'Pop Ștefan',
      'Pop Ștefan M.',
      'Pop Ana',
    ]);
  });

  test('are not added again when the list is pasted twice', () => {
    expect(names(`${twins}\nNou Dan`, names(twins))).toEqual(['Nou Dan']);
  });

  test('can join a class that has the name already', () => {
    expect(entries('Pop Ana', ['Pop Ana'])[0].remark).toBe('in-class');
    expect(names('Pop Ana', ['Pop Ana'], [[0, { isChosen: true }]])).toEqual(['Pop Ana (2)']);
  });
});

test('marks a name that is too long, and refuses a list that is', () => {
  expect(entries('Ana '.repeat(20))[0].remark).toBe('bad-length');
  expect(() => readTable('Ana\n'.repeat(1001))).toThrow('at most 1000 rows');
});

test('opens Excel’s Unicode text, and says what to do with a workbook', async () => {
  const text = `\uFEFFNume\r\n${THREE.join('\r\n')}`;
  expect(names(await decodeListFile(new Uint8Array(Buffer.from(text, 'utf16le'))))).toEqual(THREE);
  const workbook = zipSync({
    mimetype: [strToU8('application/vnd.oasis.opendocument.spreadsheet'), { level: 0 }],
  });
  await expect(decodeListFile(workbook)).rejects.toThrow('copy the learners’ rows');
});
