# An old tome: small capitals, gilt rules and parchment.
accent: "#7a1f1f"
second: "#b8924a"
tint: "#f6efdf"
display: Elstob
text: Vollkorn
labels: Yrsa
