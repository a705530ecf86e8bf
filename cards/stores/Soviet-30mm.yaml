name: Soviet-30mm
kind: gun pod
source: >-
  Model-estimated from the second edition's 23 mm pod and the MiG-27's cannon.
  The rulebook gives only its availability.
origin: estimate
except:
  availability: rulebook
pounds: 1000
load points: 2.5
gun: {to hit: 5 3 1, rating: 6, shots: 2.5}
availability: {Warsaw Pact: 5, 3rd World: 4}
