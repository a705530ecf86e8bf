name: Rocket-pod
kind: bombs
source: >-
  A medium or large pod of air-to-ground rockets, which makes two
  factors.
  The conversion is the later edition's. Weight and load are model-estimated.
origin: estimate
except: {rockets: later}
pounds: 500
load points: 1.5
rockets: 20
