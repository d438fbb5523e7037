name: Jörg Funke
player: Ute
beruf: Laternenträger
aussehen: Ruß bis zu den Ellbogen.
eigenschaften: {Kraft: Geübt}
fertigkeiten: {Raufen: Geübt, Handwerk (Bader): Brauchbar}
gaben: [Zäh]
waffen: [Haken, Knüppel]
vermögen: Geübt
extras: {Haustier: Motte}
secret: Fürchtet sich im Dunkeln.
sessions:
  - {title: Erste Nacht, earned: 0, swap: [Raufen, Handwerk], gain: {gaben: [Nachtsicht]}, lose: {gaben: [Zäh]}}
---
name: Käthe Glut
veteran: yes
unspent: 3
fertigkeiten: {Schleichen: Meisterhaft}
sessions:
  - {title: Zweite Nacht, spent: 1, raise: [Feilschen], buy: {gaben: [Zäh]}}
---
name: Übermütiger Udo
eigenschaften: {Kraft: Meisterhaft, Verstand: Geübt}
gaben: [Zäh, Nachtsicht, Glück]
---
name: Kanalratte
npc: yes
count: 3
fertigkeiten: {Raufen: Brauchbar}
