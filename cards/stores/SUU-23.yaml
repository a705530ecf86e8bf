name: SUU-23
kind: gun pod
source: The rulebook's typical loads; the gun is the second edition's.
origin: rulebook
except: {gun: later}
pounds: 1700
load points: 4
gun: {to hit: 6 4 3, rating: 6, shots: 6}
