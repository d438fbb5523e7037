name: Laterne
language: de
notice: Frei nach einem alten Würfelspiel.
dice: {roll: 4dF, opposed: 2dF, advantage: keep best, push: {Trotz: Atem}}

scales:
  Leiter:
    Meisterhaft: {level: 3, text: weithin berühmt}
    Geübt: 2
    Brauchbar: 1
    Mäßig: 0
    Schwach: -1

tables:
  Vermögensstufe: {Schwach: Schwach, Geübt: Brauchbar}

fields:
  Beruf: {choices: {Laternenträger: bringt Licht, Rattenfänger: bringt Ruhe}}
  Aussehen: paragraph

traits:
  Eigenschaften:
    style: tiles
    scale: Leiter
    at start: {points: 2}
    options: {Kraft: Heben und Schlagen, Geschick: Klettern und Zielen, Verstand: Wissen}
  Fertigkeiten:
    style: pyramid
    scale: Leiter
    at start: {slots: {Geübt: 1, Brauchbar: 2}}
    raise cost: max(1, level)
    swap: adjacent
    options: {Raufen: , Schleichen: , Feilschen: , Heilkunde: , Handwerk: {covers: {Bader: Heilkunde}}}

lists:
  Gaben:
    cost: 2
    options: {Zäh: {text: Hält viel aus., adds: {Leben: 1}}, Nachtsicht: Sieht auch ohne Licht.}
  Waffen:
    columns: {Probe: trait, Schaden: {type: number, needed: yes}}
    options: {Haken: {Probe: Raufen, Schaden: 2 + Kraft}}

values:
  Vermögen: {formula: Vermögensstufe(Feilschen), scale: Leiter}

tracks:
  Leben: {boxes: 4 + Kraft, states: {Munter: 3, Verletzt: {left: 1, effect: alles fällt schwerer, penalty: -1}, Tot: 0}}
  Atem: 3
  Wunden:
    columns: {Tage: 3 * level}
    stages: {Schramme: {level: 1}, Bruch: {level: 2, effect: tut weh}}
  Narben: {lines: {Klein: 2, Groß: 4}}

checks:
  Höchstens zwei Gaben: Gaben <= 2

advancement: {currency: Erfahrung, award: 2}
gm: {order: Geschick, hooks: [Gaben]}
cards: {backs: yes}
book: {subtitle: Ein Spiel bei Nacht, author: Grete Docht, credits: Dank an alle Mitspieler.}

# The test makes up a wording for each phrase that is missing here.
words:
  name: Wie heißt du?
  player: Gespielt von
  notes: Notizen
  to spend: "{count} übrig"
  contents: Inhalt
  chapter number: Kapitel {number}
  example: Beispiel
