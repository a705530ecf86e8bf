name: BJM-B
kind: ECM pod
source: >-
  A barrage jammer pod of model B, for the second edition's jammers. It is
  model-estimated from the deceptive jammer pods, and is no real type.
origin: estimate
pounds: 400
load points: 1.5
ecm: {bjm: B}
