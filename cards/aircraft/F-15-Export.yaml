type: F-15-Export
title: F-15 Eagle (export)
like: F-15A
same card: yes
source: >-
  The rulebook gives only its victory points, which are the F-15A's, so it is
  model-estimated to be the same aircraft.
origin: estimate
except:
  crew: rulebook
  victory: rulebook
