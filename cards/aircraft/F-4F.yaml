type: F-4F
title: F-4F Phantom II
like: F-4E
source: >-
  Taken to fly and shoot as the F-4E does, of which it is the export model.
origin: estimate
except:
  crew: rulebook
  victory: rulebook
vas: 4
victory: {points: 24 16 8 4, modifier: 0.55}
