name: Bay-fuel
kind: bay fuel
source: >-
  Fuel in one of the F-19A's bays, from the rulebook's typical load.
origin: rulebook
pounds: 0
load points: 0
fuel: 30
