name: Soviet-DJM
kind: ECM pod
source: >-
  Model-estimated as a heavier DJM-2. The rulebook gives only its
  availability.
origin: estimate
except:
  availability: rulebook
pounds: 600
load points: 2
ecm: {djm: B}
availability: {Warsaw Pact: 6, 3rd World: 5}
