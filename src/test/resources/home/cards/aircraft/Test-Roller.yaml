type: Test-Roller
title: Test roller
like: F-4E
source: Made up for the tests, to have rolls that cost more than any shipped card's.
origin: estimate
rolls: {hfps: 1.5, decel: 2, vertical decel: 1}
