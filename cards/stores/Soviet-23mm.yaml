name: Soviet-23mm
kind: gun pod
source: >-
  The gun is the 23 mm pod of J.D. Webster's second edition, as tabulated in
  Alan Watson's air-power-rules. Weight and load points are model-estimated
  from the SUU-23. The rulebook gives only its availability.
origin: estimate
except:
  availability: rulebook
  gun: later
pounds: 500
load points: 2
gun: {to hit: 6 4 2, rating: 5, shots: 2}
availability: {Warsaw Pact: 7, 3rd World: 4}
