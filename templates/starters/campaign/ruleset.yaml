# A campaign says only what differs from <<parent>>.
# Its sheets, cards and booklet all follow this file.
extends: <<extends>>
name: <<name>>

# Some house rules to start from. To use one, take away the # and the space at the start of its lines.
# To drop something, type `remove` after its name and colon.

<<examples>>

# theme:
#   style: grimoire      # or pulp, or starship
#   accent: "#0f6674"    # the colour of headings and boxes

# paper: letter
