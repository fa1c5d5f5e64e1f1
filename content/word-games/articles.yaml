# In a puzzle these stay in the clue, and take no squares. "Car" and "the car" are one answer.
english: a an the
french: des du l' la le les un une
german: das der die ein eine
spanish: el la las los un una unas unos
italian: gli i il lo uno
portuguese: as o os um uma
dutch: de een het
# These mark a verb, so "to cook" is not answered by the word for "cook".
verbs: s' se sich to
# A glossary may put these after the word, as in "nuage le".
after: l' la le les el las los das der die
