name: AIM-7M
kind: missile
source: The rulebook's typical loads.
origin: rulebook
pounds: 500
load points: 1
seeker: RH
