type: Test-Delta
title: Test delta
like: MiG-21MF
source: Made up for the tests, to have two traits that no shipped card has.
origin: estimate
traits: [supersonic delta, rapid accel]
