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
# T and F count in a list whose statements have both. Y and N count after a question with one of these first words.
initials: {T: "true", F: "false", "Y": "yes", "N": "no"}
askers: am are can could did do does had has have is should was were will would
# A question with one of these among its first two words takes wrong answers only from others of that line.
kinds:
  - who whom quién quiénes qui wer wen
  - when cuándo quand wann
  - where dónde où wo
  - why pourquoi warum
  - many much cuántos cuántas combien viele
# With either of these, a question or its answer points at the choices.
these: of these
following: of the following
# A choice with this stands last.
above: the above
# A picture for one of these words shows a colour.
colours: black blue brown gray green grey pink purple red white yellow
