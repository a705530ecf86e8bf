name: FT-1500
kind: tank
source: The rulebook's typical loads.
origin: rulebook
pounds: 2700
load points: 4.5
fuel: 125
