name: US-DJM-1
kind: ECM pod
source: >-
  U.S. jammer pod No. 1, model-estimated as an older and lighter US-DJM-2. The
  rulebook gives only its availability.
origin: estimate
except:
  availability: rulebook
pounds: 500
load points: 2
ecm: {djm: B}
availability: {U.S.: 7, NATO: 6, Europe: 2, 3rd World: 2}
