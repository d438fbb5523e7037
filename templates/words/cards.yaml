cards: Reference cards
character cards: Character cards
quick reference: Quick reference
reference to index: All documents
card number: "{number} of {count}"
card continued: "Continued · {title}"
card continues: Continues on the next card
card cites: Rules §{section}
card notice: Notice
card for gm: GM
deck: "Deck: {name}"
own deck: "The characters’ deck: {name}"
card needs: "Needs: {needs}"
