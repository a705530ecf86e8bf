name: FT-850
kind: tank
source: >-
  Load points are from scenarios H-10 and H-11, and the weight is
  model-estimated between the 600 l and 1200 l tanks. The fuel is from J.D.
  Webster's second edition, as tabulated in Alan Watson's air-power-rules.
origin: rulebook
except:
  fuel: later
  pounds: estimate
pounds: 1550
load points: 3.5
fuel: 75
