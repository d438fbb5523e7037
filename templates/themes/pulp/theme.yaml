# A magazine of adventure: poster capitals, black rules and yellow.
accent: "#c4261d"
second: "#fbcb38"
tint: "#fff4cf"
display: Bebas Neue
text: Caladea
