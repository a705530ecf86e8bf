type: F-16-Export
title: F-16 Fighting Falcon (export)
like: F-16A
same card: yes
source: >-
  The rulebook gives only its victory points, which are the F-16A's. It is
  model-estimated to be the same as Carl Smeaton's second-edition F-16A, as
  collected in Alan Watson's air-power-data.
origin: estimate
except:
  victory: rulebook
