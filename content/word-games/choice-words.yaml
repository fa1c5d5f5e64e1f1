# The two answers that a statement can have, in the order in which they are offered.
verdicts:
  - ["True", "False"]
  - ["Yes", "No"]
  - [Verdadero, Falso]
  - [Cierto, Falso]
  - [Vrai, Faux]
  - [Oui, Non]
  - [Richtig, Falsch]
  - [Wahr, Falsch]
  - [Ja, Nein]
# With either of these, a question or its answer points at the choices.
these: of these
following: of the following
# A choice with this stands last.
above: the above
