# In a puzzle these stay in the clue, and take no squares. "Car" and "the car" are one answer.
english: a an the to
french: l' la le les s' se un une
german: das der die ein eine sich
spanish: el la las los un una unas unos
italian: gli i il lo uno
portuguese: as o os um uma
dutch: de een het
