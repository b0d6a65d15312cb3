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
  methods: 'method methods operations methode methodes metoda metode operatii',
  associations:
    'association associations relations relationships links liens asociere asocieri relatii legaturi',
  ownership: `ownership shared sharedorowned partage partagee partageeoupropre partageoupropre appartenance comuna
    comunasauproprie apartenenta partajata`,
  layer: 'layer level couche niveau strat nivel',
});

/** The column that a header stands for, in any of the three languages. A remark in brackets does not count. */
export function columnOfHeader(header: string): CellColumn | undefined {
  return header.length > 100 ? undefined : lookUp(header.replace(/\(.*?\)|\[.*?\]/g, ''));
}
