kind: Faction
name: The Harbour Office
concept: Owns whatever the tide touches, and has the forms to prove it
tier: 3
goal: To drain the drowned streets before anybody sees what it left there.
people:
  - Comptroller Vane: has not been outdoors in years
assets: [Two steam launches, Every chart of the harbour]
clocks:
  - The pumps are built: {segments: 8}
  - Finds the dredger: {segments: 6}
now:
  Clocks: {The pumps are built: 3, Finds the dredger: 1}
