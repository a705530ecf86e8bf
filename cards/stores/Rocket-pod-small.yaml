name: Rocket-pod-small
kind: bombs
source: >-
  A small pod of air-to-ground rockets, which makes one factor.
  The conversion is the later edition's. Weight and load are model-estimated.
origin: estimate
except: {rockets: later}
pounds: 200
load points: 1
rockets: 10
