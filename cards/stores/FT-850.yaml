name: FT-850
kind: tank
source: Load points from scenarios H-10 and H-11; the weight is interpolated.
origin: rulebook
except: {pounds: estimate}
pounds: 1550
load points: 3.5
fuel: 75
