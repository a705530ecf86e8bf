type: Lightning-F53
title: Lightning F.53
like: Lightning-F6
source: >-
  The export Lightning of scenario H-4, for which the rulebook has no figures.
  It is model-estimated to be the same as the F.6.
origin: estimate
except:
  most missiles: rulebook
