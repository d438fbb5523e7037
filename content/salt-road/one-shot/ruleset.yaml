# One evening for strangers, by the campaign's rules. Its party and starting points came from
#   sheetgen pregen . -n 4 --seed 12
extends: ..
name: One Night on the Salt
