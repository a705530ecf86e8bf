name: AA-2B
kind: missile
source: The rulebook's typical loads.
origin: rulebook
pounds: 200
load points: 1
seeker: I
