type: Test-Gun-Weak
title: Test-Gun-Weak
like: F-4E
source: Made up for the tests, with a gun that can hit and do no harm.
origin: estimate
gun: {to hit: 7 6 4, rating: 1, shots: 3}
