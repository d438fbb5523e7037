# Broken rules, as a sheet's footer names them.
rule not listed: "{section}: {name} is not on the list"
rule not allowed: "{section}: {name} is not open to this character"
rule section needs: "{section} needs {needs}"
rule sold back: "{source} gives {name} {level}, which cannot be sold back"
rule needs subject: "{name} needs a subject"
rule too often: "{name} is taken too often: {most} at most"
rule starting level: "{name} cannot start at {level}"
rule too many at level: "{section}: {count} are {level}, and the most is {most}"
rule too many: "{section}: {count} are taken, and the most is {most}"
rule slots: "{section}: {used} slots are filled, and the most is {most}"
rule points: "{section} cost {spent} of {allowed} {points}"
rule anywhere: "{section}: {spent} go outside what is allowed, and the most is {most}"
rule earned early: "{currency} earned before every level is assigned"
rule part of track: "Session {session} spends only part of a full {track}"
rule overspent: "Session {session} spends {spent} of {had} {currency}"
rule swap: "{one} and {other} cannot be swapped"
rule no raise: "{name} cannot be raised"
rule raised often: "{name} is raised too often in session {session}: {most} at most"
rule too cheap: "{name} is bought for {cost}, and costs {least} or more"
rule stacking: "{section}: more are {level} than {below}"
covers: "{name} covers {other}"
no gain: "no gain, as {name} gives {level}"
in play: "{level} with {name}"
to allow: "The GM must allow:"
points: points
points left: "{left} of {allowed} {points}"

# The ledger, and what can be bought next.
ledger earned: Earned
ledger earned by default: Earned by default
ledger earned on: "{track} +{count}"
ledger paid from: "{change}, for {count} {track}"
ledger spent: Spent in play
ledger swapped: Swapped {one} and {other}
ledger raised: Raised {name} to {level}
ledger bought: Bought {name}
ledger gained: Gained {name}
ledger lost: Lost {name}
next raise: "{name} to {level}"
next entry: "{section}: one more"
