players: {least: 2, most: 4}
minutes: 10
limit: 5 # the most pull that a string can hold
