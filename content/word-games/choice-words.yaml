# The two answers that a statement can have, in the order in which they are offered.
verdicts:
  - ["True", "False"]
  - [Verdadero, Falso]
  - [Cierto, Falso]
  - [Vrai, Faux]
  - [Richtig, Falsch]
  - [Wahr, Falsch]
replies:
  - ["Yes", "No"]
  - [Oui, Non]
  - [Ja, Nein]
# Short for the first two, in a list whose statements have both.
initials: [T, F]
# With either of these, a question or its answer points at the choices.
these: of these
following: of the following
# A choice with this stands last.
above: the above
