import type { CellColumn } from './notation.ts';
import { lookUpIn } from './words.ts';

const lookUp = lookUpIn<CellColumn>({
  name: `class classes classname name classe nom nomdeclasse nomdelaclasse clasa clase clasele nume numele numeleclasei
    numeclasa`,
  sure: 'sure sureormaybe certain certainty sur sureoupeutetre suroupeutetre certitude sigur sigura sigurasaupoate certitudine',
  abstract: 'abstract abstrait abstraite abstracta',
  parent: `parent parente parentclass superclass inherits inheritsfrom inheritance extends superclasse classemere
    classeparente mere herite heritede heritage parinte clasaparinte superclasa mosteneste mostenestedin mostenire`,
  responsibility: `responsibility responsibilities responsabilite responsabilites responsabilitate responsabilitati
    role rol description descriere`,
  examples: `example examples exampleobjects object objects instances exemple exemples exemplesdobjets objet objets
    exemplu exempledeobiecte obiect obiecte instante`,
  attributes:
    'attribute attributes fields properties attribut attributs champs proprietes atribut atribute proprietati',
  methods: `method methods operation operations behaviour behaviours behavior behaviors functions methode methodes
    comportement comportements fonctions metoda metode operatii comportamente functii`,
  associations: `association associations relation relations relationships links collaborators collaborations liens
    collaborateurs asociere asocieri relatii legaturi colaboratori`,
  ownership: `ownership shared sharedorowned partage partagee partageeoupropre partageoupropre appartenance comuna
    comunasauproprie apartenenta partajata`,
  layer: 'layer level couche niveau strat nivel',
});

/** Words that leave a header's meaning as it is: `Liste des attributs`, `Main methods`. */
const FILLER = /^(?:liste des|list of|lista|main|key|candidate) | (?:principa\S+|candidat\S*)$/gi;
const BARE_NAME = /^(?:name|nom|nume)$/i;

/**
 * The column that a header stands for, in any of the three languages. A remark in brackets does not count. Of
 * `Méthodes / comportements`, the parts that are known must agree.
 */
export function columnOfHeader(header: string): CellColumn | undefined {
  if (header.length > 100) return undefined;
  const text = header
    .replace(/\(.*?\)|\[.*?\]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  // A cell of attributes may well read `nom / coût`.
  const parts = text
    .split(/ ?[/&+] ?| (?:-|–|et|and|[sșş]i|ou|or|sau) /i)
    .filter((part) => !BARE_NAME.test(part));
  const [column, other] = new Set(parts.flatMap((part) => lookUp(part.replace(FILLER, '')) ?? []));
  return lookUp(text) ?? (other ? undefined : column);
}
