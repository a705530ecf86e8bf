type: Mirage-F1E
title: Mirage F-1E
like: Mirage-F1C
source: >-
  The export Mirage F-1 of scenarios H-4 and H-11, for which the rulebook has
  no figures. It is model-estimated to be the same as the F-1C.
origin: estimate
except:
  most missiles: rulebook
