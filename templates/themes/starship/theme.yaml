# A ship's manual: dark panels, cut corners and tabs.
accent: "#0a6c8f"
second: "#ffb238"
display: Gemunu Libre
text: IBM Plex Sans
labels: IBM Plex Sans Condensed
