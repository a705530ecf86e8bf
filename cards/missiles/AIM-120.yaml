name: AIM-120
kind: missile
source: The rulebook's typical loads.
origin: rulebook
pounds: 350
load points: 1
seeker: AH
