name: Plain Fudge
dice: 4dF
scales:
  Ladder: {Superb: 3, Great: 2, Good: 1, Fair: 0, Mediocre: -1, Poor: -2, Terrible: -3}
traits:
  Attributes:
    scale: Ladder
    default: Fair
    options: [Body, Agility, Mind, Will]
  Skills:
    scale: Ladder
    default: Poor
    at start:
      at most: {Superb: 1, Great: 3}
      refunds: no
      called: levels
      points: 15 + 3 * (2 - spent(Attributes)) + 6 * (1 + Faults - Gifts)
    options:
      Climb: {group: Easy, extra cost: -1}
      Haggle: {group: Average}
      Sword: {group: Average}
      Ride: {group: Average}
      Surgery: {group: Hard, extra cost: 1}
      Alchemy: {group: Very hard, extra cost: 2}
lists:
  Gifts: {options: [Night vision, Lucky, Ambidextrous]}
  Faults: {options: [Greedy, Blunt, Owes a favour]}
tracks:
  Wounds: {stages: {Scratch: , Hurt: {penalty: -1}, Very hurt: {penalty: -2}, Incapacitated: }}
