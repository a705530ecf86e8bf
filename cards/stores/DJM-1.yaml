name: DJM-1
kind: ECM pod
source: >-
  European jammer pod No. 1; scenario H-13 fixes its load points. Model and
  weight are model-estimated, by taking it for the type A pod of the F-4F's
  typical load.
origin: estimate
except:
  availability: rulebook
  load points: rulebook
pounds: 400
load points: 1.5
ecm: {djm: A}
availability: {NATO: 7, Europe: 6, Warsaw Pact: 2, 3rd World: 5}
