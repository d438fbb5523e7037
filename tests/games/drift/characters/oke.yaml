name: Oke
playbook: Fixer
stats: {Cool: 0, Hard: -1, Hot: +2, Sharp: +1, Weird: +1}
moves: [Read the room, Old routes]
gear: [A little black book]
