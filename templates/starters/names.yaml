# For pregen, where a ruleset has no names of its own.
given names: [Adaeze, Aiko, Anders, Aroha, Bao, Beatriz, Cyrus, Dara, Dmitri, Elif, Emeka, Farah, Gita, Hana, Idris,
  Ilse, Jamal, Joaquín, Kai, Lerato, Luca, Maeve, Malik, Mei, Nadia, Noam, Oksana, Omar, Paz, Quentin, Ravi, Rosa, Sami,
  Seo-yeon, Tariq, Thea, Uma, Wanjiru, Yusuf, Zofia]
family names: [Abara, Alvarez, Bakker, Banerjee, Castillo, Chen, Demir, Diallo, Eriksen, Ferreira, Gallagher, Haddad,
  Horvat, Ibrahim, Ito, Jansons, Kamau, Kowalczyk, Laurent, Levi, Mamani, Mensah, Moretti, Nair, Nguyen, Novak, Okafor,
  Park, Petrov, Qureshi, Rahimi, Santos, Sithebe, Tanaka, Tuala, Umarov, Varga, Weiss, Yazzie, Zhou]
