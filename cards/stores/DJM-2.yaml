name: DJM-2
kind: ECM pod
source: >-
  European jammer pod No. 2; scenarios H-12 and H-13 fix its load points.
  Model and weight are model-estimated, by taking it for the type B pod of the
  F-4K's typical load.
origin: estimate
except:
  availability: rulebook
  load points: rulebook
pounds: 450
load points: 2
ecm: {djm: B}
availability: {NATO: 5, Europe: 4, 3rd World: 3}
