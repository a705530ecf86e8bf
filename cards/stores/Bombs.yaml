name: Bombs
kind: bombs
source: >-
  One load point of bombs or rockets, so that 8xBombs is eight points. The
  scenarios count them in points and give no weight, so none is charged.
origin: rulebook
except:
  pounds: estimate
pounds: 0
load points: 1
