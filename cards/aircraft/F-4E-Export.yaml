type: F-4E-Export
title: F-4E Phantom II (export)
like: F-4E
same card: yes
source: >-
  Model-estimated to be the same as J.D. Webster's second-edition F-4E, as
  collected in Alan Watson's air-power-data. The rulebook gives it a lower
  value and less chance of a V.A.S.
origin: estimate
except:
  traits smokes: rulebook
  radar arc: rulebook
  crew: rulebook
  vas: rulebook
  victory: rulebook

vas: 4
victory: {points: 29 19 9 5, modifier: 0.65}

typical load: 1,5:FT-1200 2,4:2xAIM-9P 6,7,8,9:AIM-7F

# H-3 starts it dirty at speed 7 on level 4, half a point over the F-4E card.
max speed: {LO: 8.5 7.5 7}
