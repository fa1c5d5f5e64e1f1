# No word search spells one of these, in any direction, unless it lies within a term.
# A longer word that holds one of them needs no entry.
- >-
  anal anus arse ass bastard bitch bloody bollock boner boob bugger bum butt chink clit cock coon crap cum cunt
  dago damn dick dildo dyke fag fart fck fuc fuk gook homo jap jerk jizz kike kkk knob milf nazi negro nig nude
  paki pee penis perv pimp piss poo porn prick pube pussy queer rape retard semen sex shag shit slag slut smut
  spaz sperm spic spunk tit tosser tranny turd twat vagina wank whore willy wog wop wtf
