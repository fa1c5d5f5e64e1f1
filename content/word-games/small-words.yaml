# Words too common to be worth forbidding in Describe it.
english: >-
  a about after all also an and another any are around as at be because been before being between
  both but by can could did do does during each every everyone far for from get gets had has have he
  her him his how i if in into is it its itself just like made make makes many may me more most much
  must my no not of off often on one only onto or other others our out over own people person
  same she so some
  someone something such than that the their them then there these they thing things this those
  through to too under until up us use used uses using usually very was way we were what when where
  which while who whom whose why will with within without would x you your
french: au aux avec ce cette dans de des du elle en est et il la le les ou par pas pour que qui se sur un une
german: auf aus das dem den der die ein eine einem einen einer für im ist mit oder und von zu
spanish: al como con del el es las lo los o para por su una y
arabic: أو إلى التي الذي على عن في فيه فيها ما مع من هو هي و به
