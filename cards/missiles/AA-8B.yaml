name: AA-8B
kind: missile
source: The rulebook's typical loads.
origin: rulebook
pounds: 150
load points: 1
seeker: A
