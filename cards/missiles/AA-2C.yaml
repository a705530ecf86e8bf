name: AA-2C
kind: missile
source: The rulebook's typical loads.
origin: rulebook
pounds: 200
load points: 1
seeker: RH
