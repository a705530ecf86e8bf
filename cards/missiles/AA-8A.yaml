name: AA-8A
kind: missile
source: The rulebook's typical loads.
origin: rulebook
pounds: 150
load points: 1
seeker: M
