name: FT-1500
kind: tank
source: >-
  Weight and load points are from the rulebook's typical loads. The fuel is
  model-estimated, between that of the 1200 l and 1700 l tanks.
origin: rulebook
except:
  fuel: estimate
pounds: 2700
load points: 4.5
fuel: 125
